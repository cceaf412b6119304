"""Choosing a picture by the words that name it."""

import re
from collections.abc import Mapping


def cued(words: str, features: Mapping[str, str]) -> str:
    """The first feature with one of its cues in the words. A cue is the start of a word, or with _ the whole of one."""
    joined = re.sub(r"[\W_]+", "_", f" {words.lower()} ")
    return next((name for name, cues in features.items() for cue in cues.split() if f"_{cue}" in joined), "")
