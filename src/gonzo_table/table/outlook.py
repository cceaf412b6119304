"""All that one seat is shown. The API, the pages and the terminal get this and nothing else."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from gonzo_table.game import Muse, Offer, Seat, Value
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
        self._shared: tuple[int, Sequence[int], TableView, list[Passage]] | None = None
        self._offers: dict[int, list[Offer]] = {}
        self._offers_for: tuple[Table, bool, bool] | None = None

    def outlook(self, seat: int | None) -> Outlook:
        chronicle = self.chronicle
        game, table = chronicle.game, chronicle.table
        if not self._shared or self._shared[0] != chronicle.seq:
            self._shared = chronicle.seq, waiting(chronicle), _table_view(chronicle), story.latest(chronicle, LATEST)
        seq, waited_for, table_view, latest = self._shared
        view = chronicle.view(seat)
        found: list[Offer] = []
        if seat is not None:
            playing = not table.paused and not table.seats[seat].away
            found = [*(game.offers(view) if playing else ()), *self._table_offers(seat)]
        view = veils.over(chronicle, view)
        headline = _interruption(table, seat) or game.headline(view)
        notes = "" if seat is None else table.notes.get(seat, "")
        return Outlook(seq, chronicle.over, seat, headline, waited_for, table_view, view, found, latest, notes)

    def _table_offers(self, seat: int) -> list[Offer]:
        chronicle = self.chronicle
        basis = chronicle.table, chronicle.game.stage(chronicle.state) != "lobby", bool(chronicle.standing)
        if basis != self._offers_for:
            self._offers_for, self._offers = basis, {}
        if seat not in self._offers:
            self._offers[seat] = offers(chronicle.game, *basis, seat)
        return self._offers[seat]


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
    return game.suggest(chronicle.view(seat), Muse(Random(), story.heard(chronicle)), game.bot_styles[0])


def ideas(chronicle: Chronicle, seat: int, draft: Mapping[str, Any], seed: str | None = None) -> Mapping[str, Any]:
    """With a seed the ideas hold still, so that a page can show them while other things change."""
    return chronicle.game.inspire(chronicle.view(seat), draft, Muse(Random(seed), story.heard(chronicle)))


def preview(chronicle: Chronicle, seat: int, move: Any) -> Mapping[str, Any]:
    return chronicle.game.preview(chronicle.view(seat), move, Muse(Random(0)))


def _interruption(table: Table, seat: int | None) -> str:
    if table.paused:
        return "The table is paused"
    if voters := table.undo_voters():
        return "Your move: agree to an undo?" if seat in voters else f"Waiting for {table.party.names(voters)} to undo"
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
