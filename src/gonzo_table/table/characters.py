"""Character files, for whichever game they name."""

from collections.abc import Mapping
from typing import Any

import tomli_w

from gonzo_table.game import AnyGame, Refusal
from gonzo_table.game.files import Report, lookup, plain_key, read_toml, unknown


def check(games: Mapping[str, AnyGame], source: bytes | str) -> tuple[AnyGame | None, Report]:
    try:
        document = read_toml(source)
    except Refusal as refusal:
        return None, Report("", [refusal.message])
    key = lookup("game", document)
    if key is None:
        lines = " or ".join(f'game = "{id}"' for id in games)
        return None, Report("", [f"game is missing. Add a line at the top: {lines}."])
    if game := named(games, str(document[key])):
        return game, game.read_sheet(document)
    return None, Report("", [unknown(str(document[key]), "a game here", games)])


def check_for(game: AnyGame, games: Mapping[str, AnyGame], source: bytes | str) -> Report:
    found, report = check(games, source)
    if found in (None, game):
        return report
    return Report(report.name, [f"That file is for {found and found.title}, and this is {game.title}."])


def written(game: AnyGame, document: Mapping[str, Any]) -> str:
    return tomli_w.dumps({"game": game.id, **document})


def named(games: Mapping[str, AnyGame], typed: str) -> AnyGame | None:
    """By its id, its title, or any part of its title that has the id in it."""
    key = plain_key(typed.casefold().replace("versus", "vs"))
    return next((game for game in games.values() if game.id in key and key in plain_key(game.rulebook.title)), None)
