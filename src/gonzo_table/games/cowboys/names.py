"""What the story calls foes and weapons. A foe's card says "Boiler Bull 2", and a sentence cannot."""

import re
from collections.abc import Iterable

from gonzo_table.games.cowboys.sheet import WEAPONS, Build, Weapon
from gonzo_table.games.cowboys.state import Foe
from gonzo_table.kit.seats import listed

ORDINALS = {"1": "first", "2": "second", "3": "third", "4": "fourth", "5": "fifth", "6": "sixth"}
ARMS: dict[Weapon, str] = {"unarmed": "bare hands", "melee": "something heavy", "rock": "a rock"}
SHOTS: dict[Weapon, str] = {
    "lazon": "a lazon bolt",
    "particle": "a particle beam",
    "plasma": "a ball of plasma",
    "bow": "an arrow",
    "rock": "a rock",
    "melee": "a wallop",
    "unarmed": "a haymaker",
}


def called(foe: Foe) -> str:
    if foe.kind in ("villain", "device"):
        return foe.name
    breed, _, number = foe.name.rpartition(" ")
    return f"the {ORDINALS[number]} {breed}" if number in ORDINALS else f"the {foe.name}"


def in_person(foe: Foe) -> str:
    """Whom a boarder fights."""
    return f"the crew of {called(foe)}" if foe.kind == "ship" else called(foe)


def plural(breed: str) -> str:
    return f"{breed}es" if breed.endswith("s") else f"{breed}s"


def bands(foes: Iterable[Foe]) -> list[str]:
    """Toughs of one breed go by one name."""
    breeds: dict[str, list[Foe]] = {}
    for foe in foes:
        breeds.setdefault(foe.name.rstrip(" 123456") if foe.kind == "tough" else foe.name, []).append(foe)
    return [
        f"the {plural(breed)}" if band[0].kind == "tough" and len(band) > 1 else called(band[0])
        for breed, band in breeds.items()
    ]


def company(foes: Iterable[Foe]) -> str:
    return listed(bands(foes))


def shot(weapon: Weapon, wielder: Build) -> str:
    return "a claw" if weapon == "unarmed" and wielder.copies("claws") else SHOTS[weapon]


def bare(thing: str) -> str:
    """With no article of its own, so that a line can give it one."""
    return re.sub(r"^(an?|the) ", "", thing, flags=re.IGNORECASE)


def armed_with(weapon: Weapon) -> str:
    return ARMS.get(weapon, f"a {WEAPONS[weapon].name}")
