"""Who is at the table."""

from collections.abc import Iterable
from typing import Literal, Self

from gonzo_table.kit.values import Value

Role = Literal["player", "gm", "audience"]

# The table's own seat. It throws for the server, and plays whatever nobody else is free to.
HOUSE = 0


class Seat(Value):
    id: int
    name: str
    role: Role = "player"
    # The style of the bot that plays here. A bot in an away seat is keeping it warm.
    bot: str = ""
    away: bool = False

    @property
    def present(self) -> bool:
        return not self.away or bool(self.bot)

    @property
    def owned(self) -> bool:
        """A person's seat, even while a bot has it on loan."""
        return self.away or not self.bot


class Party(Value):
    """The playing seats, as a game sees them. Undo rewinds a game but never its party."""

    seats: tuple[Seat, ...]
    host: int | None
    gm: int | None
    players: tuple[int, ...]
    present: tuple[int, ...]
    people: tuple[int, ...]

    @classmethod
    def of(cls, seats: Iterable[Seat], host: int | None) -> Self:
        playing = tuple(seat for seat in seats if seat.role != "audience")
        return cls(
            seats=playing,
            host=host,
            gm=next((seat.id for seat in playing if seat.role == "gm"), None),
            players=tuple(seat.id for seat in playing if seat.role == "player"),
            present=tuple(seat.id for seat in playing if seat.present),
            people=tuple(seat.id for seat in playing if seat.present and not seat.bot),
        )

    def name(self, seat: int | None) -> str:
        stranger = "The host" if seat == self.host else "The table"
        return next((each.name for each in self.seats if each.id == seat), stranger)

    def names(self, seats: Iterable[int]) -> str:
        """For the middle of a sentence."""
        seated = {each.id for each in self.seats}
        return listed(self.name(seat) if seat in seated else self.name(seat).lower() for seat in seats)


def listed(names: Iterable[str]) -> str:
    *most, last = [*names] or ["nobody"]
    return f"{', '.join(most)} and {last}" if most else last
