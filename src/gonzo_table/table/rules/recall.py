"""A way back: one link, for the whole group, by which each takes their own seat again.

A device keeps its seats by the server's address, so all of them are lost when that changes.
"""

import time
from typing import Any

from gonzo_table.kit import Seat, replace
from gonzo_table.table.model import events as e
from gonzo_table.table.model import keys
from gonzo_table.table.model.entry import Entry
from gonzo_table.table.model.history import History
from gonzo_table.table.model.state import Table
from gonzo_table.table.model.step import Step
from gonzo_table.table.rules.decide import NextEntry
from gonzo_table.table.rules.seating import require_host
from gonzo_table.table.story.spans import DAY

LASTS = 7 * DAY


def token_of(secret: str, seq: int) -> str:
    """For the way back that is made at that entry. Its maker can work it out again, and the log cannot."""
    return keys.derived(secret, "way back", seq)


def make(history: History, seat: int, secret: str) -> Entry[Any] | int:
    """Looking at it again spoils nothing that has been sent. Once it is used up, there is a new one."""
    require_host(history.table, seat)
    if unclaimed(history, token_of(secret, history.keyring.recalled_at)):
        return history.seq
    entry = NextEntry(history)
    entry.add([e.SeatsRecalled()])
    return replace(entry.finish(seat), recall=keys.digest(token_of(secret, history.seq + 1)))


def opened_by(history: History, token: str) -> Step | None:
    step = _latest(history)
    return step if step and step.entry.recall == keys.digest(token) and time.time() < step.entry.at + LASTS else None


def _latest(history: History) -> Step | None:
    return history.step(seq) if (seq := history.keyring.recalled_at) else None


def unclaimed(history: History, token: str) -> list[Seat]:
    """The seats that this way back still leads to. Each can be taken once, and a host's never."""
    if not (made := opened_by(history, token)):
        return []
    table, issued_at = history.table, history.keyring.issued_at
    guests = (seat for seat in people(table) if seat.id not in (table.owner, table.host))
    return [seat for seat in guests if max(history.steps.last_by_hand(seat.id), issued_at.get(seat.id, 0)) < made.seq]


def people(table: Table) -> list[Seat]:
    return [seat for seat in table.seats.values() if seat.owned and seat.id not in table.stages]


def reclaim(history: History, seat: int, token: str, by_operator: bool) -> Entry[Any]:
    entry = NextEntry(history)
    entry.add([e.SeatReclaimed(seat, by_operator)])
    return replace(entry.finish(seat), keys={seat: keys.digest(token)})


def is_needed(history: History, moved_at: int) -> bool:
    """Friends sat here before the server moved, and nobody has sent them a way back since."""
    before = history.steps.made_before(moved_at)
    return before >= max(1, history.keyring.recalled_at) and len(people(history.step(before).table)) > 1
