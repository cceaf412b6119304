"""What players write down: cowboys, the ship and the sidekick."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from gonzo_table.kit import Name, Value

Ability = Literal["pistols", "pilot", "stunts", "brawl", "survival"]
ABILITIES: tuple[Ability, ...] = get_args(Ability)

DamageType = Literal["plasma", "lazon", "particle", "unarmed", "melee"]
Weapon = Literal["lazon", "particle", "plasma", "melee", "bow", "rock", "unarmed"]
VEHICLES = ("spacecraft", "riding", "cars", "planes")

Feature = Literal["fast", "armoured", "plasma_cannon", "pinpoint_drive", "muffled_field", "electromagnetic_lasso"]
Features = Annotated[tuple[Feature, ...], Meta(max_length=6)]
FEATURES: dict[Feature, tuple[str, str]] = {
    "fast": ("Fast", "Better at evading and chasing"),
    "armoured": ("Armoured", "More hull"),
    "plasma_cannon": ("Plasma Cannon", "Hits harder, but a miss overheats it"),
    "pinpoint_drive": ("Pinpoint Drive", "Easier jumps"),
    "muffled_field": ("Muffled Field", "Arrives undetected, so you can ambush ships"),
    "electromagnetic_lasso": ("Electromagnetic Lasso", "Can lasso other ships"),
}


class Arm(Value):
    """C14. Its damage is in the ruleset."""

    name: str
    ability: Ability
    type: DamageType
    hands: int


WEAPONS: dict[Weapon, Arm] = {
    "lazon": Arm("lazon pistol", "pistols", "lazon", 1),
    "particle": Arm("particle rifle", "pistols", "particle", 2),
    "plasma": Arm("plasma gun", "pistols", "plasma", 2),
    "melee": Arm("melee weapon", "brawl", "melee", 1),
    "bow": Arm("bow", "pistols", "melee", 2),
    "rock": Arm("thrown rock", "pistols", "melee", 1),
    "unarmed": Arm("bare hands", "brawl", "unarmed", 1),
}


class Taken(Value):
    """A virtue on a sheet, by its key in `virtues.toml`."""

    virtue: str
    choice: str = ""
    copies: int = 1


class Build(Value):
    """All that a contest needs to know of anyone. Ranks of Increased Ability are already in `abilities`."""

    abilities: dict[Ability, int]
    virtues: tuple[Taken, ...] = ()

    def copies(self, virtue: str, choice: str | None = None) -> int:
        count = 0
        for each in self.virtues:
            if each.virtue == virtue and choice in (None, each.choice):
                count += each.copies
        return count

    @property
    def fears(self) -> list[str]:
        return [each.choice for each in self.virtues if each.virtue == "phobia"]


class CowboySheet(Value):
    name: str
    build: Build
    looks: str = ""
    personality: str = ""
    weapon: Weapon = "melee"
    # Virtue points from past evenings (C31).
    earned: int = 0


class SidekickSheet(Value):
    name: Name
    quirk: str
    ability: Ability
