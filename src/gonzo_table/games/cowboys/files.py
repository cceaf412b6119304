"""A cowboy as a character file."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from msgspec import to_builtins

from gonzo_table.games.cowboys import builder, virtues
from gonzo_table.games.cowboys.moves import Ranks, WriteCowboy
from gonzo_table.games.cowboys.rules.posse import drafted
from gonzo_table.games.cowboys.ruleset import STANDARD, Ruleset
from gonzo_table.games.cowboys.sheet import ABILITIES, WEAPONS, CowboySheet, Weapon
from gonzo_table.kit.files import Fields, Report, lookup, unknown
from gonzo_table.kit.values import NAME_LIMIT, TEXT_LIMIT

if TYPE_CHECKING:
    from gonzo_table.games.cowboys.view import View

FIELDS = ("game", "name", "looks", "personality", "weapon", "earned", "virtues", "abilities")
WEAPON_NAMES: dict[str, Weapon] = {
    name: weapon for weapon, arm in WEAPONS.items() for name in (weapon, arm.name) if weapon != "unarmed"
}


def read_sheet(document: Mapping[str, Any], ruleset: Ruleset = STANDARD) -> Report:
    errors: list[str] = []
    file = Fields(document, FIELDS, errors)
    ranks = file.table("abilities", ABILITIES)
    typed_weapon = file.text("weapon", NAME_LIMIT) or "melee"
    weapon = lookup(typed_weapon, WEAPON_NAMES)
    if weapon is None:
        errors.append(unknown(typed_weapon, "a weapon", dict.fromkeys(WEAPON_NAMES.values())))
    move = WriteCowboy(
        file.text("name", NAME_LIMIT, required=True),
        file.text("looks", TEXT_LIMIT),
        file.text("personality", TEXT_LIMIT),
        Ranks(*(ranks.number(ability, 0, 99) for ability in ABILITIES)),
        tuple(file.texts("virtues", 2 * NAME_LIMIT)),
        WEAPON_NAMES[weapon or "melee"],
        file.number("earned", 0, 99),
    )
    sheet, faults = drafted(move, move.earned)
    appraisal = builder.appraise(sheet, ruleset)
    errors += [fault.message for fault in faults]
    # A table has its own ruleset, so it is the one to judge whether a cowboy that reads well is legal.
    brought = None if errors else as_move(sheet)
    errors += [fault.message for fault in appraisal.faults]
    figures = {
        "points_left": appraisal.points_left,
        "health": appraisal.health,
        "abilities": sheet.build.abilities,
        "unarmed_damage": ruleset.damage["unarmed"] + sheet.build.copies("claws"),
        "virtues": [virtues.title(each) for each in sheet.build.virtues],
    }
    return Report(move.name, errors, appraisal.warnings, figures, brought)


def write_sheet(view: "View") -> dict[str, Any] | None:
    if not view.cowboy:
        return None
    document = to_builtins(as_move(view.cowboy.sheet))
    return {field: document[field] for field in FIELDS if field in document}


def as_move(sheet: CowboySheet) -> WriteCowboy:
    ranks = Ranks(*(sheet.build.abilities[ability] for ability in ABILITIES))
    listed = tuple(map(virtues.title, sheet.build.virtues))
    return WriteCowboy(sheet.name, sheet.looks, sheet.personality, ranks, listed, sheet.weapon, sheet.earned)
