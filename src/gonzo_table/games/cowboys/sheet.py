"""What players write down. Events store these records, so their fields only ever grow."""

from typing import Annotated, Literal, Self, get_args

from msgspec import Meta

from gonzo_table.kit import Name, Value

Ability = Literal["pistols", "pilot", "stunts", "brawl", "survival"]
ABILITIES: tuple[Ability, ...] = get_args(Ability)

DamageType = Literal["plasma", "lazon", "particle", "unarmed", "melee"]
Weapon = Literal["lazon", "particle", "plasma", "melee", "bow", "rock", "unarmed"]
VEHICLES = ("spacecraft", "riding", "cars", "planes")
TieKind = Literal["rival", "relative", "old_flame", "partner"]

Count = Annotated[int, Meta(ge=0, le=99)]


class Ranks(Value):
    pistols: Count = 0
    pilot: Count = 0
    stunts: Count = 0
    brawl: Count = 0
    survival: Count = 0


class Taken(Value):
    """A virtue on a sheet, by its key in `virtues.toml`."""

    virtue: str
    choice: str = ""
    copies: int = 1

    @property
    def key(self) -> str:
        return f"{self.virtue}:{self.choice}"


class Build(Value):
    """All that a contest needs to know of anyone. Ranks of Increased Ability are already in `abilities`."""

    abilities: dict[Ability, int]
    virtues: tuple[Taken, ...] = ()

    @classmethod
    def rated(cls, rating: int, virtues: tuple[Taken, ...] = ()) -> Self:
        """With one rating for everything, as an enemy has."""
        return cls(dict.fromkeys(ABILITIES, rating), virtues)

    def copies(self, virtue: str, choice: str | None = None) -> int:
        count = 0
        for each in self.virtues:
            if each.virtue == virtue and choice in (None, each.choice):
                count += each.copies
        return count

    @property
    def fears(self) -> list[str]:
        return [each.choice for each in self.virtues if each.virtue == "phobia"]


class Tie(Value):
    """Somebody from a cowboy's past (C41)."""

    kind: TieKind
    name: Name


class CowboySheet(Value):
    name: str
    build: Build
    looks: str = ""
    personality: str = ""
    weapon: Weapon = "melee"
    # Virtue points from past evenings (C31).
    earned: int = 0
    tie: Tie | None = None


class SidekickSheet(Value):
    name: Name
    quirk: str
    ability: Ability
