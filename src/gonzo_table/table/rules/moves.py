"""Moves that every table has, whatever its game."""

from typing import Annotated, Any

from msgspec import Meta

from gonzo_table.kit import Name, Role, Tagged, Text, Words
from gonzo_table.kit.show import Ballot
from gonzo_table.table.model.state import BoundaryKind, Manner

LONGEST_CAPTION = 200
LONGEST_DEADLINE = 30 * 24 * 3600


class Say(Tagged):
    text: Text


class Narrate(Tagged):
    text: Text


class Jot(Tagged):
    """Replaces this seat's private notes."""

    text: Words = ""


class Undo(Tagged):
    """Take back the move at `seq` and all since. By default, that is this seat's own last move."""

    seq: int | None = None


class AnswerUndo(Tagged):
    seq: int
    agree: bool
    for_everyone: bool = False


class Pause(Tagged):
    pass


class Resume(Tagged):
    pass


class DrawBoundary(Tagged):
    kind: BoundaryKind
    text: Name


class EraseBoundary(Tagged):
    id: int


class VeilPassage(Tagged):
    seq: int
    # Which of the names and the like in it leave the game, by position. By default, all do.
    only: tuple[Annotated[int, Meta(ge=0)], ...] | None = None


class Reword(Tagged):
    """Answers a veil over this seat's entry at `seq`. A blank that is left empty keeps its stand-in."""

    seq: int
    words: dict[str, Words] = {}


class Clap(Tagged):
    """For the latest thing that happened, or that had when the table was last `seen`. It counts once for each."""


class Caption(Tagged):
    scene: int
    text: Annotated[str, Meta(max_length=LONGEST_CAPTION, pattern=r"\S")]


class VoteForAward(Tagged):
    """It replaces any vote that this seat has cast for that award."""

    award: Ballot
    seat: int


class SetManner(Tagged):
    manner: Manner


class PutAwayPack(Tagged):
    name: Name


class LeaveOrders(Tagged):
    """Replaces this seat's standing orders."""

    orders: tuple[Name, ...] = ()


class MakePlan(Tagged):
    """Replaces this seat's plan."""

    plan: dict[str, Any]


class DropPlan(Tagged):
    pass


class SetDeadline(Tagged):
    """With 0, there is none."""

    seconds: Annotated[int, Meta(ge=0, le=LONGEST_DEADLINE)]


class MarkAway(Tagged):
    seat: int


class ComeBack(Tagged):
    pass


class Rename(Tagged):
    name: Name


class ChangeRole(Tagged):
    seat: int
    role: Role


class PassHost(Tagged):
    seat: int


class Lock(Tagged):
    locked: bool


class RemoveSeat(Tagged):
    seat: int


class AddBot(Tagged):
    role: Role = "player"
    style: Name | None = None


class LendSeat(Tagged):
    seat: int
    style: Name | None = None


# The log does not say who made these.
Anonymous = Pause | Resume | DrawBoundary | VeilPassage
SeatMove = MarkAway | ComeBack | Rename | ChangeRole | PassHost | Lock | RemoveSeat | AddBot | LendSeat
CrowdMove = Clap | Caption | VoteForAward
OrdersMove = LeaveOrders | MakePlan | DropPlan | SetDeadline
PlayersMove = Narrate | Jot | Reword | Undo | AnswerUndo | EraseBoundary | SetManner | PutAwayPack | OrdersMove
TableMove = Say | PlayersMove | Anonymous | SeatMove | CrowdMove
