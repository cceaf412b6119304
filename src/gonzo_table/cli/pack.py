"""gonzo pack"""

from pathlib import Path

import click

from gonzo_table.cli.arguments import GameName
from gonzo_table.kit import AnyGame
from gonzo_table.kit.files import lookup, unknown
from gonzo_table.kit.packs.layout import merged
from gonzo_table.table import packs

EVERYTHING = "all"


@click.command("pack")
@click.argument("game", type=GameName())
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--output", "-o", type=click.Path(path_type=Path), help="A new file. Otherwise the pack is printed.")
def command(game: AnyGame, names: tuple[str, ...], output: Path | None) -> None:
    """Save built-in material as a pack to start from. With no NAME, list what there is. "all" is all of it."""
    samples = packs.support(game).samples(game.content)
    if not names:
        for each in samples:
            click.echo(f"{each.section}: {each.title}{' (an outline)' * each.outline}")
        return
    documents = {each.title: each.document for each in reversed(samples)} | {EVERYTHING: packs.everything(game)}
    chosen = []
    for name in names:
        if not (title := lookup(name, documents) or lookup(f"the {name}", documents)):
            raise click.ClickException(unknown(name, "built in", documents, f"For a list, run: gonzo pack {game.id}"))
        chosen.append(documents[title])
    with click.open_file(str(output or "-"), "xb" if output else "wb") as file:
        file.write(packs.written(game, merged(chosen) | {"pack": chosen[0]["pack"]}).encode())
