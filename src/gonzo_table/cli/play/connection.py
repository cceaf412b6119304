"""All that the terminal needs of a table, whether it is in this process or on a server."""

from typing import Any, NamedTuple, Protocol

from gonzo_table.cli.play.seats import KeptSeat
from gonzo_table.kit import AnyGame, Role
from gonzo_table.table.story import Passage
from gonzo_table.table.views import SeatView

# A move as the API takes it.
Move = dict[str, Any]

# After one of these refusals there is no seat to play on from.
UNSEATED = ("unauthorized", "no_such_table")


class Newcomer(NamedTuple):
    name: str
    role: Role


class Connection(Protocol):
    game: AnyGame
    seat: KeptSeat

    def look(self) -> SeatView:
        """Its `view` is of the game's own type."""

    def story(self, after: int) -> list[Passage]:
        """One page, which is empty at the end."""

    def suggestion(self) -> Move | None: ...

    def submit(self, move: Move, seen: int) -> None:
        """Returns once the move is saved, or raises Refusal."""

    def wait(self, seen: int, seconds: float) -> bool:
        """Whether the table may have moved on from `seen`."""
