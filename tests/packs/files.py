"""Packs for the tests, and tables that have them."""

from pathlib import Path

from gonzo_table.table import packs
from gonzo_table.table.rules import decide
from tests.support.games import GAMES
from tests.support.memory_table import MemoryTable

COWBOYS, WIZARDS = GAMES["cowboys"], GAMES["wizards"]
FROZEN = Path(__file__).parents[1] / "saves/packs-1"
TIME_TRAIN, WEDDING = FROZEN / "time-train.toml", FROZEN / "wedding.toml"


def checked(source, game=COWBOYS):
    if isinstance(source, dict):
        return packs.check(game, {"pack": "Ours", **source})
    return packs.check_for(game, GAMES, source.read_bytes() if isinstance(source, Path) else source)


def adventure(*scenes, **more):
    """Each scene is given as its steps, or whole."""
    whole = [
        {"title": f"Scene {nth}"} | (each if isinstance(each, dict) else {"steps": each})
        for nth, each in enumerate(scenes, 1)
    ]
    return {"adventures": [{"title": "A Tale", "scenes": whole, **more}]}


def fight(*foes, **more):
    return {"type": "fight", "foes": list(foes), **more}


def bring(table, source, seat=1):
    pack = checked(source, table.history.plain_game).playable()
    table.history.append(decide.bring_pack(table.history, seat, pack))
    return table


def table_with(source, game=COWBOYS, roles=("player", "player"), seed=0):
    return bring(MemoryTable(game, roles, seed, edition=2), source)
