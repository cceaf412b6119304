"""A hero as a character file."""

from collections.abc import Mapping
from typing import Any

from gonzo_table.game.files import Fields, Report
from gonzo_table.game.values import NAME_LIMIT, TEXT_LIMIT
from gonzo_table.games.wizards.moves import WriteHero


def read_sheet(document: Mapping[str, Any]) -> Report:
    errors: list[str] = []
    file = Fields(document, ("game", "name", "want", "traits"), errors)
    name, want = file.text("name", NAME_LIMIT, required=True), file.text("want", TEXT_LIMIT, required=True)
    faults = len(errors)
    traits = file.texts("traits", NAME_LIMIT)
    if len(traits) != 5 and len(errors) == faults:
        file.fault("traits", f'has {len(traits)}, and a hero needs five (W1): traits = ["One", "Two", …]')
    return Report(name, errors, figures={"want": want, "traits": traits}, move=WriteHero(name, want, tuple(traits)))
