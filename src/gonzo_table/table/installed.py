"""The games that are installed beside this server."""

import logging
from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points

from gonzo_table.kit import AnyGame, Game, require
from gonzo_table.kit.files import plain_key

log = logging.getLogger(__name__)

GROUP = "gonzo_table.games"


@cache
def games() -> Mapping[str, AnyGame]:
    """By id. One that will not load is reported once and left out, so that the others can still be played."""
    found: list[AnyGame] = []
    for entry in entry_points(group=GROUP):
        try:
            game = entry.load()
            if not isinstance(game, Game) or game.id != entry.name:
                raise TypeError(f"{entry.value} is not a Game with that id")
            found.append(game)
        except Exception as error:  # noqa: BLE001 - another package's code may fail in any way
            log.error("The game “%s” cannot be loaded. %s: %s", entry.name, type(error).__name__, error)
    require(found, "No game is installed. Install Gonzo Table with pip, or run make run.", code="not_found")
    return {game.id: game for game in sorted(found, key=lambda game: (game.position, game.id))}


def named(games: Mapping[str, AnyGame], typed: str) -> AnyGame | None:
    """By its id, its title, or any part of its title that has the id in it."""
    key = plain_key(typed.casefold().replace("versus", "vs"))

    def fits(game: AnyGame) -> bool:
        id, title = plain_key(game.id), plain_key(game.rulebook.title)
        return key in (id, title) or (id in key and key in title)

    return next(filter(fits, games.values()), None)
