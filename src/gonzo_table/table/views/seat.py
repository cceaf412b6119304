"""All that one seat is shown."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gonzo_table.kit import AnyGame, Offer, Seat, Value, Viewer
from gonzo_table.table import story
from gonzo_table.table.model.history import History, Step
from gonzo_table.table.model.state import Boundary, Manner, Table
from gonzo_table.table.rules import crowd, undo, veils
from gonzo_table.table.rules.offers import offers
from gonzo_table.table.story import Passage

# Passages in a seat's view. Every seat gets them with every move, so each one costs.
LATEST = 3
LONGEST_UNDO_LIST = 200


class UndoView(Value):
    seat: int
    seq: int
    voters: list[int]
    moves: int
    would_undo: list[str]


class TableView(Value):
    game: str
    seats: list[Seat]
    host: int | None
    locked: bool
    paused: bool
    manner: Manner
    boundaries: tuple[Boundary, ...]
    undo: UndoView | None
    packs: tuple[str, ...] = ()
    deadline: int = 0


class SeatView(Value):
    seq: int
    over: bool
    seat: int | None
    headline: str
    waiting: Sequence[int]
    table: TableView
    view: Any
    offers: list[Offer]
    story: list[Passage]
    notes: str


class SeatViews:
    """Makes each seat's view, and keeps the parts that are the same for every seat or from one move to the next.

    That saves 23% of a move by JSON, and 15% of a browser's.
    """

    def __init__(self, history: History) -> None:
        self.history = history
        self._seq: int | None = None
        # All that the table's own offers depend on.
        self._basis: tuple[Table, bool, bool]

    def of(self, seat: int | None) -> SeatView:
        history = self.history
        game, table = history.game, history.table
        if self._seq != history.seq:
            self._look_again()
        view, found, notes = history.view(seat), [], ""
        if seat is not None:
            if seat not in self._offers:
                self._offers[seat] = offers(game, *self._basis, seat)
            playing = not table.paused and not table.seats[seat].away
            found, notes = [*(game.offers(view) if playing else ()), *self._offers[seat]], table.notes.get(seat, "")
            found += crowd.offers(history, seat, self._moment)
            if history.unanswered:
                found += veils.offers(history, seat)
        headline = interruption(history, seat) or game.rules.headline(view)
        seq, over = history.seq, history.over
        return SeatView(seq, over, seat, headline, self._waiting, self._table, view, found, self._story, notes)

    def _look_again(self) -> None:
        history = self.history
        self._waiting, self._story = waiting(history), story.latest(history, LATEST)
        self._moment = next(story.moments(history), None)
        basis = history.table, history.status != "lobby", bool(history.in_force)
        if self._seq is None or basis != self._basis or history.table.undo:
            self._table = _table_view(history)
            self._offers: dict[int, list[Offer]] = {}
        self._seq, self._basis = history.seq, basis


def viewer(
    game: AnyGame,
    seen: SeatView,
    code: str = "",
    join_link: str = "",
    ideas: Callable[[Mapping[str, Any], object], Mapping[str, Any]] = lambda *_: {},
) -> Viewer[Any, Any]:
    """The same, in the form that a game's presenters take."""
    keepers = (seen.table.host, *(seat.id for seat in seen.table.seats if seat.role == "gm"))
    return Viewer(
        view=seen.view,
        content=game.content,
        seat=seen.seat,
        seats={seat.id: seat for seat in seen.table.seats},
        host=seen.table.host,
        waiting=seen.waiting,
        offers=seen.offers,
        typing=seen.table.manner == "typing",
        notes=seen.notes,
        packs=seen.table.packs,
        may_bring_packs=bool(game.packs) and seen.seat in keepers,
        code=code,
        join_link=join_link,
        ideas=ideas,
    )


def waiting(history: History) -> Sequence[int]:
    table = history.table
    if table.paused:
        return ()
    return table.undo_voters() or history.awaited


def interruption(history: History, seat: int | None) -> str:
    table = history.table
    if table.paused:
        return "The table is paused"
    if voters := table.undo_voters():
        others = f"Waiting for {table.party.names(voters)} to agree to an undo"
        return "Your move: agree to an undo?" if seat in voters else others
    if seat is not None and table.seats[seat].away:
        return "You are marked away"
    return "" if table.attended or history.status != "playing" else "Waiting for a player to come back"


def _table_view(history: History) -> TableView:
    table, asked = history.table, None
    if request := table.undo:
        steps = undo.since(history, request.seq)
        listed = [undo_summary(history, step) for step in steps[:LONGEST_UNDO_LIST]]
        asked = UndoView(request.seat, request.seq, table.undo_voters(), len(steps), listed)
    seats = list(table.seats.values())
    return TableView(
        history.game.id,
        seats,
        table.host,
        table.locked,
        table.paused,
        table.manner,
        table.boundaries,
        asked,
        table.packs,
        table.deadline,
    )


def undo_summary(history: History, step: Step) -> str:
    told = " ".join(line.text or line.words for line in story.lines(history, step) if line.kind not in story.LASTING)
    return told or f"A move by {step.table.name(step.entry.seat)}."
