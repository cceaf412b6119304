"""Taking moves back: at once if they are your own and revealed nothing, and otherwise by agreement."""

from collections.abc import Sequence

from gonzo_table.kit import Refusal, require
from gonzo_table.table.model import events as e
from gonzo_table.table.model.history import History
from gonzo_table.table.model.state import Table
from gonzo_table.table.model.step import Step
from gonzo_table.table.rules import moves as m
from gonzo_table.table.rules.seating import require_host


def since(history: History, seq: int) -> Sequence[Step]:
    """What a rewind to just before `seq` would undo."""
    return history.in_force[history.in_force.position(seq) :]


def own_last(history: History, seat: int) -> Step | None:
    return history.step(seq) if (seq := history.steps.last_in_force(seat)) else None


def ask(history: History, table: Table, seat: int, move: m.Undo) -> list[e.TableEvent]:
    in_force = history.in_force
    require(in_force, "There is nothing to undo.")
    require(not table.undo, "The table is already deciding on an undo.")
    seq = move.seq if move.seq is not None else (own_last(history, seat) or in_force[-1]).seq
    position = in_force.position(seq)
    require(position < len(in_force) and in_force[position].seq == seq, "That is no move to undo.", field="seq")
    # Going back to between a seal and its reveal would let one side choose with the other's hand in view.
    while not history.game.rules.nothing_sealed(in_force[position].before):
        position -= 1
    first = in_force[position]
    own_slip = first.seq == in_force.seqs[-1] and first.entry.seat == seat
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


def follow_up(table: Table) -> list[e.TableEvent]:
    return [e.Rewound(table.undo.seq)] if table.undo and not table.undo_voters() else []
