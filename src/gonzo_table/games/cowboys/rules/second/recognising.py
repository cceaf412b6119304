"""Who a thread is about, from the names in its words (C42). It only steers the next adventure, and can be wrong."""

import re
from collections.abc import Sequence

from ...content.cues import Cues

# In letters. Any shorter part of a name is too likely a title, as in "Old Bess".
SHORTEST_PART = 4


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text)


def named_in(text: str, names: Sequence[str], *, whole: bool = False) -> str:
    """The longest of these names that is there whole or, failing that, the one with most of its parts there."""
    said = f" {' '.join(_words(text)).casefold()} "
    bare = {name: " ".join(_words(name)).casefold().removeprefix("the ") for name in names}
    if found := [name for name in names if bare[name] and f" {bare[name]} " in said]:
        return max(found, key=len)
    # A part counts only with its capital, and not as the start of somebody else's name.
    capitals = {run for run in _names_in(text) if " " not in run and len(run) >= SHORTEST_PART}
    return "" if whole else next((name for name in names if capitals.intersection(_words(name))), "")


def _names_in(text: str) -> list[str]:
    """Runs of words that begin with capitals, with no article."""
    runs: list[list[str]] = [[]]
    for token in re.findall(r"\w+|\S", text):
        if token[0].isupper() and token != "The":
            runs[-1].append(token)
        else:
            runs.append([])
    return [" ".join(run) for run in runs if run]


def carried_off(text: str, cues: Cues) -> str:
    """Somebody who has been taken, though the posse never met them: "escapes with Clementine as a hostage"."""
    if not {word.casefold() for word in _words(text)}.intersection(cues.abducting):
        return ""
    taken = (name for name in _names_in(text) if any(f"{cue} {name}" in text for cue in cues.before_a_captive))
    return next(taken, "")
