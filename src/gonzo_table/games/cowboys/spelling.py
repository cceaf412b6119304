"""The ways that a word may come from a phone: with an ending, or with a slip of the thumb."""

from collections.abc import Iterator
from functools import lru_cache

# In any shorter word, a slip too often makes another word.
SHORTEST_MISTYPED = 5


@lru_cache(maxsize=4096)
def forms(word: str, endings: tuple[str, ...]) -> frozenset[str]:
    """Some are no words at all, which does no harm."""
    stems = {word, word.removesuffix("e"), word + word[-1:]}
    inflected = {stem + ending for ending in endings for stem in (stems if ending[0] in "ei" else [word])}
    return frozenset({word, *inflected, *slips(word)})


def slips(word: str) -> Iterator[str]:
    """Two letters swapped, or one lost or doubled. The start and the end are kept, or "drown" would be "down"."""
    if len(word) < SHORTEST_MISTYPED:
        return
    for at in range(1, len(word) - 1):
        before, letter, following, rest = word[:at], word[at], word[at + 1], word[at + 2 :]
        yield before + following + letter + rest
        yield before + letter + letter + following + rest
        if at > 1:
            yield before + following + rest
