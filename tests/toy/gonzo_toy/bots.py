"""A move for any seat that is waited on, and the figures of an evening that bots played."""

from collections.abc import Sequence

from gonzo_table.kit import Picker, Tally

from .content import Content
from .rules.base import Event, Move
from .rules.hosting import Start
from .rules.rounds import Call, Pick
from .state import State, View


def suggest(view: View, content: Content, picker: Picker, style: str) -> Move:
    if not view.board.round:
        return Start()
    if not view.board.topic:
        return Call(picker.fresh(content.topics))
    return Pick(view.board.round, 3 if style == "stubborn" else picker.any((1, 2, 3)))


def tally(state: State, events: Sequence[Event]) -> Tally:
    points = sum(state.board.scores.values())
    return Tally(points > 0, "Rounds played", {"points": points})
