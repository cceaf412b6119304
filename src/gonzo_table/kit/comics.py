"""What any game needs in making a comic."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from math import ceil
from typing import Any, TypeVar

from gonzo_table.kit.blanks import fill
from gonzo_table.kit.motifs import next_wording
from gonzo_table.kit.show import Happening, Honour, Panel, Picture, Side, Speech
from gonzo_table.kit.wording import capital

T = TypeVar("T")

# In one panel.
MOST_INTRODUCED = 3
# The worth of a character's death, or of their successor's entrance.
TURNOVER = 150
# What a panel gains from a person's own words, from any that they sent, from any applause and from each clap.
OWN_WORDS, CHOSEN_WORDS, APPLAUSE, CLAP = 30, 4, 14, 6
# Characters. A line of about this length has a joke in it, and fits a balloon.
GOOD_LENGTH = range(30, 180)
QUOTATION, FIRST_PERSON = re.compile("“.*?”"), re.compile(r"\b(?:i|me|my|we|us|our)\b", re.IGNORECASE)


def is_first_person(words: str) -> bool:
    return bool(FIRST_PERSON.search(QUOTATION.sub("", words)))


def _sent(happening: Happening[Any, Any]) -> str:
    """The words that came with a person's move."""
    return happening.line.words if happening.line and happening.teller else ""


def are_own_words(happening: Happening[Any, Any], names: Iterable[str]) -> bool:
    """A suggested line names whom it is about, and is in the third person. People's are seldom both."""
    words = _sent(happening)
    return bool(words) and (is_first_person(words) or not any(name in words for name in names))


def balloon(happening: Happening[Any, Any], own: bool, side: Side = "left") -> tuple[Speech, ...]:
    words = _sent(happening)
    return (Speech(words, side, happening.teller * own, narrated=not own),) if words else ()


def appeal_of(happening: Happening[Any, Any], own: bool) -> int:
    """How much a comic wants what was said here."""
    words = _sent(happening)
    applause = APPLAUSE * bool(happening.claps) + CLAP * happening.claps
    return applause + OWN_WORDS * own + CHOSEN_WORDS * bool(words) + 3 * (len(words) in GOOD_LENGTH)


def first_in_each_seat(casts: Sequence[Mapping[int, T]]) -> list[T]:
    """A comic opens with those who set out, whoever has taken their places since."""
    first = {seat: who for cast in reversed(casts) for seat, who in cast.items()}
    return [first[seat] for seat in sorted(first)]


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
    return capital(fill(next_wording(wordings, {topic: nth}, topic, evening), names))


def their_own(
    deeds: Iterable[tuple[int, str, int]], events: Sequence[Any], written: type[Any]
) -> list[tuple[str, int]]:
    """Given each with its position and seat. A character has no claim to what the last in that seat did."""
    born = {event.seat: nth for nth, event in enumerate(events) if isinstance(event, written)}
    return [(deed, seat) for nth, deed, seat in deeds if nth >= born.get(seat, 0)]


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
