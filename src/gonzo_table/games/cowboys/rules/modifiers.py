"""Edge and chance, line by line, for anyone in any scene: C7 to C10. Chances stay exact until they are shown."""

from collections.abc import Iterable
from fractions import Fraction

from gonzo_table.kit.offers import choice

from .. import virtues
from ..records import Modifier, Odds
from ..ruleset import Ruleset
from ..sheet import ABILITIES, Ability, Build
from ..state import Evening
from ..tagging import CONTEST_TAGS, EXPOSURE

VISIBILITY = frozenset(("dim", "dark", "smoke", "cover"))
DIFFICULTIES = ("plain", "hard", "very hard", "absurd")
DIFFICULTY = choice("difficulty", "How hard?", enumerate(DIFFICULTIES))

# A sheet can pile up an edge of many thousands, whose exact chance is too long to work out or to print.
STEEPEST = 500
# By key. Any other modifier is a virtue, or is called by its key.
LABELS: dict[str, str] = {
    **{ability: ability.title() for ability in ABILITIES},
    "floor": "already as easy as it gets",
    "showboat": "Showboat",
    "help": "help from {name}",
    "sidekick": "{name}",
    "foe": "{name}",
    "fast": "Fast",
    "pinpoint_drive": "Pinpoint Drive",
    "aim": "from cover",
    "hand_short": "a hand short",
    "slow_draw": "no lazon",
    "boost": "on a roll",
    "era": "{name}",
    "means": "{name}",
    "own_ground": "your own ground",
    "gimmick": "the gimmick of {name}",
    "seen_it": "seen it all before",
    "pilot_of_loops": "{name} at the reins",
    "loop": "time to plan it",
}
RIVALS_LABELS = {"help": "help from a friend", "sidekick": "the sidekick"}
THEIR_LABELS = {"slow_draw": "they have no lazon", **{tag: tag for tag in VISIBILITY}}


def chance(edge: int) -> Fraction:
    """C9: against uniform throws."""
    upset = Fraction(1, 2 * 3 ** min(abs(edge), STEEPEST))
    return 1 - upset if edge >= 0 else upset


def chance_if_read(edge: int) -> Fraction:
    """C34: the hand that beats a tell wins the first throw half the time, and ties it a quarter of the time."""
    win, tie, loss = Fraction(1, 2), Fraction(1, 4), Fraction(1, 4)
    if edge > 0:
        return win + tie + loss * chance(edge - 1)
    return win * chance(edge + 1) if edge else win + tie * chance(0)


def percent(share: Fraction, over: str = "over ", under: str = "under ") -> str:
    """Never 0% or 100%, since nothing here is certain."""
    return f"{over}99%" if share > 0.995 else f"{under}1%" if share < 0.005 else f"{int(100 * share + Fraction(1, 2))}%"


def percent_at(edge: int) -> str:
    return percent(chance(edge))


def own(build: Build, ability: Ability, tags: frozenset[str], difficulty: int, ruleset: Ruleset) -> list[Modifier]:
    """One side's lines, with nobody against it. The first is the rating."""
    figures = ruleset.modifiers
    found = [Modifier(ability, build.abilities[ability])]
    if difficulty:
        found.append(Modifier("difficulty", -difficulty, "dc"))
    darkness = murk = 0
    if ability == "pistols" or "sight" in tags:
        if light := "dark" if "dark" in tags else "dim" if "dim" in tags else "":
            found.append(Modifier(light, -(darkness := figures[light]), "dc"))
        if "smoke" in tags:
            found.append(Modifier("smoke", -(murk := figures["smoke"]), "dc"))
        if "cover" in tags and ability == "pistols":
            found.append(Modifier("cover", -figures["cover"], "dc"))
    now = virtues.Circumstances(build, ability, tags, difficulty, darkness, murk, ruleset)
    for taken in build.virtues:
        if (hook := virtues.BONUS.get(taken.virtue)) and (amount := hook(now, taken)):
            found.append(Modifier(taken.key, amount, virtue=taken))
        if (hook := virtues.DC.get(taken.virtue)) and (amount := hook(now, taken)):
            found.append(Modifier(taken.key, -amount, "dc", virtue=taken))
    return found


def own_ground(evening: Evening) -> list[Modifier]:
    """C35: for as long as a tag that the posse added lasts."""
    amount = evening.ruleset.ideas.own_ground * evening.scene.on_own_ground
    return [Modifier("own_ground", amount)] if amount else []


def totted(lines: Iterable[Modifier]) -> Odds:
    """C7: the DC is never below 0. The lines always add up to the edge."""
    found = tuple(lines)
    spare = sum(line.amount for line in found if line.part == "dc")
    if spare > 0:
        found += (Modifier("floor", -spare, "dc"),)
    return Odds(sum(line.amount for line in found), found)


def mirrored(line: Modifier, rival: str = "") -> Modifier:
    """One of the other side's lines, as it counts for ours."""
    return Modifier(line.key, -line.amount, theirs=True, virtue=line.virtue, name=rival)


def hampering(shooter: Build, tags: frozenset[str], ruleset: Ruleset) -> list[Modifier]:
    """C16: whatever would add to an enemy shooter's DC adds to the edge of the cowboy it is shooting at."""
    return [mirrored(line) for line in totted(own(shooter, "pistols", tags, 0, ruleset)).modifiers if line.part == "dc"]


def alone(build: Build, ability: Ability, tags: Iterable[str], difficulty: int, ruleset: Ruleset) -> Odds:
    """A contest against nobody in particular. Resisting `damage` means a shot, unless another tag says otherwise."""
    given = frozenset(tags)
    if "vacuum" in given and given.isdisjoint(CONTEST_TAGS):
        given |= {EXPOSURE}
    lines = own(build, ability, given, difficulty, ruleset)
    if ability == "survival" and "damage" in given and given.isdisjoint(("melee", "unarmed", "hazard", "fall")):
        lines += hampering(Build.rated(0), given, ruleset)
    return totted(lines)


def switch(line: Modifier) -> str:
    """The key by which the GM switches a line off."""
    return their(line.key) if line.theirs else line.key


def their(key: str) -> str:
    return f"their {key}"


def label(line: Modifier) -> str:
    if not line.theirs:
        return _label(line)
    if line.name:
        # The name is the rival's, and so not that of whoever is helping them.
        return f"{line.name}: {RIVALS_LABELS.get(line.key) or _label(line)}"
    return THEIR_LABELS.get(line.key) or f"their {_label(line)}"


def _label(line: Modifier) -> str:
    if line.virtue:
        return virtues.title(line.virtue)
    if line.key == "difficulty" and -line.amount < len(DIFFICULTIES):
        return DIFFICULTIES[-line.amount]
    return LABELS.get(line.key, line.key).format(name=line.name)
