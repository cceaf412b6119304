"""Arguments that several commands take."""

import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import click

from gonzo_table.kit import AnyGame
from gonzo_table.kit.files import FILE_BYTES, PACK, unknown
from gonzo_table.table import installed, packs
from gonzo_table.table.installed import named

USUAL_PORT = 8000

pace_option = click.option(
    "--pace", type=click.FloatRange(0, 10), default=1, help="How long bots pause for reading: 0 is not at all."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


class GameName(click.ParamType[AnyGame]):
    name = "game"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> AnyGame:
        return named(installed.games(), value) or self.fail(
            unknown(value, "a game here", installed.games()), param, ctx
        )


def web_address(_: click.Context, __: click.Parameter, url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        if not url or (whole and not re.search(r"[\s?#@]", url)):
            return url.rstrip("/")
    raise click.BadParameter("give a whole address, such as https://example.org/table")


def read_file(path: str | Path, most: int = FILE_BYTES) -> bytes:
    """One byte past the limit is enough to know that a file is over it."""
    with click.open_file(str(path), "rb") as file:
        content: bytes = file.read(most + 1)
        return content


def read_pack(path: str | Path, game: AnyGame | None = None) -> tuple[AnyGame, packs.Checked]:
    """For this game, or else for the one that it names."""
    games, source = installed.games(), read_file(path, PACK.bytes)
    if game:
        return game, packs.check_for(game, games, source)
    document = packs.parsed(source)
    found = packs.game_of(games, document)
    return found, packs.check(found, document)
