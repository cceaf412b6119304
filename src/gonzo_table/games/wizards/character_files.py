"""A hero as a character file."""

from collections.abc import Mapping
from typing import Any

from gonzo_table.kit.files import Fields, Report
from gonzo_table.kit.values import NAME_LIMIT, TEXT_LIMIT

from .content import Content
from .rules.heroes import TRAIT_COUNT, WriteHero
from .view import View


def read(document: Mapping[str, Any], content: Content) -> Report:
    errors: list[str] = []
    file = Fields(document, ("game", "name", "want", "traits"), errors)
    name, want = file.text("name", NAME_LIMIT, required=True), file.text("want", TEXT_LIMIT, required=True)
    faults = len(errors)
    traits = file.texts("traits", NAME_LIMIT)
    if len(traits) != TRAIT_COUNT and len(errors) == faults:
        file.fault("traits", f'has {len(traits)}, and a hero needs five (W1): traits = ["One", "Two", …]')
    brought = None if errors else WriteHero(name, want, tuple(traits))
    return Report(name, errors, figures={"want": want, "traits": traits}, move=brought)


def write(view: View) -> dict[str, Any] | None:
    hero = view.hero
    return {"name": hero.name, "want": hero.want, "traits": [trait.name for trait in hero.traits]} if hero else None
