"""Turning a move into the next entry of the log. Nothing here changes anything."""

import time
from collections.abc import Iterable, Sequence
from typing import Any

from gonzo_table.kit import HOUSE, Refusal, Role, require
from gonzo_table.kit.packs.layout import Document
from gonzo_table.kit.values import tag
from gonzo_table.table.model import events as e
from gonzo_table.table.model.apply import apply
from gonzo_table.table.model.entry import Entry
from gonzo_table.table.model.history import History
from gonzo_table.table.model.state import Boundary
from gonzo_table.table.rules import crowd, orders, packs, seating, undo, veils
from gonzo_table.table.rules import moves as m

MOST_MOVES = 200_000
MOST_BOUNDARIES = 50


class NextEntry:
    """An entry in the making, with the table and the game as it leaves them so far."""

    def __init__(self, history: History) -> None:
        full = f"This table has reached its limit of {MOST_MOVES:,} moves. Its story is safe; start a new table."
        require(history.seq < MOST_MOVES, full, code="full")
        self.history = history
        self.game = history.game
        self.table = history.table
        self.state = history.state
        self.events: list[e.TableEvent] = []
        self.happened: list[Any] = []

    @property
    def started(self) -> bool:
        return self.game.rules.status(self.state) != "lobby"

    def add(self, events: Iterable[e.TableEvent]) -> None:
        for event in events:
            self.table = apply(self.table, event)
            self.events.append(event)
            if isinstance(event, e.Rewound):
                self.state = self.history.step(event.seq).before

    def resolve(self, happenings: Sequence[Any]) -> None:
        self.state, happened = self.game.resolve(self.state, self.table.party, happenings)
        self.happened += happened

    def finish(self, seat: int | None, happenings: Sequence[Any] = ()) -> Entry[Any]:
        self.add(undo.follow_up(self.table))
        self.resolve(happenings)
        return Entry(seat, int(time.time()), tuple(self.events), tuple(self.happened))


def join(history: History, name: str, role: Role, stage: bool = False) -> Entry[Any]:
    entry = NextEntry(history)
    taken = seating.join(entry.game, entry.table, entry.started, name, role, stage)
    entry.add([taken])
    return entry.finish(taken.seat.id)


def reissue(history: History, seat: int, target: int) -> Entry[Any]:
    entry = NextEntry(history)
    if target != seat:
        seating.require_host(entry.table, seat)
    require(seating.find(entry.table, target).owned, "A bot’s own seat has no link.", field="seat")
    entry.add([e.TokenReissued(target)])
    return entry.finish(seat)


def bring_pack(history: History, seat: int, pack: Document) -> Entry[Any]:
    entry = NextEntry(history)
    entry.add([packs.bring(entry.game, entry.table, entry.state, seat, pack)])
    return entry.finish(seat)


def move(
    history: History,
    seat: int,
    move: Any,
    seen: int | None = None,
    *,
    by_bot: bool = False,
    spare: bool = False,
    proxy: e.Proxy | None = None,
) -> Entry[Any]:
    """`spare` says that the seat was opened with a spare key, and `proxy` what is moving in its person's place."""
    entry = NextEntry(history)
    if seat != HOUSE and seat not in entry.table.seats:
        raise Refusal("unauthorized", "That seat is no longer at this table.")
    if isinstance(move, m.Anonymous):
        entry.add([_safeguard(entry, seat, move)])
        return entry.finish(None)
    if not by_bot and entry.table.seats[seat].away:
        entry.add([e.CameBack(seat)])
    if isinstance(move, m.Undo) or not isinstance(move, m.TableMove):
        current = seen is None or seen >= history.rewound_at
        require(current, "The table has rewound since you chose that. Have another look.", code="rewound")
    if isinstance(move, m.CrowdMove):
        entry.add([crowd.decide(history, seat, move, seen)])
        return entry.finish(seat)
    if proxy:
        entry.add([e.MovedFor(seat, proxy)])
    if isinstance(move, m.TableMove):
        entry.add(_table_move(entry, seat, move, spare))
        return entry.finish(seat)
    if orders.ends_the_plan(history, seat, move, proxy):
        entry.add([e.PlanEnded(seat)])
    return entry.finish(seat, _game_move(entry, seat, move))


def _game_move(entry: NextEntry, seat: int, move: Any) -> Sequence[Any]:
    entry.add(_play_on(entry))
    if tag(move) == "start" and seat == entry.table.host:
        for role in entry.game.rules.vacancies(entry.state, entry.table.party):
            entry.add([seating.seat_bot(entry.game, entry.table, role)])
    if entry.events:
        # Somebody may have just come back to a game that stood still in an empty room.
        entry.resolve(())
    return entry.game.decide(entry.state, entry.table.party, seat, move)


def _play_on(entry: NextEntry) -> list[e.TableEvent]:
    """A pause stops the story. A request to undo does not: it lapses, since its list is out of date."""
    require(not entry.table.paused, "The table is paused.", code="paused")
    return [e.UndoDropped()] if entry.table.undo else []


def _table_move(entry: NextEntry, seat: int, move: m.TableMove, spare: bool) -> list[e.TableEvent]:
    table = entry.table
    if isinstance(move, m.Say):
        return [e.Said(move.text)]
    if isinstance(move, m.SeatMove):
        return seating.decide(entry.game, table, entry.started, seat, move, spare)
    _require_part(entry, seat)
    if isinstance(move, m.OrdersMove):
        return [orders.decide(entry.history, table, seat, move)]
    match move:
        case m.Narrate():
            return [*_play_on(entry), e.Narrated(move.text)]
        case m.Jot():
            return [e.Jotted(seat, move.text)]
        case m.Reword():
            return [veils.reword(entry.history, seat, move)]
        case m.Undo():
            return undo.ask(entry.history, table, seat, move)
        case m.AnswerUndo():
            return undo.answer(table, seat, move)
        case m.SetManner():
            return [e.MannerSet(move.manner)]
        case m.PutAwayPack():
            return [packs.put_away(table, seat, move.name)]
        case m.EraseBoundary():
            seating.require_host(table, seat)
            require(any(each.id == move.id for each in table.boundaries), "That is not on the list.", field="id")
            return [e.BoundaryErased(move.id)]
    raise AssertionError(move)


def _safeguard(entry: NextEntry, seat: int, move: m.Anonymous) -> e.TableEvent:
    _require_part(entry, seat)
    table = entry.table
    match move:
        case m.Pause() | m.Resume():
            return e.Paused(isinstance(move, m.Pause))
        case m.DrawBoundary():
            require(len(table.boundaries) < MOST_BOUNDARIES, f"The list holds {MOST_BOUNDARIES}.", field="text")
            return e.BoundaryDrawn(Boundary(table.boundaries_drawn + 1, move.kind, move.text))
        case m.VeilPassage():
            return veils.draw(entry.history, move)


def _require_part(entry: NextEntry, seat: int) -> None:
    require(entry.table.takes_part(seat), "The audience can talk, but not play.", code="forbidden")
