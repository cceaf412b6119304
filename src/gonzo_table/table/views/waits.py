"""How long each person has owed a move. It is read from the log, so every server agrees, before a restart and after."""

from typing import Any

from gonzo_table.table.model import events as e
from gonzo_table.table.model.history import History
from gonzo_table.table.model.state import Table
from gonzo_table.table.model.step import Step


def waits(history: History) -> dict[int, Step]:
    """By seat, the entry that its wait began with. A move of its own ends a wait, even if another is owed at once."""
    began: dict[int, Step] = {}
    left = _owing(history, history.state, history.table)
    for step in reversed(history.steps):
        if not left:
            break
        # Talk and the like change neither the game nor the table.
        if step.entry.game or step.table_before is not step.table:
            undoing = step.seq == history.rewound_at or bool(step.table.undo) != bool(step.table_before.undo)
            unbroken = set() if undoing else _owing(history, step.before, step.table_before)
            ended = left - (unbroken - {step.entry.seat} if step.entry.game else unbroken)
            began |= dict.fromkeys(ended, step)
            left -= ended
    return began


def _owing(history: History, state: Any, table: Table) -> set[int]:
    if table.paused or not table.seats:
        return set()
    seats = table.undo_voters() or history.game.rules.waiting(state, table.party)
    return {seat for seat in seats if seat in table.seats and not table.seats[seat].bot}


def deadlines(history: History) -> dict[int, int]:
    """By seat, the time from which a bot may cover its move."""
    table = history.table
    if not table.deadline or history.status != "playing" or _deserted(history, history.seq):
        return {}
    return {seat: _clock_started(history, began) + table.deadline for seat, began in waits(history).items()}


def _clock_started(history: History, began: Step) -> int:
    """A new deadline gives everyone the whole of it, and so does the first sign of life at a deserted table."""
    later = (
        step
        for step in history.steps[began.seq :]
        if any(isinstance(event, e.DeadlineSet) for event in step.entry.table)
        or (step.by_hand and _deserted(history, step.seq - 1))
    )
    # An entry's time is cut to the second.
    return 1 + max(step.entry.at for step in (began, *later))


def _deserted(history: History, seq: int) -> bool:
    """By then, everyone had missed a deadline since anybody last did anything. Bots do not finish an evening alone."""
    unmissed = set(history.step(seq).table.party.people)
    for step in map(history.step, range(seq, 0, -1)):
        if step.by_hand or not unmissed:
            break
        if step.proxy == "deadline":
            unmissed -= {step.entry.seat}
    return not unmissed
