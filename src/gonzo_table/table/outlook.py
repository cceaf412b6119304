"""All that one seat is shown. The API, the pages and the terminal get this and nothing else."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec import Raw, json
from msgspec.structs import astuple

from gonzo_table.game import Muse, Offer, Seat, Value, replace
from gonzo_table.table import moves as m
from gonzo_table.table import story, undo, veils
from gonzo_table.table.chronicle import Chronicle, Step
from gonzo_table.table.offers import offers
from gonzo_table.table.state import Boundary, Manner, Table
from gonzo_table.table.story import Passage

# Passages in an outlook. Every seat gets them with every move, so each one costs.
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


class Outlook(Value):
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


class Lookout:
    """Makes outlooks, and keeps the parts that are the same for every seat or from one move to the next."""

    def __init__(self, chronicle: Chronicle) -> None:
        self.chronicle = chronicle
        self._seq: int | None = None
        # All that the table's own offers depend on.
        self._basis: tuple[Table, bool, bool]

    def outlook(self, seat: int | None) -> Outlook:
        chronicle = self.chronicle
        game, table = chronicle.game, chronicle.table
        if self._seq != chronicle.seq:
            self._look_again()
        view, found, notes = chronicle.view(seat), [], ""
        if seat is not None:
            if seat not in self._offers:
                self._offers[seat] = [self._keep(each) for each in offers(game, *self._basis, seat)]
            playing = not table.paused and not table.seats[seat].away
            found, notes = [*(game.offers(view) if playing else ()), *self._offers[seat]], table.notes.get(seat, "")
        view = veils.over(chronicle, view)
        headline = _interruption(table, seat) or game.headline(view)
        seq, over = chronicle.seq, chronicle.over
        return Outlook(seq, over, seat, headline, self._waiting, self._table, view, found, self._story, notes)

    def _look_again(self) -> None:
        chronicle = self.chronicle
        self._waiting, self._story = waiting(chronicle), self._keep(story.latest(chronicle, LATEST))
        basis = chronicle.table, chronicle.game.stage(chronicle.state) != "lobby", bool(chronicle.standing)
        if self._seq is None or basis != self._basis or chronicle.table.undo:
            self._table = self._keep(_table_view(chronicle))
            self._offers: dict[int, list[Offer]] = {}
        self._seq, self._basis = chronicle.seq, basis

    def _keep(self, part: Any) -> Any:
        return part


class JsonLookout(Lookout):
    """Its outlooks are fit only to be encoded, since it keeps each part as JSON and so encodes it once."""

    def __init__(self, chronicle: Chronicle) -> None:
        super().__init__(chronicle)
        self._view_parts: dict[int, tuple[Value, Raw]] = {}

    def outlook(self, seat: int | None) -> Outlook:
        seen = super().outlook(seat)
        parts = list(astuple(seen.view))
        # What is public in a view is the very same object for every seat.
        for place, part in enumerate(parts):
            if isinstance(part, Value):
                if (known := self._view_parts.get(place)) is None or known[0] is not part:
                    known = self._view_parts[place] = part, self._keep(part)
                parts[place] = known[1]
        return replace(seen, view=type(seen.view)(*parts))

    def _keep(self, part: Any) -> Raw:
        return Raw(json.encode(part))


def waiting(chronicle: Chronicle) -> Sequence[int]:
    table = chronicle.table
    if table.paused:
        return ()
    return table.undo_voters() or chronicle.owing


def suggestion(chronicle: Chronicle, seat: int) -> Any | None:
    table, game = chronicle.table, chronicle.game
    if table.seats[seat].away:
        return None if table.attended or chronicle.over else m.ComeBack()
    if seat not in waiting(chronicle):
        return None
    if table.undo:
        return m.AnswerUndo(table.undo.seq, agree=True)
    return game.suggest(veils.view(chronicle, seat), Muse(Random(), story.heard(chronicle)), game.bot_styles[0])


def ideas(chronicle: Chronicle, seat: int, draft: Mapping[str, Any], seed: str | None = None) -> Mapping[str, Any]:
    """With a seed the ideas hold still, so that a page can show them while other things change."""
    return chronicle.game.inspire(veils.view(chronicle, seat), draft, Muse(Random(seed), story.heard(chronicle)))


def preview(chronicle: Chronicle, seat: int, move: Any) -> Mapping[str, Any]:
    return chronicle.game.preview(chronicle.view(seat), move, Muse(Random(0)))


def _interruption(table: Table, seat: int | None) -> str:
    if table.paused:
        return "The table is paused"
    if voters := table.undo_voters():
        others = f"Waiting for {table.party.names(voters)} to agree to an undo"
        return "Your move: agree to an undo?" if seat in voters else others
    return "You are marked away" if seat is not None and table.seats[seat].away else ""


def _table_view(chronicle: Chronicle) -> TableView:
    table, asked = chronicle.table, None
    if request := table.undo:
        steps = undo.since(chronicle, request.seq)
        listed = [undo_summary(chronicle, step) for step in steps[:LONGEST_UNDO_LIST]]
        asked = UndoView(request.seat, request.seq, table.undo_voters(), len(steps), listed)
    seats = list(table.seats.values())
    return TableView(
        chronicle.game.id, seats, table.host, table.locked, table.paused, table.manner, table.boundaries, asked
    )


def undo_summary(chronicle: Chronicle, step: Step) -> str:
    told = " ".join(line.text or line.words for line in story.lines(chronicle, step) if line.kind not in story.LASTING)
    return told or f"A move by {step.table.name(step.entry.seat)}."
