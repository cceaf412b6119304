"""Whom a screen is for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic

from gonzo_table.kit.chapters import Content, View
from gonzo_table.kit.offers import Offer
from gonzo_table.kit.seats import Seat
from gonzo_table.kit.values import Tagged, tag


@dataclass(frozen=True, kw_only=True)
class Viewer(Generic[View, Content]):
    """All that presenters get, in a browser or a terminal. A TV and a blank sheet have no `seat`."""

    view: View
    content: Content
    seat: int | None = None
    seats: Mapping[int, Seat] = field(default_factory=dict)
    host: int | None = None
    waiting: Sequence[int] = ()
    offers: Sequence[Offer] = ()
    # The table types its story, and does not tell it aloud.
    typing: bool = False
    # This seat's private notes.
    notes: str = ""
    # The names of the table's packs, and whether this seat may change them.
    packs: Sequence[str] = ()
    may_bring_packs: bool = False
    code: str = ""
    join_link: str = ""
    # Ideas for a half-filled move, to show unasked. They stay the same for as long as the occasion does.
    ideas: Callable[[Mapping[str, Any], object], Mapping[str, Any]] = lambda *_: {}

    @property
    def me(self) -> Seat:
        assert self.seat is not None, "only a seat's own screens ask who it is"
        return self.seats[self.seat]

    @property
    def my_move(self) -> bool:
        return self.seat in self.waiting

    def offer(self, move: type[Tagged] | str) -> Offer | None:
        """The first offer of this kind of move."""
        return self._first_offers.get(move if isinstance(move, str) else tag(move))

    @cached_property
    def _first_offers(self) -> dict[str, Offer]:
        return {offer.type: offer for offer in reversed(self.offers)}

    def all_offers(self, *moves: type[Tagged]) -> list[Offer]:
        wanted = [*map(tag, moves)]
        return [offer for offer in self.offers if offer.type in wanted]

    def badges(self, seat: Seat) -> list[str]:
        marks = {
            "host": seat.id == self.host,
            "GM": seat.role == "gm",
            "watching": seat.role == "audience",
            "away": seat.away,
            f"{seat.bot} bot": seat.bot,
        }
        return [mark for mark, applies in marks.items() if applies]
