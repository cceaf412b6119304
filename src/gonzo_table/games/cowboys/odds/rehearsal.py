"""What playing a fight through in plain numbers needs in either edition. The chances are the engine's own.

Vacuum Adaptation's contests, lost Survival in an ambush and a duel's free hit are left out.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from gonzo_table.kit import Party, Picker

from .. import seating, virtues
from ..equipment import WEAPONS
from ..rules import defence, fights, openings, ship, vacuum
from ..scene import Contest, Fight, Foe
from ..sheet import Weapon
from ..state import Cowboy, Evening

LONGEST = 30
# A sheet can have thousands.
MOST_ARMS = 4

T = TypeVar("T")


class Opened(NamedTuple):
    posse_first: bool
    # Those who miss their first action: cowboys by their place in the crew, and foes by id.
    surprised: set[int]
    napping: set[int]
    won: list[bool]


def for_each_foe(fight: Fight, figure: Callable[[Foe], T]) -> list[T]:
    """Toughs of one breed are all alike."""
    found: list[T] = []
    for foe in fight.foes:
        found.append(found[-1] if foe.breed and foe.breed.number > 1 else figure(foe))
    return found


def arms(fight: Fight, cowboy: Cowboy, weapon: Weapon) -> range:
    """One for each attack that the cowboy would make with it in a round."""
    extra = 0 if fight.in_space or WEAPONS[weapon].hands > 1 else virtues.total(cowboy.build, "arms")
    return range(min(extra, MOST_ARMS) + 1)


def hit(evening: Evening, foe: Foe, cowboy: Cowboy) -> int:
    return ship.damage(evening, foe.weapon) if evening.fight.in_space else defence.damage(evening, foe, cowboy)


class Rehearsal(ABC):
    def __init__(self, evening: Evening, party: Party, picker: Picker) -> None:
        self.evening, self.fight, self.picker = evening, evening.fight, picker
        self.crew = seating.standing(evening, party)
        # In space every attack is at the ship, whose best pilot defends it.
        self.targets = defence.reachable(evening, party, self.fight.foes[0])[:1] if self.fight.in_space else self.crew
        self.chiefs = [foe.id for foe in fights.chiefs(self.fight)]
        self.opening = openings.contests(evening, party)
        self.openers = [self.chance(contest) for contest in self.opening]
        self.throws = 0
        airless = "vacuum" in evening.scene.tags and not self.fight.in_space
        self.breathers = [index for index, each in enumerate(self.crew) if airless and not vacuum.adapted(each)]

    @abstractmethod
    def chance(self, contest: Contest) -> float: ...

    @abstractmethod
    def run(self) -> tuple[bool, int]:
        """Whether the posse won, and in how many rounds."""

    def throw(self, chance: float) -> bool:
        self.throws += 1
        return self.picker.chance(chance)

    def opened(self) -> Opened:
        won, opening = [self.throw(each) for each in self.openers], self.fight.opening
        return Opened(
            posse_first=won[0] if won and opening in ("draw", "duel") else self.fight.posse_first,
            surprised={index for index, alert in enumerate(won) if opening == "ambush" and not alert},
            napping={index for index, caught in enumerate(won) if opening == "raid" and caught},
            won=won,
        )

    def health(self) -> list[int]:
        """Of each of the targets, as the fight begins."""
        return [self.evening.skimmer.hull] if self.fight.in_space else [cowboy.health for cowboy in self.crew]

    def beaten(self, enemy: list[int]) -> bool:
        return not any(enemy) or any(not enemy[id] for id in self.chiefs)

    def choke(self, health: list[int]) -> None:
        """C21: a round of vacuum, for those with no suit or a holed one."""
        for index in self.breathers:
            cowboy = self.crew[index]
            if "suits" not in self.evening.scene.tags or cowboy.suit_holed or health[index] < cowboy.health:
                health[index] = max(0, health[index] - self.evening.ruleset.hazards.vacuum)
