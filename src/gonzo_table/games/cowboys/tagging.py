"""The tags that the rules know (C10), and how they are kept apart from whatever a cowboy dreads (V2)."""

import re
from collections.abc import Iterable

from .sheet import VEHICLES

SCENE_TAGS = ("dim", "dark", "smoke", "cover", "vacuum", "suits", *VEHICLES)
# What an idea can make of a scene (C35), each with the prop that comes of it.
CHANGES = {
    "flooded": "the flood",
    "burning": "the flames",
    "frozen": "the ice",
    "barricaded": "the barricade",
    "wrecked": "the wreckage",
    "uproar": "the uproar",
    "smoke": "the smoke",
    "dark": "the dark",
}
# What a contest is, rather than where it happens.
CONTEST_TAGS = ("sight", "jump", "gap", "fly", "chase", "ambush", "unarmed", "melee", "damage", "fall", "hazard")
# The contest is against the vacuum itself. It is in capitals, which no typed tag keeps.
EXPOSURE = "EXPOSURE"
ARTICLE = re.compile(r"^(an?|the) ", re.IGNORECASE)


def fear_tag(subject: str) -> str:
    """The tag that frightens a cowboy, and does nothing to anyone else."""
    return f"fear of {subject}" if subject in SCENE_TAGS or subject in CONTEST_TAGS else subject


def frightens(subject: str, tags: Iterable[str]) -> bool:
    """By its own tag, or by the real thing: "the dark" and "darkness" are both met in a `dark` scene."""
    dreaded = _gist(subject)
    return any(dreaded in tag and _gist(tag) == dreaded for tag in tags)


def _gist(words: str) -> str:
    thing = without_article(words.removeprefix("fear of "))
    return thing.removesuffix("ness").removesuffix("s") or thing


def without_article(typed: str) -> str:
    return ARTICLE.sub("", typed)
