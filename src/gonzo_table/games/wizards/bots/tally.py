"""A finished evening in figures, for the lab."""

from collections.abc import Sequence

from gonzo_table.kit import Tally

from ..phases import Ending
from ..rules.harm import Transformed
from ..state import State


def tally(state: State, events: Sequence[object]) -> Tally:
    evening = state.evening
    outcome = evening.phase_as(Ending).outcome
    fallen = [hero for hero in (*evening.former_selves, *evening.heroes.values()) if hero.destroyed]
    counts = {
        "scenes": evening.scenes,
        "transformations": sum(isinstance(event, Transformed) for event in events),
        "deaths": len(fallen),
        "collateral": len(evening.ruined),
    }
    return Tally(outcome == "won", f"Showdown {outcome}" if evening.showdown else "Scheme complete", counts)
