"""The figures for the odds page: the contest curve, and one cowboy's abilities under each tag."""

from collections.abc import Mapping
from typing import Any

from gonzo_table.games.cowboys import odds, virtues
from gonzo_table.games.cowboys.material import COWBOYS
from gonzo_table.games.cowboys.moves import WriteCowboy
from gonzo_table.games.cowboys.rules.posse import drafted
from gonzo_table.games.cowboys.ruleset import STANDARD
from gonzo_table.games.cowboys.sheet import ABILITIES

EDGES = range(-4, 5)


def charts(asked: Mapping[str, str], brought: WriteCowboy | None) -> Mapping[str, Any]:
    ready = {cowboy.name: cowboy for cowboy in COWBOYS.ready}
    move = brought or ready.get(asked.get("ready", ""), COWBOYS.ready[0])
    sheet, _ = drafted(move, move.earned)
    levels = {str(level): name for level, name in enumerate(odds.DIFFICULTIES)}
    difficulty = int(level) if (level := asked.get("difficulty", "")) in levels else 0
    fears = sheet.build.fears
    return {
        "curve": {edge: odds.chance(edge) for edge in EDGES},
        "ready": list(ready),
        "cowboy": sheet,
        "virtues": [virtues.title(each) for each in sheet.build.virtues],
        "levels": levels,
        "difficulty": difficulty,
        "grid": {
            tag: [odds.alone(sheet.build, each, filter(None, [tag]), difficulty, STANDARD).chance for each in ABILITIES]
            for tag in ("", *fears, *odds.SCENE_TAGS, *odds.CONTEST_TAGS)
        },
        "percent": odds.percent,
    }
