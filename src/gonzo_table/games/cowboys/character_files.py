"""A cowboy as a character file."""

from collections.abc import Mapping
from typing import Any

from msgspec import to_builtins

from gonzo_table.kit.files import Fields, Report, lookup, unknown
from gonzo_table.kit.values import NAME_LIMIT, TEXT_LIMIT

from . import virtues
from .content import Content
from .equipment import WEAPONS
from .names import TIES
from .rules import points
from .rules.cowboys import USUAL_WEAPON, WriteCowboy
from .ruleset import STANDARD
from .sheet import ABILITIES, Ranks, Tie, Weapon
from .view import View

FIELDS = ("game", "name", "looks", "personality", "weapon", "earned", "tie", "tie_kind", "virtues", "abilities")
WEAPON_NAMES: dict[str, Weapon] = {
    name: weapon for weapon, kind in WEAPONS.items() for name in (weapon, kind.name) if weapon != "unarmed"
}


def read(document: Mapping[str, Any], content: Content) -> Report:
    errors: list[str] = []
    file = Fields(document, FIELDS, errors)
    ranks = file.table("abilities", ABILITIES)
    typed_weapon = file.text("weapon", NAME_LIMIT) or USUAL_WEAPON
    weapon = lookup(typed_weapon, WEAPON_NAMES)
    if weapon is None:
        errors.append(unknown(typed_weapon, "a weapon", dict.fromkeys(WEAPON_NAMES.values())))
    move = WriteCowboy(
        file.text("name", NAME_LIMIT, required=True),
        file.text("looks", TEXT_LIMIT),
        file.text("personality", TEXT_LIMIT),
        Ranks(*(ranks.number(ability, 0, 99) for ability in ABILITIES)),
        tuple(file.texts("virtues", 2 * NAME_LIMIT)),
        WEAPON_NAMES[weapon or USUAL_WEAPON],
        file.number("earned", 0, 99),
    )
    move = move.tied(_tie(file))
    sheet, faults = move.read()
    appraisal = points.appraise(sheet, STANDARD)
    errors += [fault.message for fault in faults]
    # A table has its own ruleset, so it is the one to judge whether a cowboy that reads well is legal.
    brought = None if errors else WriteCowboy.of(sheet)
    errors += [fault.message for fault in appraisal.faults]
    figures = {
        "points_left": appraisal.points_left,
        "health": appraisal.health,
        "abilities": sheet.build.abilities,
        "unarmed_damage": STANDARD.damage["unarmed"] + sheet.build.copies("claws"),
        "virtues": [virtues.title(each) for each in sheet.build.virtues],
        **({"tie": sheet.tie.name, "tie_kind": sheet.tie.kind} if sheet.tie else {}),
    }
    return Report(move.name, errors, appraisal.warnings, figures, brought)


def _tie(file: Fields) -> Tie | None:
    name, typed = file.text("tie", NAME_LIMIT), file.text("tie_kind", NAME_LIMIT)
    kind = next((kind for kind in TIES if lookup(typed or "rival", [kind])), None)
    if kind is None:
        file.errors.append(unknown(typed, "a kind of tie", map(str.lower, TIES.values())))
    elif typed and not name:
        file.fault("tie", 'is missing. Add a line with their name: tie = "…"')
    return Tie(kind, name) if kind and name else None


def write(view: View) -> dict[str, Any] | None:
    if not view.cowboy:
        return None
    document = to_builtins(WriteCowboy.of(view.cowboy.sheet))
    return {field: document[field] for field in FIELDS if field in document}
