"""Character files, for whichever game they name."""

from collections.abc import Mapping
from typing import Any

import tomli_w

from gonzo_table.kit import AnyGame, Refusal
from gonzo_table.kit.files import Report, lookup, read_toml, unknown
from gonzo_table.table.installed import named


def check(games: Mapping[str, AnyGame], source: bytes | str) -> tuple[AnyGame | None, Report]:
    try:
        document = read_toml(source)
    except Refusal as refusal:
        return None, Report("", [refusal.message])
    if lookup("pack", document):
        return None, Report("", ["That is a pack, and not a character file. The host brings a pack in the lobby."])
    key = lookup("game", document)
    if key is None:
        lines = " or ".join(f'game = "{id}"' for id in games)
        return None, Report("", [f"game is missing. Add a line at the top: {lines}."])
    if game := named(games, str(document[key])):
        files = game.character_files
        return game, files.read(document, game.content) if files else Report("", ["This game has no character files."])
    return None, Report("", [unknown(str(document[key]), "a game here", games)])


def check_for(game: AnyGame, games: Mapping[str, AnyGame], source: bytes | str) -> Report:
    found, report = check(games, source)
    if found in (None, game):
        return report
    return Report(report.name, [f"That file is for {found and found.title}, and this is {game.title}."])


def document_of(game: AnyGame, view: Any) -> Mapping[str, Any] | None:
    return game.character_files.write(view) if game.character_files else None


def written(game: AnyGame, document: Mapping[str, Any]) -> str:
    return tomli_w.dumps({"game": game.id, **document})
