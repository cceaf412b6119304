"""Turning a move into the next entry of the log. Nothing here changes anything."""

import time
from collections.abc import Iterable, Sequence
from typing import Any

from gonzo_table.game import HOUSE, Refusal, Role, Start, require, unfold
from gonzo_table.table import events as e
from gonzo_table.table import moves as m
from gonzo_table.table import seating, story, undo
from gonzo_table.table.chronicle import Chronicle
from gonzo_table.table.entry import Entry
from gonzo_table.table.evolve import evolve
from gonzo_table.table.state import Boundary

MOST_MOVES = 200_000
MOST_BOUNDARIES = 50


class Draft:
    """An entry in the making, with the table and the game as it leaves them so far."""

    def __init__(self, chronicle: Chronicle) -> None:
        full = f"This table has reached its limit of {MOST_MOVES:,} moves. Its story is safe; start a new table."
        require(chronicle.seq < MOST_MOVES, full, code="full")
        self.chronicle = chronicle
        self.game = chronicle.game
        self.table = chronicle.table
        self.state = chronicle.state
        self.events: list[e.TableEvent] = []
        self.happened: list[Any] = []

    @property
    def started(self) -> bool:
        return self.game.stage(self.state) != "lobby"

    def add(self, events: Iterable[e.TableEvent]) -> None:
        for event in events:
            self.table = evolve(self.table, event)
            self.events.append(event)
            if isinstance(event, e.Rewound):
                self.state = self.chronicle.step(event.seq).before

    def unfold(self, happenings: Sequence[Any]) -> None:
        self.state, happened = unfold(self.game, self.state, self.table.party, happenings)
        self.happened += happened

    def finish(self, seat: int | None, happenings: Sequence[Any] = ()) -> Entry[Any]:
        self.add(undo.ensue(self.table))
        self.unfold(happenings)
        return Entry(seat, int(time.time()), tuple(self.events), tuple(self.happened))


def join(chronicle: Chronicle, name: str, role: Role) -> Entry[Any]:
    draft = Draft(chronicle)
    taken = seating.join(draft.game, draft.table, draft.started, name, role)
    draft.add([taken])
    return draft.finish(taken.seat.id)


def reissue(chronicle: Chronicle, seat: int, target: int) -> Entry[Any]:
    draft = Draft(chronicle)
    if target != seat:
        seating.require_host(draft.table, seat)
    require(seating.find(draft.table, target).owned, "A bot’s own seat has no link.", field="seat")
    draft.add([e.TokenReissued(target)])
    return draft.finish(seat)


def move(chronicle: Chronicle, seat: int, move: Any, seen: int | None = None, *, by_bot: bool = False) -> Entry[Any]:
    draft = Draft(chronicle)
    if seat != HOUSE and seat not in draft.table.seats:
        raise Refusal("unauthorized", "That seat is no longer at this table.")
    if isinstance(move, m.Anonymous):
        draft.add([_safeguard(draft, seat, move)])
        return draft.finish(None)
    if not by_bot and draft.table.seats[seat].away:
        draft.add([e.CameBack(seat)])
    if isinstance(move, m.Undo) or not isinstance(move, m.TableMove):
        current = seen is None or seen >= chronicle.rewound_at
        require(current, "The table has rewound since you chose that. Have another look.", code="rewound")
    if isinstance(move, m.TableMove):
        draft.add(_table_move(draft, seat, move))
        return draft.finish(seat)
    return draft.finish(seat, _game_move(draft, seat, move))


def _game_move(draft: Draft, seat: int, move: Any) -> Sequence[Any]:
    draft.add(_play_on(draft))
    if isinstance(move, Start) and seat == draft.table.host:
        for role in draft.game.vacancies(draft.state, draft.table.party):
            draft.add([seating.seat_bot(draft.game, draft.table, role)])
    if draft.events:
        # Somebody may have just come back to a game that stood still in an empty room.
        draft.unfold(())
    return draft.game.decide(draft.state, draft.table.party, seat, move)


def _play_on(draft: Draft) -> list[e.TableEvent]:
    """A pause stops the story. A request to undo does not: it lapses, since its list is out of date."""
    require(not draft.table.paused, "The table is paused.", code="paused")
    return [e.UndoDropped()] if draft.table.undo else []


def _table_move(draft: Draft, seat: int, move: m.TableMove) -> list[e.TableEvent]:
    table = draft.table
    if isinstance(move, m.Say):
        return [e.Said(move.text)]
    if isinstance(move, m.SeatMove):
        return seating.decide(draft.game, table, draft.started, seat, move)
    _require_part(draft, seat)
    match move:
        case m.Narrate():
            return [*_play_on(draft), e.Narrated(move.text)]
        case m.Jot():
            return [e.Jotted(seat, move.text)]
        case m.Undo():
            return undo.ask(draft.chronicle, table, seat, move)
        case m.AnswerUndo():
            return undo.answer(table, seat, move)
        case m.SetManner():
            return [e.MannerSet(move.manner)]
        case m.EraseBoundary():
            seating.require_host(table, seat)
            require(any(each.id == move.id for each in table.boundaries), "That is not on the list.", field="id")
            return [e.BoundaryErased(move.id)]
    raise AssertionError(move)


def _safeguard(draft: Draft, seat: int, move: m.Anonymous) -> e.TableEvent:
    _require_part(draft, seat)
    table, chronicle = draft.table, draft.chronicle
    match move:
        case m.Pause() | m.Resume():
            return e.Paused(isinstance(move, m.Pause))
        case m.DrawBoundary():
            require(len(table.boundaries) < MOST_BOUNDARIES, f"The list holds {MOST_BOUNDARIES}.", field="text")
            return e.BoundaryDrawn(Boundary(table.boundaries_drawn + 1, move.kind, move.text))
        case m.VeilPassage():
            step = chronicle.step(move.seq) if 1 <= move.seq <= chronicle.seq else None
            require(step and story.can_be_veiled(chronicle, step), "There is no passage there to veil.", field="seq")
            return e.PassageVeiled(move.seq)


def _require_part(draft: Draft, seat: int) -> None:
    require(draft.table.takes_part(seat), "The audience can talk, but not play.", code="forbidden")
