"""gonzo check"""

import json

import click

from gonzo_table.cli.arguments import read_file
from gonzo_table.kit import AnyGame
from gonzo_table.kit.files import Report
from gonzo_table.kit.plain import plain
from gonzo_table.table import characters, installed


def checked(path: str) -> tuple[AnyGame | None, Report]:
    try:
        return characters.check(installed.games(), read_file(path))
    except OSError as error:
        return None, Report("", [f"{error.strerror}."])


@click.command("check")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each file.")
def command(files: tuple[str, ...], as_json: bool) -> int:
    """Check character files. Exits with 1 if any is illegal."""
    all_legal = True
    for path in files:
        game, report = checked(path)
        all_legal &= not report.errors
        if as_json:
            verdict = {
                "ok": not report.errors,
                "name": report.name,
                "errors": report.errors,
                "warnings": report.warnings,
            }
            click.echo(json.dumps({"file": path, "game": game and game.id, **verdict, **report.figures}))
            continue
        figures = [
            f", {key.replace('_', ' ')} {value}" for key, value in report.figures.items() if isinstance(value, int)
        ]
        verdict_told = "is not legal" if report.errors else f"is legal{''.join(figures)}"
        click.echo(plain(f"{path}: {report.name or 'this'} {verdict_told}."))
        for kind, messages in (("error", report.errors), ("warning", report.warnings)):
            for message in messages:
                click.echo(plain(f"  {kind}: {message}"))
    return int(not all_legal)
