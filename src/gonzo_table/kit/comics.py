"""What any game needs in making a comic."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from math import ceil
from typing import Any, TypeVar

from gonzo_table.kit.blanks import fill
from gonzo_table.kit.motifs import next_wording
from gonzo_table.kit.show import Happening, Honour, Panel, Picture, Side, Speech

T = TypeVar("T")

# In one panel.
MOST_INTRODUCED = 3
# The worth of a character's death, or of their successor's entrance.
TURNOVER = 150
# What a panel gains from a person's own words, from any that they sent, and from each clap.
OWN_WORDS, CHOSEN_WORDS, CLAP = 30, 4, 8
# Characters. A line of about this length has a joke in it, and fits a balloon.
GOOD_LENGTH = range(30, 180)


def are_own_words(happening: Happening[Any, Any], names: Iterable[str]) -> bool:
    """A suggested line always names whom it is about, which people seldom trouble to do."""
    words = happening.line.words if happening.line else ""
    return bool(words and happening.teller) and not any(name in words for name in names)


def appeal_of(happening: Happening[Any, Any], own: bool) -> int:
    """How much a comic wants what was said here."""
    words = happening.line.words if happening.line and happening.teller else ""
    return CLAP * happening.claps + OWN_WORDS * own + CHOSEN_WORDS * bool(words) + 3 * (len(words) in GOOD_LENGTH)


def shared_out(items: Sequence[T], panels: int) -> Iterator[Sequence[T]]:
    """As evenly as they go into at most so many."""
    size = ceil(len(items) / panels) or 1
    return (items[start : start + size] for start in range(0, len(items), size))


def in_threes(items: Sequence[T]) -> Iterator[Sequence[T]]:
    """Or in twos, where that takes no more panels."""
    return shared_out(items, ceil(len(items) / MOST_INTRODUCED) or 1)


def introductions(cast: Iterable[tuple[str, str]]) -> tuple[Speech, ...]:
    """Given each name with its words, for those who stand side by side."""
    said = list(cast)
    sides: tuple[Side, ...] = ("left", "middle", "right") if len(said) == MOST_INTRODUCED else ("left", "right")
    return tuple(Speech(words, side, name) for (name, words), side in zip(said, sides, strict=False))


def seen_off(picture: Picture, fates: Sequence[tuple[str, str]]) -> Panel:
    """Given one or two names, each with how it ended for them."""
    first, *second = (words if name in words else f"{name}: {words}" for name, words in fates)
    return Panel(picture, first, then=" ".join(second))


def nth_wording(wordings: Mapping[str, Sequence[str]], topic: str, nth: int, evening: str, /, **names: str) -> str:
    """The same each time that it is asked for, and unlike those that come just before it in that evening."""
    line = fill(next_wording(wordings, {topic: nth}, topic, evening), names)
    return line[:1].upper() + line[1:]


def awarded(
    wordings: Mapping[str, Sequence[str]],
    needed: Mapping[str, int],
    done: Iterable[tuple[str, int]],
    seats: Sequence[int],
    evening: str,
) -> Iterator[Honour]:
    """The topic `DEED_award` holds a title and a reason. Whoever has earned none gets a spare."""
    counts = Counter(done).most_common()
    earned = [(deed, seat) for deed in needed for (did, seat), times in counts if did == deed and times >= needed[deed]]
    for deed, seat in earned:
        yield Honour(seat, *wordings[f"{deed}_award"])
    for seat, nth in product(seats, range(len(wordings["spare_awards"]))):
        title = next_wording(wordings, {"spare_awards": nth}, "spare_awards", evening)
        yield Honour(seat, title, wordings["spare_reasons"][wordings["spare_awards"].index(title)])
