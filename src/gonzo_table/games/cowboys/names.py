"""What things are called in a sentence. A foe's card says "Boiler Bull 2", and the story cannot."""

from collections.abc import Iterable

from gonzo_table.kit.seats import listed
from gonzo_table.kit.values import NAME_LIMIT
from gonzo_table.kit.wording import capital

from . import virtues
from .equipment import WEAPONS
from .scene import Foe
from .sheet import Build, CowboySheet, TieKind, Weapon

ORDINALS = dict(enumerate(("first", "second", "third", "fourth", "fifth", "sixth"), 1))
TIES: dict[TieKind, str] = {"rival": "Rival", "relative": "Relative", "old_flame": "Old flame", "partner": "Partner"}
ARMS: dict[Weapon, str] = {"unarmed": "bare hands", "melee": "something heavy", "rock": "a rock"}
# Each with its article.
SHOTS: dict[Weapon, tuple[str, str]] = {
    "lazon": ("a", "lazon bolt"),
    "particle": ("a", "particle beam"),
    "plasma": ("a", "ball of plasma"),
    "bow": ("an", "arrow"),
    "rock": ("a", "rock"),
    "melee": ("a", "wallop"),
    "unarmed": ("a", "haymaker"),
}


def manner(weapon: Weapon) -> str:
    """Which motifs tell of it. This is no rule, so that a change to the weapons retells no old fight."""
    return "blow" if weapon in ("melee", "unarmed") else "shot"


def uncapital(text: str) -> str:
    return text[:1].lower() + text[1:]


def is_punctuated(text: str) -> bool:
    return text.rstrip("\"'”’»").endswith(tuple(".!?…:。！？؟"))


def headed(title: str, rest: str, mark: str = ":") -> str:
    """The mark joins them, unless the title has punctuation of its own."""
    if title.endswith((",", ";")):
        return f"{title} {rest}"
    return f"{title} {capital(rest)}" if is_punctuated(title) else f"{title}{mark} {rest}"


def shortened(text: str, limit: int = NAME_LIMIT) -> str:
    """Cut between words, unless the first is too long by itself."""
    if len(text) <= limit:
        return text
    whole_words = text[: limit + 1].rsplit(maxsplit=1)[:1] if not text[limit].isspace() else [text[:limit]]
    return "".join(whole_words)[:limit].rstrip()


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def some(number: int, noun: str) -> str:
    return f"a {noun}" if number == 1 else counted(number, noun)


def called(foe: Foe) -> str:
    if foe.kind in ("villain", "device"):
        return foe.name
    if foe.breed and foe.breed.number in ORDINALS:
        return f"the {ORDINALS[foe.breed.number]} {foe.breed.name}"
    return f"the {foe.name}"


def in_person(foe: Foe) -> str:
    """Whom a boarder fights."""
    return f"the crew of {called(foe)}" if foe.kind == "ship" else called(foe)


def band_of(foe: Foe, among: Iterable[Foe]) -> list[Foe]:
    """Toughs of one breed stand together, and anyone else alone."""
    breed = foe.breed and foe.breed.name
    return [each for each in among if each.id == foe.id or (breed and each.breed and each.breed.name == breed)]


def bands(foes: Iterable[Foe]) -> list[str]:
    """Toughs of one breed go by one name."""
    found: dict[str, list[Foe]] = {}
    for foe in foes:
        found.setdefault(foe.breed.name if foe.breed else foe.name, []).append(foe)
    return [
        f"the {first.breed.plural}" if first.breed and others else called(first) for first, *others in found.values()
    ]


def company(foes: Iterable[Foe]) -> str:
    return listed(bands(foes))


def armed_with(weapon: Weapon) -> str:
    return ARMS.get(weapon, f"a {WEAPONS[weapon].name}")


def shot(weapon: Weapon, wielder: Build) -> dict[str, str]:
    """For the blanks in the wording of a hit or a miss."""
    article, noun = ("a", "claw") if weapon == "unarmed" and wielder.copies("claws") else SHOTS[weapon]
    return {"shot": f"{article} {noun}", "the_shot": f"the {noun}", "weapon": WEAPONS[weapon].name}


def ranks(build: Build) -> list[str]:
    return [f"{ability.title()} {rating}" for ability, rating in build.abilities.items() if rating]


def traits(build: Build) -> list[str]:
    return [*ranks(build), *map(virtues.title, build.virtues)]


def earned(sheet: CowboySheet) -> str:
    return f"{counted(sheet.earned, 'point')} from earlier evenings" if sheet.earned else ""


# The log keeps only what people gave. These stand in for what they left blank.


def scene_title(given: str) -> str:
    return given or "On the range"


def era(given: str) -> str:
    return given or "Now"


def burden(given: str) -> str:
    return given or "something"


def stash(given: str) -> str:
    return given or "Something useful"
