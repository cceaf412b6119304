"""gonzo export"""

import sys
from pathlib import Path

import click

from gonzo_table.cli import database
from gonzo_table.cli.saving import new_file
from gonzo_table.kit.plain import plain
from gonzo_table.table import archive
from gonzo_table.table.model import keys


@click.command("export")
@click.argument("code")
@database.option
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="By default standard output, or CODE.jsonl if that is a terminal.",
)
def command(code: str, db: str, output: Path | None) -> None:
    """Write a whole table, secrets and all, as an archive."""
    with database.opened(db, create=False) as store:
        history = database.history_at(store, code)
    code = keys.read_code(code) or code
    content = archive.write(code, history)
    if str(output) == "-" or (output is None and not sys.stdout.isatty()):
        click.echo(content, nl=False)
        return
    output = output or Path()
    path = output / f"{code}.jsonl" if output.is_dir() else output
    with new_file(path) as draft:
        draft.write_bytes(content)
    click.echo(plain(f"Table {code} is in {path}. It holds every seat’s secrets."))
