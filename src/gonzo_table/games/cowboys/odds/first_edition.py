"""A fight of the first edition, simplified: everyone attacks with their best weapon, and does nothing else."""

from functools import partial
from math import ceil

from gonzo_table.kit import Party, Picker, Value

from ..rules import attacks, defence, edge, foes, modifiers, weapons
from ..scene import Contest, Foe
from ..sheet import Weapon
from ..state import Cowboy, Evening
from .rehearsal import LONGEST, Rehearsal, arms, for_each_foe, hit


class Blow(Value):
    chance: float
    damage: int
    weapon: Weapon
    # The chance of each further attack, by an extra arm.
    arms: tuple[float, ...] = ()


class TakingTurns(Rehearsal):
    def __init__(self, evening: Evening, party: Party, picker: Picker) -> None:
        super().__init__(evening, party, picker)
        self.ours = [for_each_foe(self.fight, partial(self.best_blow, cowboy)) for cowboy in self.crew]
        self.theirs = [for_each_foe(self.fight, partial(self.enemy_blow, cowboy)) for cowboy in self.targets]

    def chance(self, contest: Contest) -> float:
        return float(modifiers.chance(edge.odds_of(self.evening, contest).edge))

    def best_blow(self, cowboy: Cowboy, foe: Foe) -> Blow:
        blows = (self.blow(cowboy, foe, weapon) for weapon in weapons.ready(self.evening, cowboy))
        return max(blows, key=lambda blow: (blow.chance + sum(blow.arms)) * blow.damage)

    def blow(self, cowboy: Cowboy, foe: Foe, weapon: Weapon) -> Blow:
        tries = (attacks.contest(self.evening, cowboy, foe.id, weapon, arm) for arm in arms(self.fight, cowboy, weapon))
        first, *more = map(self.chance, tries)
        return Blow(first, weapons.damage(self.evening, cowboy.build, foe.build, weapon), weapon, tuple(more))

    def enemy_blow(self, cowboy: Cowboy, foe: Foe) -> Blow:
        resisted = self.chance(defence.contest(self.evening, cowboy, foe))
        return Blow(1 - resisted, hit(self.evening, foe, cowboy), foe.weapon)

    def run(self) -> tuple[bool, int]:
        health, enemy = self.health(), [foe.health for foe in self.fight.foes]
        our_turn, stalled, napping, _ = self.opened()
        time = self.evening.ruleset.time
        rounds = ceil((self.evening.ticks or LONGEST) / time.showdown_round) if self.fight.finale else LONGEST
        for turn in range(2 * rounds):
            if our_turn:
                stalled = self.posse_attacks(health, enemy, stalled)
            else:
                napping = self.enemies_attack(health, enemy, napping)
            won = self.beaten(enemy)
            if turn % 2 and not won:
                self.choke(health)
            if won or not any(health):
                return won, turn // 2 + 1
            our_turn = not our_turn
        return False, rounds

    def posse_attacks(self, health: list[int], enemy: list[int], stalled: set[int]) -> set[int]:
        """Returns who must spend their next action venting."""
        venting = set()
        for index, blows in enumerate(self.ours):
            if index in stalled or not (self.fight.in_space or health[index]) or not any(enemy):
                continue
            target = self.chiefs[0] if self.chiefs else min((left, id) for id, left in enumerate(enemy) if left)[1]
            blow = blows[target]
            for chance in (blow.chance, *blow.arms):
                if self.throw(chance):
                    enemy[target] = max(0, enemy[target] - blow.damage)
                elif blow.weapon == "plasma":
                    venting.add(index)
        return venting

    def enemies_attack(self, health: list[int], enemy: list[int], stalled: set[int]) -> set[int]:
        venting, made = set(), 0
        targets = [index for index, left in enumerate(health) if left]
        for foe in self.fight.foes:
            for _ in range(0 if foe.id in stalled else foes.attacks(foe, enemy[foe.id], self.evening.ruleset.enemies)):
                target, made = targets[made % len(targets)], made + 1
                blow = self.theirs[target][foe.id]
                if self.throw(blow.chance):
                    health[target] = max(0, health[target] - blow.damage)
                elif blow.weapon == "plasma":
                    venting.add(foe.id)
        return venting
