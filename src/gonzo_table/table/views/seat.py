"""All that one seat is shown."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gonzo_table.kit import AnyGame, Offer, Seat, Value, Viewer
from gonzo_table.table import story
from gonzo_table.table.model.history import History
from gonzo_table.table.model.state import Boundary, Manner, Table
from gonzo_table.table.model.step import Step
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
    """Makes each seat's view, and keeps the parts that all seats share or that last from one move to the next."""

    def __init__(self, history: History) -> None:
        self.history = history
        self._seq: int | None = None
        self._story: list[Passage] = []
        # All that the table's own offers depend on.
        self._basis: tuple[Table, bool, bool]

    def of(self, seat: int | None, *, tools: bool = True) -> SeatView:
        """Without `tools`, it leaves out the offers that the game gives under that name."""
        history = self.history
        game, table, seq = history.game, history.table, history.seq
        if self._seq != seq:
            self._look_again()
        rules, found, notes = game.rules, list[Offer](), ""
        view = rules.view(history.state, table.party, seat)
        if seat is not None:
            if not table.paused and not table.seats[seat].away:
                found += rules.offers(view, game.content)
                found += rules.tools(view) if tools else ()
            found += self.table_offers(seat)
            found += crowd.offers(history, seat, self._moment, self._over)
            found += veils.offers(history, seat) if history.unanswered else ()
            notes = table.notes.get(seat, "")
        headline = interruption(history, seat) or rules.headline(view)
        return SeatView(seq, self._over, seat, headline, self._waiting, self._table, view, found, self._story, notes)

    def table_offers(self, seat: int) -> list[Offer]:
        """Those of the last view's offers that are the table's own. It is the same list until they change."""
        if seat not in self._offers:
            self._offers[seat] = offers(self.history.game, *self._basis, seat)
        return self._offers[seat]

    def _look_again(self) -> None:
        history = self.history
        table, status = history.table, history.status
        self._over, self._waiting, self._story = status == "over", waiting(history), self._latest_passages()
        self._moment = next(story.moments(history), None)
        basis = table, status != "lobby", bool(history.in_force)
        if self._seq is None or basis != self._basis or table.undo:
            self._table = _table_view(history)
            self._offers: dict[int, list[Offer]] = {}
        self._seq, self._basis = history.seq, basis

    def _latest_passages(self) -> list[Passage]:
        history = self.history
        step = history.step(history.seq)
        # Only one of the table's own events can change how an earlier entry reads.
        if self._seq != step.seq - 1 or step.entry.table:
            return story.latest(history, LATEST)
        known = self._story + story.passages(history, step)
        # An entry is never split.
        return [each for each in known if each.seq >= known[-LATEST].seq] if len(known) > LATEST else known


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
