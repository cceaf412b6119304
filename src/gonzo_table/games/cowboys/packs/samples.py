"""The built-in material as packs to start from, with names where it has ids."""

from collections.abc import Iterator
from typing import Any

from msgspec import to_builtins

from gonzo_table.kit.packs import Sample
from gonzo_table.kit.packs.gaps import without_blanks
from gonzo_table.kit.packs.layout import Document, entries
from gonzo_table.kit.wording import capital

from ..content import Content
from ..content.material import Beast
from ..rules.adventures import SHAPES
from .layout import LAYOUT


def samples(content: Content) -> list[Sample]:
    outlines = [
        Sample("adventures", SHAPES[each["shape"]], "", {"pack": each["title"], "adventures": [each]}, outline=True)
        for each in content.outlines["adventures"]
    ]
    return [*outlines, *_ready_made(content)]


def _ready_made(content: Content) -> Iterator[Sample]:
    material = content.built_in

    def sample(section: str, title: str, about: str, value: object, *enemies: Beast) -> Sample:
        document = {"pack": capital(title), "enemies": enemies} | {section: value if section == "ties" else [value]}
        return Sample(section, capital(title), about, _as_written(without_blanks(to_builtins(document)), content))

    of_eras = {each.id for era in material.eras for each in era.enemies}
    for adventure in material.adventures.values():
        used = dict.fromkeys([adventure.villain, *_foes({"adventures": [to_builtins(adventure)]})])
        own = (content.second_bestiary[id] for id in used if id not in of_eras)
        about = f"{SHAPES[adventure.shape or 'raid']}, against {adventure.tyrant}."
        yield sample("adventures", adventure.title, about, adventure, *own)
    for beast in content.second_bestiary.values():
        if beast.id not in of_eras and beast != content.gaps.villain:
            yield sample("enemies", beast.name, beast.about, beast)
    yield from (sample("eras", each.name, each.about, each) for each in material.eras)
    yield from (sample("plots", each.titles[0], f"{SHAPES[each.shape]}.", each) for each in material.plots)
    yield from (sample("cowboys", each.name, each.looks, each) for each in material.cowboys)
    yield from (sample("sidekicks", each.name, each.quirk, each) for each in material.sidekicks)
    yield sample("ties", "Ties", "The parts that a cowboy’s tie can play.", material.ties)


def _foes(document: Document) -> Iterator[str]:
    return (foe for _, _, entry in entries(LAYOUT, document) for foe in entry.get("foes", ()))


def _as_written(document: Any, content: Content) -> Document:
    def name(id: str) -> str:
        return content.second_bestiary[id].name if id in content.second_bestiary else id

    for _, part, entry in entries(LAYOUT, document):
        for key in ("id", "villain"):
            entry.pop(key, None)
        # A nought is what a number is if it is left out, but for a rating.
        for key in [key for key, each in entry.items() if each == 0 and key != "rating"]:
            del entry[key]
        if "foes" in entry:
            entry["foes"] = [name(id) for id in entry["foes"]]
        if part.noun == "part":
            entry.pop("name", None)
    written: Document = document
    return written
