"""A finished evening in figures, for the lab."""

from collections.abc import Sequence

from gonzo_table.games.wizards import events as e
from gonzo_table.games.wizards.state import Ending, State
from gonzo_table.kit import Tally


def tally(state: State, events: Sequence[e.Event]) -> Tally:
    evening = state.evening
    assert isinstance(evening.phase, Ending)
    outcome = evening.phase.outcome
    fallen = [hero for hero in (*evening.former_selves, *evening.heroes.values()) if hero.destroyed]
    counts = {
        "scenes": evening.scenes,
        "transformations": sum(isinstance(event, e.Transformed) for event in events),
        "deaths": len(fallen),
        "collateral": len(evening.ruined),
    }
    return Tally(outcome == "won", f"Showdown {outcome}" if evening.showdown else "Scheme complete", counts)
