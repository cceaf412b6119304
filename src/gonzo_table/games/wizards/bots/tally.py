"""A finished evening in figures, for the lab."""

from collections.abc import Sequence

from gonzo_table.kit import Tally

from ..phases import Ending
from ..records import Exploitation, Fortune
from ..rules.exchange import AdvantageGained, Passed
from ..rules.harm import Transformed
from ..state import State


def tally(state: State, events: Sequence[object]) -> Tally:
    evening = state.evening
    outcome = evening.phase_as(Ending).outcome
    fallen = [hero for hero in (*evening.former_selves, *evening.heroes.values()) if hero.destroyed]
    hows = [type(event.advantage.how) for event in events if isinstance(event, AdvantageGained)]
    counts = {
        "scenes": evening.scenes,
        "transformations": sum(isinstance(event, Transformed) for event in events),
        "deaths": len(fallen),
        "collateral": len(evening.ruined),
        "trait_moves": hows.count(Exploitation),
        "lucky_breaks": hows.count(Fortune),
        "passes": sum(isinstance(event, Passed) and not event.spent for event in events),
    }
    return Tally(outcome == "won", f"Showdown {outcome}" if evening.showdown else "Scheme complete", counts)
