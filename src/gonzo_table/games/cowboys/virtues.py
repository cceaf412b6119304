"""The virtues: what `content/virtues.toml` says of each, and a small hook for each that bears on a contest."""

from collections.abc import Callable
from typing import Literal, get_args

from gonzo_table.kit import Value
from gonzo_table.kit.content import packaged

from .ruleset import Ruleset
from .sheet import ABILITIES, VEHICLES, Ability, Build, DamageType, Taken
from .tagging import EXPOSURE, frightens

CHOICES: dict[str, tuple[str, ...]] = {"ability": ABILITIES, "vehicle": VEHICLES, "damage": get_args(DamageType)}


class Virtue(Value):
    name: str
    effect: str
    # What an idea can make use of, for a mutation (C35).
    thing: str = ""
    ruling: str = ""
    cost: int | None = None
    choice: Literal["", "text", "ability", "vehicle", "damage"] = ""
    health: int = 0
    arms: int = 0
    tentacles: int = 0
    luck: int = 0


VIRTUES = packaged(__package__, "content/virtues.toml", dict[str, Virtue])
RULE_IDS = {key: f"V{number}" for number, key in enumerate(VIRTUES, 1)}


def cost(virtue: str, ruleset: Ruleset) -> int:
    printed = VIRTUES[virtue].cost
    return ruleset.costs[virtue] if printed is None else printed


def title(taken: Taken) -> str:
    """As a character file has it."""
    choice = f" ({taken.choice})" if taken.choice else ""
    return VIRTUES[taken.virtue].name + choice + (f" x{taken.copies}" if taken.copies > 1 else "")


def total(build: Build, figure: Literal["health", "arms", "tentacles", "luck"]) -> int:
    return sum(getattr(VIRTUES[each.virtue], figure) * each.copies for each in build.virtues)


class Circumstances(Value):
    """What a hook knows of a contest. `darkness` and `murk` are the DC that poor light and smoke have added."""

    build: Build
    ability: Ability
    tags: frozenset[str]
    difficulty: int
    darkness: int
    murk: int
    ruleset: Ruleset

    def using(self, ability: Ability, *any_tag: str) -> bool:
        return self.ability == ability and not self.tags.isdisjoint(any_tag)

    @property
    def flying(self) -> bool:
        return self.using("stunts", "gap", "fly") and "vacuum" not in self.tags

    @property
    def peering(self) -> bool:
        return self.using("pistols", "dim", "dark") and not self.build.copies("sonar")


Hook = Callable[[Circumstances, Taken], int]

# What each adds to the effective rating.
BONUS: dict[str, Hook] = {
    "deafness": lambda now, it: -3 * it.copies * now.using("survival", "ambush"),
    "martial_artist": lambda now, it: it.copies * now.using("brawl", "unarmed"),
    "thick_skin": lambda now, it: it.copies * now.using("survival", "damage"),
    "wings": lambda now, it: (it.copies - 1) * now.flying,
}

# What each adds to the DC.
DC: dict[str, Hook] = {
    "phobia": lambda now, it: it.copies * frightens(it.choice, now.tags),
    "ability_penalty": lambda now, it: it.copies * (it.choice == now.ability),
    "night_blindness": lambda now, it: it.copies * now.peering,
    "vehicle_ineptitude": lambda now, it: it.copies * now.using("pilot", it.choice),
    "weapon_ineptitude": lambda now, it: it.copies * now.using("brawl", "melee"),
    "night_vision": lambda now, it: -min(it.copies, now.darkness) * now.peering,
    "spring_legs": lambda now, it: -it.copies * now.using("stunts", "jump"),
    "ability_aptitude": lambda now, it: -now.ruleset.modifiers["aptitude"] * it.copies * (it.choice == now.ability),
    "sonar": lambda now, it: -now.darkness - now.murk,
    "wings": lambda now, it: -now.difficulty * (now.flying and "gap" in now.tags),
    "vacuum_adaptation": lambda now, it: (1 - it.copies) * now.using("survival", EXPOSURE),
}


def damage(attacker: Build, target: Build, kind: DamageType, base: int) -> int:
    if target.copies("invulnerability", kind):
        return 0
    return base + attacker.copies("claws") * (kind == "unarmed") + target.copies("vulnerability", kind)
