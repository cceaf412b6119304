"""What a sheet costs, and whether it is legal: C2 to C5."""

from collections.abc import Iterable

from gonzo_table.kit import Value

from .. import virtues
from ..ruleset import Ruleset
from ..sheet import Build, CowboySheet, Taken
from ..virtues import VIRTUES

STARTING_POINTS = 5
HIGHEST_RATING = 5

ANTIDOTES = {
    "small": ("large",),
    "night_blindness": ("night_vision", "sonar"),
    "ability_penalty": ("ability_aptitude",),
    "vulnerability": ("invulnerability",),
}
# Copies beyond these add nothing.
USEFUL_COPIES = {"sonar": 1, "invulnerability": 1, "cosmetic_mutations": 1}


class Fault(Value):
    message: str
    rule: str = ""
    field: str = "virtues"


class Appraisal(Value):
    points: int
    points_left: int
    health: int
    faults: list[Fault]
    warnings: list[str]


def health(build: Build, ruleset: Ruleset) -> int:
    return ruleset.cowboy.health + virtues.total(build, "health")


def appraise(sheet: CowboySheet, ruleset: Ruleset, flaw_limit: int | None = None) -> Appraisal:
    build = sheet.build
    costs = [virtues.cost(each.virtue, ruleset) * each.copies for each in build.virtues]
    flaws = -sum(cost for cost in costs if cost < 0)
    points = STARTING_POINTS + sheet.earned + flaws
    spent = sum(costs) + flaws + sum(build.abilities.values()) * ruleset.costs["increased_ability"]
    faults = []
    if spent > points:
        faults.append(Fault(f"This spends {spent} of {points} points. Drop something, or take a flaw.", "C4"))
    for ability, rating in build.abilities.items():
        if rating > (most := HIGHEST_RATING - build.copies("ability_cap", ability)):
            faults.append(Fault(f"{ability.title()} is {rating}, above its maximum of {most}.", "C4", "abilities"))
    if health(build, ruleset) < 1:
        faults.append(Fault("This leaves no health level. Take Small fewer times.", "C4"))
    warnings = list(_warnings(build, ruleset))
    if flaw_limit is not None and flaws > flaw_limit:
        faults.append(Fault(f"Flaws pay {flaws} points, and this table’s limit is {flaw_limit}.", "C5"))
    elif flaw_limit is None and flaws > ruleset.cowboy.flaw_warning:
        warnings.insert(0, f"Flaws pay {flaws} points, which is more than {ruleset.cowboy.flaw_warning}.")
    return Appraisal(points, points - spent, health(build, ruleset), faults, warnings)


def _warnings(build: Build, ruleset: Ruleset) -> Iterable[str]:
    darkest = max(ruleset.modifiers["dim"], ruleset.modifiers["dark"])
    useful = {**USEFUL_COPIES, "night_vision": darkest}
    for taken in build.virtues:
        name = virtues.title(Taken(taken.virtue, taken.choice))
        for antidote in ANTIDOTES.get(taken.virtue, ()):
            if build.copies(antidote, taken.choice):
                yield f"{name} sits beside its own antidote, {VIRTUES[antidote].name}."
        if taken.copies > useful.get(taken.virtue, taken.copies):
            yield f"Repeating {name} that often adds nothing."
        if taken.virtue == "ability_cap":
            rating = next(rating for ability, rating in build.abilities.items() if ability == taken.choice)
            if rating < HIGHEST_RATING - taken.copies:
                yield f"{name} limits nothing, with the rating at {rating}."
