"""Taking moves back: at once if they are your own and revealed nothing, and otherwise by agreement."""

from bisect import bisect_left

from gonzo_table.game import Refusal, require
from gonzo_table.table import events as e
from gonzo_table.table import moves as m
from gonzo_table.table.chronicle import Chronicle, Step
from gonzo_table.table.seating import require_host
from gonzo_table.table.state import Table


def since(chronicle: Chronicle, seq: int) -> list[Step]:
    """What a rewind to just before `seq` would undo."""
    return chronicle.standing[_position(chronicle, seq) :]


def own_last(chronicle: Chronicle, seat: int) -> Step | None:
    return next((step for step in reversed(chronicle.standing) if step.entry.seat == seat), None)


def ask(chronicle: Chronicle, table: Table, seat: int, move: m.Undo) -> list[e.TableEvent]:
    standing = chronicle.standing
    require(standing, "There is nothing to undo.")
    require(not table.undo, "The table is already deciding on an undo.")
    seq = move.seq if move.seq is not None else (own_last(chronicle, seat) or standing[-1]).seq
    position = _position(chronicle, seq)
    require(position < len(standing) and standing[position].seq == seq, "That is no move to undo.", field="seq")
    # Going back to between a seal and its reveal would let one side choose with the other's hand in view.
    while not chronicle.game.settled(standing[position].before):
        position -= 1
    first = standing[position]
    own_slip = first is standing[-1] and first.entry.seat == seat
    alone = all(person == seat for person in table.party.people)
    return [e.Rewound(first.seq) if own_slip or alone else e.UndoAsked(seat, first.seq)]


def answer(table: Table, seat: int, move: m.AnswerUndo) -> list[e.TableEvent]:
    if not table.undo or table.undo.seq != move.seq:
        raise Refusal("too_late", "Nobody is asking for that undo.")
    if not move.agree:
        return [e.UndoDropped()]
    if move.for_everyone:
        require_host(table, seat)
        return [e.Rewound(move.seq)]
    require(seat in table.undo_voters(), "It is the others who have yet to agree.")
    return [e.UndoAgreed(seat)]


def ensue(table: Table) -> list[e.TableEvent]:
    return [e.Rewound(table.undo.seq)] if table.undo and not table.undo_voters() else []


def _position(chronicle: Chronicle, seq: int) -> int:
    return bisect_left(chronicle.standing, seq, key=lambda step: step.seq)
