"""The table itself, apart from the game on it. Undo never rewinds any of this."""

from typing import Any, Literal

from gonzo_table.kit import Party, Seat, Value

Manner = Literal["talking", "typing"]
BoundaryKind = Literal["line", "veil"]


class Boundary(Value):
    """A line is never in the story. A veil may be, but only off screen."""

    id: int
    kind: BoundaryKind
    text: str


class UndoRequest(Value):
    seat: int
    seq: int
    agreed: tuple[int, ...] = ()


class Planned(Value):
    # In the game's own shape.
    plan: dict[str, Any]
    seq: int
    premise: str
    # How many of its steps have been taken.
    done: int = 0


class Table(Value):
    seats: dict[int, Seat] = {}
    seats_given: int = 0
    stages: tuple[int, ...] = ()
    owner: int = 1
    # Hosts in the owner's place, until the owner comes back or takes the role back.
    stand_in: int | None = None
    party: Party = Party.of((), None)
    locked: bool = False
    paused: bool = False
    manner: Manner = "talking"
    boundaries: tuple[Boundary, ...] = ()
    boundaries_drawn: int = 0
    undo: UndoRequest | None = None
    # Private to each seat. They are kept here so that no undo takes them away.
    notes: dict[int, str] = {}
    # The names of those in use.
    packs: tuple[str, ...] = ()
    packs_brought: int = 0
    # Each seat's standing orders and plan, which are private too.
    orders: dict[int, tuple[str, ...]] = {}
    plans: dict[int, Planned] = {}
    # The seconds that a person has for a move, if there is a limit.
    deadline: int = 0

    @property
    def host(self) -> int | None:
        return self.party.host

    @property
    def attended(self) -> bool:
        """Bots do not play on in an empty room, nor for watchers alone while a player means to come back."""
        if self.party.people:
            return True
        watched = any(not seat.bot and not seat.away for seat in self.seats.values())
        return watched and all(seat.present for seat in self.party.seats)

    @property
    def watchers(self) -> list[int]:
        """The people in the audience. A TV sits there too."""
        audience = (seat for seat in self.seats.values() if seat.role == "audience" and not seat.away)
        return [seat.id for seat in audience if seat.id not in self.stages]

    def name(self, seat: int | None) -> str:
        return self.seats[seat].name if seat in self.seats and seat is not None else "The table"

    def is_slow_for(self, seat: int) -> bool:
        """It is being played a move a day, as far as anything shows."""
        return bool(self.deadline or self.orders.get(seat) or seat in self.plans)

    def takes_part(self, seat: int) -> bool:
        return self.seats[seat].role != "audience" or seat in (self.owner, self.host)

    def undo_voters(self) -> list[int]:
        request = self.undo
        return [seat for seat in self.party.people if seat not in (request.seat, *request.agreed)] if request else []
