"""What a move would come to, for a form that shows it as it is filled in."""

from collections.abc import Mapping
from typing import Any

from gonzo_table.games.cowboys import moves as m
from gonzo_table.games.cowboys import odds
from gonzo_table.games.cowboys import state as s
from gonzo_table.games.cowboys.estimate import estimate
from gonzo_table.games.cowboys.rules import posse
from gonzo_table.games.cowboys.sheet import ABILITIES
from gonzo_table.games.cowboys.view import View
from gonzo_table.kit import Picker

# The situations that the builder shows odds for, where they differ from the plain ones.
SITUATIONS = {
    "pistols": {"in the dark": ("dark",)},
    "pilot": {"in the ship": ("spacecraft",)},
    "stunts": {"leaping": ("jump",)},
    "brawl": {"unarmed": ("unarmed",), "armed": ("melee",)},
    "survival": {"when shot": ("damage",), "in an ambush": ("ambush",)},
}


def preview(view: View, move: m.Move, picker: Picker) -> Mapping[str, Any]:
    evening = view.evening
    if isinstance(move, m.StartFight) and view.running and isinstance(evening.phase, s.Scene):
        return {"estimate": estimate(evening, view.party, move.foes, move.opening, picker)}
    if not isinstance(move, m.WriteCowboy):
        return {}
    sheet, appraisal = posse.judge(evening, view.seat, move)
    fears = {f"near {fear}": (fear,) for fear in sheet.build.fears}
    chances = {}
    for ability in ABILITIES:
        situations = {"": (), **SITUATIONS[ability], **dict(list(fears.items())[:1])}
        edges = {
            label: odds.alone(sheet.build, ability, tags, 0, evening.ruleset).edge for label, tags in situations.items()
        }
        chances[ability] = {label: edge for label, edge in edges.items() if not label or edge != edges[""]}
    return {"sheet": sheet, "appraisal": appraisal, "edges": chances, "listed": move.virtues}
