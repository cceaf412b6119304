"""The folder of packs that an operator offers."""

from pathlib import Path

import click

from gonzo_table.cli.arguments import read_pack
from gonzo_table.kit import Refusal, require
from gonzo_table.kit.packs.layout import Document
from gonzo_table.kit.plain import plain


def stocked(folder: Path) -> dict[str, dict[str, Document]]:
    """By game and name. One that cannot be played is left out, so that it does not keep the server from starting."""
    shelf: dict[str, dict[str, Document]] = {}
    for path in sorted(folder.iterdir()):
        if path.suffix.lower() != ".toml" or path.name.startswith("."):
            continue
        try:
            game, checked = read_pack(path)
            ours = shelf.setdefault(game.id, {})
            require(checked.name not in ours, f"Another pack here is also called “{checked.name}”.")
            ours[checked.name] = checked.playable()
        except (Refusal, OSError) as error:
            why = error.message.partition("\n")[0] if isinstance(error, Refusal) else f"{error.strerror}."
            click.echo(plain(f"{path} is left out. {why}"), err=True)
    return shelf
