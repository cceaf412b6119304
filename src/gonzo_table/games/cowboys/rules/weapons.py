"""Hands, damage and overheating: C14."""

from collections.abc import Iterable

from gonzo_table.kit import Line, replace

from .. import virtues
from ..content import Content
from ..equipment import SIDEARM, WEAPONS
from ..sheet import Build, CowboySheet, Weapon
from ..state import Cowboy, Evening
from ..view import View
from .actions import at_the_guns
from .base import Event
from .telling import aside


class Overheated(Event):
    """With no seat, it is the ship's cannon."""

    seat: int | None

    def change(self, evening: Evening) -> Evening:
        if self.seat is None:
            return evening.with_ship(replace(evening.skimmer, overheated=True))
        return evening.with_cowboy(replace(evening.cowboys[self.seat], overheated=True))

    def narrate(self, before: View, content: Content) -> Line:
        gun = "Plasma Cannon" if self.seat is None else f"plasma gun of {before.name(self.seat)}"
        return aside(f"The {gun} overheated.", "C14")


class WeaponsCooled(Event):
    def change(self, evening: Evening) -> Evening:
        evening = evening.with_each_cowboy(lambda cowboy: replace(cowboy, overheated=False))
        return evening.with_ship(replace(evening.skimmer, overheated=False))


def cool_down(evening: Evening) -> list[Event]:
    """When a fight or an obstacle is over, there is time to vent whatever had overheated."""
    hot = evening.skimmer.overheated or any(cowboy.overheated for cowboy in evening.cowboys.values())
    return [WeaponsCooled()] if hot else []


def too_hot(evening: Evening, cowboy: Cowboy) -> bool:
    return evening.skimmer.overheated if at_the_guns(evening, cowboy) else cowboy.overheated


def limbs(build: Build) -> int:
    return 2 + virtues.total(build, "arms") + virtues.total(build, "tentacles")


def hand_short(cowboy: Cowboy, weapon: Weapon) -> bool:
    return WEAPONS[weapon].hands > 1 and len(cowboy.held) + cowboy.carrying >= limbs(cowboy.build)


def owned(sheet: CowboySheet) -> list[Weapon]:
    return list(dict.fromkeys((SIDEARM, sheet.weapon)))


def first_held(sheet: CowboySheet) -> tuple[Weapon, ...]:
    """Both weapons if there are hands enough, and otherwise the chosen one."""
    both = WEAPONS[sheet.weapon].hands < limbs(sheet.build) and sheet.weapon != SIDEARM
    return (sheet.weapon, SIDEARM) if both else (sheet.weapon,)


def free_hands(sheet: CowboySheet, carrying: bool) -> int:
    return limbs(sheet.build) - carrying


def in_hand(
    sheet: CowboySheet, wanted: Iterable[Weapon], carrying: bool
) -> tuple[tuple[Weapon, ...], tuple[Weapon, ...]]:
    """As many of the wanted weapons as there are hands for, and those that must be holstered."""
    each, hands = tuple(dict.fromkeys(wanted)), free_hands(sheet, carrying)
    return each[:hands], each[hands:]


def ready(evening: Evening, cowboy: Cowboy) -> list[Weapon]:
    """What a cowboy could attack with now."""
    if at_the_guns(evening, cowboy):
        ship = evening.skimmer
        return ["plasma", "lazon"] if "plasma_cannon" in ship.features and not ship.overheated else ["lazon"]
    found: list[Weapon] = [weapon for weapon in cowboy.held if not (weapon == "plasma" and cowboy.overheated)]
    found.append("unarmed")
    if evening.fight.in_space:
        found = [weapon for weapon in found if WEAPONS[weapon].brawls]
    return [weapon for weapon in found if not cowboy.stance.acted or WEAPONS[weapon].hands == 1]


def damage(evening: Evening, attacker: Build, target: Build, weapon: Weapon, showboat: int = 0) -> int:
    base = evening.ruleset.damage[weapon] + showboat + evening.scene.law.damage
    return virtues.damage(attacker, target, WEAPONS[weapon].type, base)


def parries_with(held: Iterable[Weapon]) -> Weapon:
    """V6 and V13: nobody chooses a weapon to defend with, so a melee weapon in the hand counts."""
    return "melee" if "melee" in held else "unarmed"


def past_cover(weapon: Weapon, tags: frozenset[str]) -> frozenset[str]:
    return tags - {"cover"} if weapon == "particle" else tags


def options(weapons: Iterable[Weapon]) -> list[tuple[str, str]]:
    return [(weapon, WEAPONS[weapon].name) for weapon in weapons]
