"""What has happened to a table. These are stored, so their names and fields only ever grow."""

from typing import Any, Literal

from gonzo_table.kit import Role, Seat, Tagged
from gonzo_table.kit.show import Ballot
from gonzo_table.table.model.state import Boundary, Manner

Proxy = Literal["order", "plan", "deadline"]


class SeatTaken(Tagged):
    seat: Seat
    # By a TV.
    stage: bool = False


class SeatRemoved(Tagged):
    seat: int


class WentAway(Tagged):
    seat: int
    bot: str = ""


class CameBack(Tagged):
    seat: int


class Renamed(Tagged):
    seat: int
    name: str


class RoleChanged(Tagged):
    seat: int
    role: Role


class HostPassed(Tagged):
    seat: int


class StandInNamed(Tagged):
    """The host's role is passed on by somebody who cannot give the table away."""

    seat: int


class TokenReissued(Tagged):
    seat: int


class Locked(Tagged):
    locked: bool


class Said(Tagged):
    text: str


class Narrated(Tagged):
    text: str


class Jotted(Tagged):
    seat: int
    text: str


class Paused(Tagged):
    paused: bool


class BoundaryDrawn(Tagged):
    boundary: Boundary


class BoundaryErased(Tagged):
    id: int


class PassageVeiled(Tagged):
    seq: int
    # For each name and the like that goes, what stands in for it. The first veils took away no names.
    stand_ins: dict[str, str] | None = None


class Reworded(Tagged):
    """Whoever wrote the entry at `seq` has answered a veil over it, with their own `words` for any of the stand-ins."""

    seq: int
    words: dict[str, str]


class Clapped(Tagged):
    """For the entry at `seq`."""

    seq: int


class Captioned(Tagged):
    """`scene` is the entry in which that scene ended."""

    scene: int
    text: str


class AwardVoted(Tagged):
    evening: int
    award: Ballot
    nominee: int


class MannerSet(Tagged):
    manner: Manner


class PackBrought(Tagged):
    name: str
    # Whole, with its gaps filled. It holds secrets, and so is in no view.
    pack: dict[str, Any]


class PackPutAway(Tagged):
    name: str


class OrdersLeft(Tagged):
    seat: int
    orders: tuple[str, ...]


class PlanMade(Tagged):
    seat: int
    plan: dict[str, Any]
    # This entry's own.
    seq: int
    # A digest of what the plan took for granted.
    premise: str


class PlanEnded(Tagged):
    seat: int


class DeadlineSet(Tagged):
    seconds: int


class MovedFor(Tagged):
    """This entry's move is the seat's, but its person did not make it."""

    seat: int
    by: Proxy


class SeatsRecalled(Tagged):
    """The host made a link by which the others can take their seats on another device, or at another address."""


class SeatReclaimed(Tagged):
    seat: int
    # Its other keys go on working.
    by_operator: bool = False


class UndoAsked(Tagged):
    seat: int
    seq: int


class UndoAgreed(Tagged):
    seat: int


class UndoDropped(Tagged):
    pass


class Rewound(Tagged):
    """The game is as it was just before the entry at `seq`."""

    seq: int


TableEvent = (
    SeatTaken
    | SeatRemoved
    | WentAway
    | CameBack
    | Renamed
    | RoleChanged
    | HostPassed
    | StandInNamed
    | TokenReissued
    | Locked
    | Said
    | Narrated
    | Jotted
    | Paused
    | BoundaryDrawn
    | BoundaryErased
    | PassageVeiled
    | Reworded
    | Clapped
    | Captioned
    | AwardVoted
    | MannerSet
    | PackBrought
    | PackPutAway
    | OrdersLeft
    | PlanMade
    | PlanEnded
    | DeadlineSet
    | MovedFor
    | SeatsRecalled
    | SeatReclaimed
    | UndoAsked
    | UndoAgreed
    | UndoDropped
    | Rewound
)
