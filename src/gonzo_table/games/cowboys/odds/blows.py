"""The second edition's figures for an estimate: each cowboy's best attack or idea (C35), and their chance to resist."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from gonzo_table.kit import replace

from ..equipment import WEAPONS
from ..records import Gimmick, Idea, Means
from ..rules import attacks, defence, edge, modifiers, weapons
from ..rules.second import gimmicks, ideas, payoffs, tells
from ..scene import Foe
from ..sheet import ABILITIES, Ability
from ..state import Cowboy, Evening
from .rehearsal import arms, for_each_foe

# Of the tells on show, the share that a table is taken to read.
READ = 0.6


@cache
def _at(edge: int, told: bool) -> float:
    plain = modifiers.chance(edge)
    return float(plain + READ * (modifiers.chance_if_read(edge) - plain) * told)


def chance(evening: Evening, foe: Foe, edge: int) -> float:
    told = foe.kind != "device" and not evening.gm_throws and not tells.bluffs(evening, foe)
    return _at(max(-modifiers.STEEPEST, min(edge, modifiers.STEEPEST)), told)


class Blow(NamedTuple):
    ability: Ability
    by_idea: bool
    # One for each throw, since an extra arm attacks again.
    chances: tuple[float, ...]
    damage: int
    ricochet: int


class Footing(NamedTuple):
    """All that changes a foe's odds in the course of a fight."""

    broken: bool
    shrouded: bool
    napping: bool
    wise_to: Ability | None


class Figures:
    """The engine is asked for each of these once, when it is first needed."""

    def __init__(self, evening: Evening) -> None:
        self.evening = evening
        self.alike = for_each_foe(evening.fight, lambda foe: foe.id)
        self._blows: dict[object, Blow] = {}
        self._resisting: dict[object, float] = {}

    def blow(self, seat: int, id: int, means: Means | None, boost: int, footing: Footing) -> Blow:
        key = seat, self.alike[id], means and means.kind, boost, footing
        if key not in self._blows:
            evening = self._on(footing, id)
            self._blows[key] = _best(evening, seat, evening.fight.foes[id], means, boost)
        return self._blows[key]

    def resisting(self, seat: int, id: int, footing: Footing) -> float:
        key = seat, self.alike[id], footing
        if key not in self._resisting:
            evening = self._on(footing, id)
            foe = evening.fight.foes[id]
            odds = edge.odds_of(evening, defence.contest(evening, evening.cowboys[seat], foe))
            self._resisting[key] = chance(evening, foe, odds.edge)
        return self._resisting[key]

    def _on(self, footing: Footing, id: int) -> Evening:
        evening = self.evening.with_lore(replace(self.evening.lore, gimmick_broken=footing.broken))
        for each in evening.fight.foes:
            if footing.shrouded and each.gimmick and each.gimmick.kind == "shroud":
                evening = gimmicks.Shrouded(each.gimmick.detail).change(evening)
        return evening.with_foe(replace(evening.fight.foes[id], surprised=footing.napping, wise_to=footing.wise_to))


def _best(evening: Evening, seat: int, foe: Foe, means: Means | None, boost: int) -> Blow:
    """Given some means, it is an idea that uses them."""
    cowboy = replace(evening.cowboys[seat], boost=boost)
    evening = evening.with_cowboy(cowboy)

    def worth(blow: Blow) -> float:
        return sum(each * blow.damage + (1 - each) * blow.ricochet for each in blow.chances)

    def blunted(blow: Blow) -> Blow:
        return blow._replace(damage=gimmicks.blunted(evening, foe, blow.damage, blow.ability, blow.by_idea))

    found = [*_ideas(evening, cowboy, foe, means), *(() if means else _attacks(evening, cowboy, foe))]
    match gimmicks.of(evening, foe):
        case _ if means and means.kind == "weakness":
            pass
        case Gimmick("armoured" | "only"):
            found = [blunted(each) for each in found]
        case Gimmick("unbowed"):
            found = [each for each in found if each.by_idea]
    # A tie goes to the idea, which cannot overheat.
    return max(found, key=worth)


def _ideas(evening: Evening, cowboy: Cowboy, foe: Foe, means: Means | None) -> Iterator[Blow]:
    idea = Idea("hurt", means, foe.id)
    for ability in ABILITIES:
        odds = edge.odds_of(evening, ideas.contest(evening, cowboy, idea, ability))
        damage, ricochet = payoffs.damage(evening, cowboy, idea, foe), _ricochet(evening, ability)
        yield Blow(ability, True, (chance(evening, foe, odds.edge),), damage, ricochet)


def _attacks(evening: Evening, cowboy: Cowboy, foe: Foe) -> Iterator[Blow]:
    for weapon in weapons.ready(evening, cowboy):
        tries = (attacks.contest(evening, cowboy, foe.id, weapon, arm) for arm in arms(evening.fight, cowboy, weapon))
        first, *more = (edge.odds_of(evening, each).edge for each in tries)
        # The first throw uses up being on a roll.
        chances = tuple(chance(evening, foe, each) for each in (first, *(each - cowboy.boost for each in more)))
        ability, damage = WEAPONS[weapon].ability, weapons.damage(evening, cowboy.build, foe.build, weapon)
        yield Blow(ability, False, chances, damage, _ricochet(evening, ability))


def _ricochet(evening: Evening, ability: Ability) -> int:
    return evening.scene.law.ricochet * (ability == "pistols")
