"""The one line that says whose move it is, and what they are deciding."""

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
    if seats == [HOUSE] and isinstance(evening.phase, Scene) and evening.phase.contests:
        return "One, two, three…"
    if seats:
        return f"Waiting for {party.names(seats)} to {_task(view, wait, seats[0])}"
    if writers:
        return f"Waiting for {party.names(writers)} to make a cowboy"
    return "Waiting for a player to come to the table"


def _task(view: View, wait: Wait, seat: int) -> str:
    return wait.task if isinstance(wait.task, str) else wait.task(view, seat)
