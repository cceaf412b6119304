"""Cutting people's words down to what a picture has room for."""

import re

from rich.cells import cell_len, set_cell_size

# Up to the end of the last sentence.
SENTENCES = re.compile(r".*(?:[.!?…][”’\"')]*(?=\s)|[。！？])")
# Of Latin letters, with the space. It stands in for a word in a script that has no spaces.
WORD_WIDTH = 8


def abridged(text: str, most_words: int) -> str:
    """As one paragraph. It keeps whole sentences, unless that would leave too little."""
    words = text.split()
    whole, start = " ".join(words), " ".join(words[:most_words])
    if cell_len(start) > WORD_WIDTH * most_words:
        start = set_cell_size(start, WORD_WIDTH * most_words).rstrip()
    if start == whole:
        return whole
    sentences = SENTENCES.match(whole[: len(start) + 1])
    return sentences[0] if sentences and 3 * len(sentences[0]) > len(start) else f"{start.rstrip(',;:')}…"
