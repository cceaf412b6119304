"""The tables of what a cowboy carries (C14), and of what a ship can be fitted with (C24)."""

from gonzo_table.kit import Value

from .records import Feature
from .sheet import Ability, DamageType, Weapon


class WeaponType(Value):
    """Its damage is in the ruleset."""

    name: str
    ability: Ability
    type: DamageType
    hands: int

    @property
    def brawls(self) -> bool:
        return self.ability == "brawl"


WEAPONS: dict[Weapon, WeaponType] = {
    "lazon": WeaponType("lazon pistol", "pistols", "lazon", 1),
    "particle": WeaponType("particle rifle", "pistols", "particle", 2),
    "plasma": WeaponType("plasma gun", "pistols", "plasma", 2),
    "melee": WeaponType("melee weapon", "brawl", "melee", 1),
    "bow": WeaponType("bow", "pistols", "melee", 2),
    "rock": WeaponType("thrown rock", "pistols", "melee", 1),
    "unarmed": WeaponType("bare hands", "brawl", "unarmed", 1),
}

# Every cowboy has these, beside a weapon of their choice.
SIDEARM: Weapon = "lazon"
GEAR = ("lasso", "hat")


class Fitting(Value):
    name: str
    effect: str
    # For the story: "a Chronoskimmer which…"
    boast: str


FEATURES: dict[Feature, Fitting] = {
    "fast": Fitting("Fast", "Better at evading and chasing", "could outrun bad news"),
    "armoured": Fitting("Armoured", "More hull", "wore armour like a bank vault"),
    "plasma_cannon": Fitting(
        "Plasma Cannon", "Hits harder, but a miss overheats it", "carried a plasma cannon on the roof"
    ),
    "pinpoint_drive": Fitting("Pinpoint Drive", "Easier jumps", "never missed an appointment"),
    "muffled_field": Fitting(
        "Muffled Field", "Arrives undetected, so you can ambush ships", "went through time on tiptoe"
    ),
    "electromagnetic_lasso": Fitting("Electromagnetic Lasso", "Can lasso other ships", "had once roped a comet"),
}
