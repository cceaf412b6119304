"""How a fight is likely to go (C22), quickly enough to ask while the table waits."""

from statistics import fmean

from gonzo_table.kit import Party, Picker, Value

from ..content import Content
from ..rules import fights
from ..scene import Foe
from ..state import Evening
from .first_edition import TakingTurns
from .second_edition import TradingShots

RUNS = 200
# A ruleset can field hundreds of attackers. This bounds the work whatever it does.
MOST_THROWS = 40_000


class Estimate(Value):
    win_rate: float
    rounds: float
    foes: tuple[Foe, ...]


def estimate(evening: Evening, party: Party, content: Content, move: fights.StartFight, picker: Picker) -> Estimate:
    return estimate_of(evening, party, fights.muster(evening, party, content, move.foes, move.opening), picker)


def estimate_of(evening: Evening, party: Party, began: fights.FightBegan, picker: Picker) -> Estimate:
    rehearsal = (TradingShots if evening.second_edition else TakingTurns)(began.change(evening), party, picker)
    results: list[tuple[bool, int]] = []
    while len(results) < RUNS and rehearsal.throws < MOST_THROWS:
        results.append(rehearsal.run())
    won, rounds = map(fmean, zip(*results, strict=True))
    return Estimate(won, rounds, rehearsal.fight.foes)
