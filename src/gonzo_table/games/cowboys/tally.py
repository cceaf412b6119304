"""A finished evening in figures, for the lab."""

from collections.abc import Sequence

from gonzo_table.games.cowboys import events as e
from gonzo_table.games.cowboys.state import Ending, State
from gonzo_table.kit import Tally


def tally(state: State, events: Sequence[e.Event]) -> Tally:
    evening = state.evening
    assert isinstance(evening.phase, Ending)
    won = evening.phase.outcome == "won"
    counts = {
        "scenes": sum(stop.kind == "scene" for stop in evening.timeline),
        "contests": evening.contests,
        "downs": sum(isinstance(event, e.Wounded) and not event.health for event in events),
        "deaths": sum(isinstance(event, e.CowboyDied) for event in events),
        "loops": sum(stop.kind == "loop" for stop in evening.timeline),
    }
    lost = "Countdown ran out" if evening.ticks == 0 else "Beaten in the finale"
    return Tally(won, "Finale won" if won else lost, counts)
