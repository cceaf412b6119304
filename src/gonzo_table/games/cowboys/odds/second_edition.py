"""A fight of the second edition, simplified: everyone tries to hurt, with a prop or a mutation while those last.

What Loops have left is spent in the finale. Nobody patches, trips, scares or Loops, or calls on Luck or the sidekick.
"""

from collections import defaultdict
from functools import partial
from math import ceil

from gonzo_table.kit import Party, Picker

from .. import names
from ..adventure import GimmickKind
from ..records import Means
from ..rules import countdown, edge, foes
from ..rules.second import gimmicks, props
from ..rules.stakes import stakes
from ..scene import Contest, Foe
from ..sheet import Ability
from ..state import Evening
from . import blows
from .rehearsal import LONGEST, Rehearsal, for_each_foe, hit


class TradingShots(Rehearsal):
    """What is the same in every run."""

    def __init__(self, evening: Evening, party: Party, picker: Picker) -> None:
        super().__init__(evening, party, picker)
        self.figures = blows.Figures(evening)
        self.places = {cowboy.seat: index for index, cowboy in enumerate(self.crew)}
        to_hand = [props.to_hand(evening, cowboy) for cowboy in self.crew]
        self.weakness = next((each for each in to_hand[0] if each.kind == "weakness"), None)
        self.props = [each for each in to_hand[0] if each.kind in ("prop", "keepsake")]
        self.stashes = props.stashes(evening) if self.fight.finale else []
        self.mutations = [[each for each in found if each.kind == "mutation"][:LONGEST] for found in to_hand]
        self.hits = [for_each_foe(self.fight, partial(hit, evening, cowboy=cowboy)) for cowboy in self.targets]
        self.gimmicks = {foe.id: gimmick.kind for foe in self.fight.foes if (gimmick := gimmicks.of(evening, foe))}
        self.bands = for_each_foe(self.fight, lambda foe: [each.id for each in names.band_of(foe, self.fight.foes)])
        self.extras = [foe.id for foe in self.fight.foes if foe.extras]

    def chance(self, contest: Contest) -> float:
        foe = self.fight.foes[stakes(self.evening, contest).aimed_at() or 0]
        return blows.chance(self.evening, foe, edge.odds_of(self.evening, contest).edge)

    def run(self) -> tuple[bool, int]:
        return Bout(self).fought()


class Bout:
    """One run. Cowboys go by their place in the crew, and foes by their id."""

    def __init__(self, given: TradingShots) -> None:
        evening = given.evening
        self.given, self.fight, self.ruleset = given, given.fight, evening.ruleset
        self.health, self.enemy = given.health(), [foe.health for foe in self.fight.foes]
        self.posse_first, self.surprised, self.napping, won = given.opened()
        self.boosts = [cowboy.boost for cowboy in given.crew]
        # C35: winning the draw or spotting an ambush changes nothing, and so puts the cowboy on a roll.
        for contest, good in zip(given.opening, won, strict=True) if self.fight.opening != "raid" else ():
            index = given.places[contest.seat]
            kept = self.boosts[index] if self.fight.opening == "ambush" else 0
            self.boosts[index] = kept + self.ruleset.ideas.roll * good
        self.stashes = given.stashes
        self.stalled = set(self.napping)
        ticks = countdown.running(evening)
        self.ticks = None if ticks is None else ticks + evening.lore.short_cuts
        self.weakness, self.props, self.mutations = (
            given.weakness,
            [*given.props],
            [[*each] for each in given.mutations],
        )
        self.gimmicks: dict[int, GimmickKind] = dict(given.gimmicks)
        self.broken, self.shrouded = evening.lore.gimmick_broken, False
        self.wise_to: dict[int, Ability] = {}
        # By each foe who was taken on, those who missed them (C33).
        self.misses: dict[int, list[int]] = {}

    def fought(self) -> tuple[bool, int]:
        turns = (self.posse_acts, self.enemies_answer) if self.posse_first else (self.enemies_answer, self.posse_acts)
        for round in range(1, LONGEST + 1):
            for turn in (*turns, self.round_ends):
                turn()
                if self.given.beaten(self.enemy):
                    return True, round
                if not any(self.health) or (self.ticks is not None and self.ticks <= 0):
                    return False, round
            if round == self.fight.holds:
                return True, round
        return False, LONGEST

    def footing(self, id: int) -> blows.Footing:
        return blows.Footing(self.broken, self.shrouded, id in self.napping, self.wise_to.get(id))

    def gang(self) -> list[int]:
        return [id for id in self.given.extras if self.enemy[id]]

    def shielded(self, id: int) -> bool:
        return self.gimmicks.get(id) == "shielded" and bool(self.gang())

    def target(self) -> int:
        weakest = min((left, id) for id, left in enumerate(self.enemy) if left)[1]
        id = self.given.chiefs[0] if self.given.chiefs else weakest
        return self.gang()[0] if self.shielded(id) or (self.fight.holds and self.gang()) else id

    def posse_acts(self) -> None:
        self.spend_stashes()
        if self.given.beaten(self.enemy):
            return
        given, target, weakness = self.given, self.target(), self.weakness
        able = (index for index in range(len(given.crew)) if self.fight.in_space or self.health[index])
        for index in [index for index in able if index not in self.surprised]:
            means = weakness or self.take_means(index)
            id, weakness = given.chiefs[0] if weakness else target, None
            blow = given.figures.blow(given.crew[index].seat, id, means, self.boosts[index], self.footing(id))
            self.boosts[index] = 0
            for chance in blow.chances:
                if given.beaten(self.enemy):
                    return
                self.throws_at(id if self.enemy[id] else self.target(), index, chance, blow, means)
        self.surprised = set()

    def spend_stashes(self) -> None:
        for stash in self.stashes:
            if not self.given.beaten(self.enemy):
                id = self.target()
                blow = self.given.figures.blow(self.given.crew[0].seat, id, stash, 0, self.footing(id))
                self.hurt(id, blow.damage, blow.ability)
        self.stashes = []

    def take_means(self, index: int) -> Means | None:
        pile = self.mutations[index] or self.props
        return pile.pop() if pile else None

    def throws_at(self, id: int, index: int, chance: float, blow: blows.Blow, means: Means | None) -> None:
        missed = self.misses.setdefault(id, [])
        if not self.given.throw(chance):
            missed.append(0 if self.fight.in_space else index)
            self.wound(index, gimmicks.GRAZE * (self.gimmicks.get(id) == "prickly"))
            self.hurt(id, blow.ricochet, blow.ability)
            return
        if means and means.kind == "weakness":
            self.weakness, self.broken = None, True
            self.gimmicks.pop(id, None)
        left = blow.damage
        for each in sorted(self.given.bands[id], key=lambda each: each != id) if blow.by_idea else [id]:
            left -= self.hurt(each, left, blow.ability)

    def hurt(self, id: int, levels: int, ability: Ability) -> int:
        """Returns how many were taken."""
        taken = 0 if self.shielded(id) else min(levels, self.enemy[id])
        self.enemy[id] -= taken
        if self.gimmicks.get(id) == "second_life" and not self.enemy[id]:
            self.enemy[id] = ceil(self.fight.foes[id].full_health / 2)
            del self.gimmicks[id]
        elif self.gimmicks.get(id) == "learns" and taken:
            self.wise_to[id] = ability
        return taken

    def wound(self, index: int, levels: int) -> None:
        if levels:
            self.health[index] = max(0, self.health[index] - levels)

    def mend(self, id: int, levels: int) -> None:
        self.enemy[id] = min(self.fight.foes[id].full_health, self.enemy[id] + levels)

    def attackers(self) -> dict[int, list[Foe]]:
        """As `answering.attackers` has it."""
        reach = [index for index, left in enumerate(self.health) if left]
        found: dict[int, list[Foe]] = defaultdict(list)
        able = (foe for foe in self.fight.foes if self.enemy[foe.id] and foe.attacks and foe.id not in self.stalled)
        for foe in sorted(able, key=lambda foe: not self.misses.get(foe.id)):
            missed = [index for index in self.misses.get(foe.id, ()) if index in reach]
            usual = foes.attacks(foe, self.enemy[foe.id], self.ruleset.enemies)
            unprovoked = int(foe.kind == "villain") if foe.id in self.misses else usual
            for index in missed:
                found[index].append(foe)
            for _ in range(0 if missed else min(len(reach), unprovoked)):
                found[min(reach, key=lambda index: len(found.get(index, ())))].append(foe)
        return found

    def enemies_answer(self) -> None:
        given, attackers = self.given, self.attackers()
        self.misses, self.stalled = {}, set()
        for index, crowd in attackers.items():
            levels, _, id = max((given.hits[index][foe.id], foe.rating, foe.id) for foe in crowd)
            if not given.throw(given.figures.resisting(given.targets[index].seat, id, self.footing(id))):
                self.struck(index, id, levels)
            elif self.fight.foes[id].weapon == "plasma":
                self.stalled.add(id)
            else:
                self.boosts[given.places[given.targets[index].seat]] += self.ruleset.ideas.roll

    def struck(self, index: int, id: int, levels: int) -> None:
        self.wound(index, levels)
        if self.gimmicks.get(id) == "drains":
            self.mend(id, levels)
        elif self.gimmicks.get(id) == "clock_thief":
            self.lose_ticks(1)
            del self.gimmicks[id]

    def lose_ticks(self, count: int) -> None:
        if self.ticks is not None:
            self.ticks -= count

    def round_ends(self) -> None:
        self.given.choke(self.health)
        self.napping = set()
        if self.fight.holds:
            self.lose_ticks(self.ruleset.finales.overrun * bool(self.gang()))
        elif self.fight.finale:
            self.lose_ticks(self.ruleset.time.showdown_round)
        working = {kind: id for id, kind in self.gimmicks.items() if self.enemy[id]}
        self.shrouded |= "shroud" in working
        if "mends" in working:
            self.mend(working["mends"], gimmicks.MENDING)
        if "wrecker" in working and self.props and self.props[0].kind == "prop":
            del self.props[0]
        if "reinforced" in working or self.fight.holds:
            for id in self.given.extras:
                self.enemy[id] = self.fight.foes[id].full_health
