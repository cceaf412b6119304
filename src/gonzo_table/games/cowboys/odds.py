"""Edge and chance, line by line: C7 to C10. Chances stay exact until they are shown."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal

from gonzo_table.games.cowboys import virtues
from gonzo_table.games.cowboys.ruleset import Ruleset
from gonzo_table.games.cowboys.sheet import VEHICLES, Ability, Build
from gonzo_table.kit import Value

SCENE_TAGS = ("dim", "dark", "smoke", "cover", "vacuum", "suits", *VEHICLES)
# What a contest is, rather than where it happens.
CONTEST_TAGS = ("sight", "jump", "gap", "fly", "chase", "ambush", "unarmed", "melee", "damage", "fall", "hazard")
DIFFICULTIES = ("plain", "hard", "very hard", "absurd")


class Modifier(Value, array_like=True):
    """`amount` is what it does to the edge. The GM switches it off by its `key`."""

    key: str
    label: str
    amount: int
    part: Literal["rating", "dc"] = "rating"


class Odds(Value):
    edge: int
    modifiers: tuple[Modifier, ...]

    @property
    def chance(self) -> Fraction:
        return chance(self.edge)


def chance(edge: int) -> Fraction:
    """C9: against uniform throws."""
    upset = Fraction(1, 2 * 3 ** abs(edge))
    return 1 - upset if edge >= 0 else upset


def percent(share: Fraction | float) -> str:
    """Never 0% or 100%, since nothing here is certain."""
    return "over 99%" if share > 0.995 else "under 1%" if share < 0.005 else f"{float(share):.0%}"


def modifiers(
    build: Build, ability: Ability, tags: frozenset[str], difficulty: int, ruleset: Ruleset
) -> list[Modifier]:
    """One side's own lines, with nobody against it."""
    figures = ruleset.modifiers
    found = [Modifier(ability, ability.title(), build.abilities[ability])]
    if difficulty:
        label = DIFFICULTIES[difficulty] if difficulty < len(DIFFICULTIES) else "difficulty"
        found.append(Modifier("difficulty", label, -difficulty, "dc"))
    darkness = murk = 0
    if tags and (ability == "pistols" or "sight" in tags):
        if light := "dark" if "dark" in tags else "dim" if "dim" in tags else "":
            found.append(Modifier(light, light, -(darkness := figures[light]), "dc"))
        if "smoke" in tags:
            found.append(Modifier("smoke", "smoke", -(murk := figures["smoke"]), "dc"))
        if "cover" in tags and ability == "pistols":
            found.append(Modifier("cover", "cover", -figures["cover"], "dc"))
    now = virtues.Moment(build, ability, tags, difficulty, darkness, murk, ruleset)
    for taken in build.virtues:
        if (hook := virtues.BONUS.get(taken.virtue)) and (amount := hook(now, taken)):
            found.append(Modifier(f"{taken.virtue}:{taken.choice}", virtues.title(taken), amount))
        if (hook := virtues.DC.get(taken.virtue)) and (amount := hook(now, taken)):
            found.append(Modifier(f"{taken.virtue}:{taken.choice}", virtues.title(taken), -amount, "dc"))
    return found


def totted(lines: Iterable[Modifier]) -> Odds:
    """C7: the DC is never below 0. The lines always add up to the edge."""
    found = tuple(lines)
    spare = sum(line.amount for line in found if line.part == "dc")
    if spare > 0:
        found += (Modifier("floor", "already as easy as it gets", -spare, "dc"),)
    return Odds(sum(line.amount for line in found), found)


def hampering(shooter: Build, tags: frozenset[str], ruleset: Ruleset) -> list[Modifier]:
    """C16: whatever would add to an enemy shooter's DC adds to the edge of the cowboy it is shooting at."""
    lines = totted(modifiers(shooter, "pistols", tags, 0, ruleset)).modifiers
    return [Modifier(f"their {line.key}", _theirs(line), -line.amount) for line in lines if line.part == "dc"]


def _theirs(line: Modifier) -> str:
    return line.label if line.key in SCENE_TAGS else f"their {line.label}"


def alone(build: Build, ability: Ability, tags: Iterable[str], difficulty: int, ruleset: Ruleset) -> Odds:
    """A contest against nobody in particular. Resisting `damage` means a shot, unless another tag says otherwise."""
    given = frozenset(tags)
    lines = modifiers(build, ability, given, difficulty, ruleset)
    if ability == "survival" and "damage" in given and given.isdisjoint(("melee", "unarmed", "hazard", "fall")):
        lines += hampering(rated(0), given, ruleset)
    return totted(lines)


def rated(rating: int) -> Build:
    return Build({"pistols": rating, "pilot": rating, "stunts": rating, "brawl": rating, "survival": rating})
