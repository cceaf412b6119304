"""Arguments that several commands take."""

from pathlib import Path

import click

from gonzo_table.game import AnyGame
from gonzo_table.game.files import FILE_BYTES, unknown
from gonzo_table.games import GAMES
from gonzo_table.table.characters import named

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


class GameName(click.ParamType[AnyGame]):
    name = "game"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> AnyGame:
        return named(GAMES, value) or self.fail(unknown(value, "a game here", GAMES), param, ctx)


def read_file(path: str | Path, most: int = FILE_BYTES) -> bytes:
    """One byte past the limit is enough to know that a file is over it."""
    with click.open_file(str(path), "rb") as file:
        content: bytes = file.read(most + 1)
        return content
