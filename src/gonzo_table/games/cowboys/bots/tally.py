"""A finished evening in figures, for the lab."""

from collections.abc import Sequence

from gonzo_table import kit
from gonzo_table.kit import Tally

from ..content import Content
from ..records import Idea
from ..rules.contests import ContestCalled
from ..rules.harm import CowboyDied, Wounded
from ..rules.second.people import SecretTold
from ..state import State
from ..view import View


def tally(state: State, events: Sequence[kit.Event[State, View, Content]]) -> Tally:
    evening = state.evening
    won = evening.ending.outcome == "won"
    counts = {
        "scenes": sum(stop.kind == "scene" for stop in evening.timeline),
        "contests": evening.contests,
        "downs": sum(isinstance(event, Wounded) and not event.health for event in events),
        "deaths": sum(isinstance(event, CowboyDied) for event in events),
        "loops": sum(stop.kind == "loop" for stop in evening.timeline),
    }
    if evening.second_edition:
        ideas = (event.contest.purpose for event in events if isinstance(event, ContestCalled))
        counts["ideas"] = sum(isinstance(purpose, Idea) for purpose in ideas)
        counts["secrets"] = sum(isinstance(event, SecretTold) for event in events)
    lost = "Countdown ran out" if evening.ticks == 0 else "Beaten in the finale"
    return Tally(won, "Finale won" if won else lost, counts)
