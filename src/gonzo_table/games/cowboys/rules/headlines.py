"""The one line that says whose move it is, and what they are deciding."""

from collections.abc import Sequence

from gonzo_table.kit import HOUSE

from ..records import Outcome
from ..scene import Scene
from ..view import View
from . import cowboys
from .base import Wait

ENDINGS: dict[Outcome, str] = {"won": "The posse saved the day!", "lost": "The posse lost the day."}


def worded(view: View, wait: Wait) -> str:
    evening, party = view.evening, view.party
    if evening.status == "over":
        return f"The end. {ENDINGS[evening.ending.outcome]}"
    writers, seats = cowboys.writers(evening, party), list(dict.fromkeys(wait.seats))
    if view.seat in writers:
        return "Your move: make your cowboy"
    if view.seat is not None and view.seat in seats:
        return f"Your move: {_task(view, wait, view.seat)}"
    if (
        HOUSE in seats
        and (seats == [HOUSE] or evening.second_edition)
        and isinstance(evening.phase, Scene)
        and evening.phase.contests
    ):
        return "One, two, three…"
    if seats:
        task = _task(view, wait, seats[0])
        alike = [seat for seat in seats if not evening.second_edition or _task(view, wait, seat) == task]
        return f"Waiting for {party.names(alike)} to {task}"
    if writers:
        return f"Waiting for {party.names(writers)} to make a cowboy"
    return "Waiting for a player to come to the table"


def all_at_once(waits: Sequence[Wait]) -> Wait:
    """Each seat's task is that of the first wait that names it."""

    def task(view: View, seat: int) -> str:
        return _task(view, next(wait for wait in waits if seat in wait.seats), seat)

    return Wait([seat for wait in waits for seat in wait.seats], task)


def _task(view: View, wait: Wait, seat: int) -> str:
    return wait.task if isinstance(wait.task, str) else wait.task(view, seat)
