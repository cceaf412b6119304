"""gonzo check"""

import json

import click

from gonzo_table.cli.arguments import read_file
from gonzo_table.kit import AnyGame, Refusal
from gonzo_table.kit.files import PACK, SMALL, Report
from gonzo_table.kit.plain import plain
from gonzo_table.table import characters, installed, packs

TOO_LARGE = f"The file is over the limit of {PACK.size} for a pack, and {SMALL.size} for a character."


def checked(path: str) -> tuple[AnyGame | None, Report]:
    try:
        return characters.check(installed.games(), read_file(path))
    except OSError as error:
        return None, Report("", [f"{error.strerror}."])


def _either(path: str) -> tuple[AnyGame | None, Report, bool]:
    """The report on a character file or a pack, and whether it is a pack."""
    games, pack = installed.games(), False
    try:
        source = read_file(path, PACK.bytes)
        if len(source) > PACK.bytes:
            return None, Report("", [TOO_LARGE]), False
        if not (pack := packs.is_a_pack(games, document := packs.parsed(source))):
            return *characters.check(games, source), False
        game = packs.game_of(games, document)
    except (OSError, Refusal) as error:
        return None, Report("", [error.message if isinstance(error, Refusal) else f"{error.strerror}."]), pack
    found = packs.check(game, document)
    return game, Report(found.name, found.errors, found.warnings, packs.contents(game, found.draft)), True


@click.command("check")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each file.")
def command(files: tuple[str, ...], as_json: bool) -> int:
    """Check character files and packs. Exits with 1 if any has an error."""
    all_legal = True
    for path in files:
        game, report, pack = _either(path)
        all_legal &= not report.errors
        if as_json:
            verdict = {
                "ok": not report.errors,
                "name": report.name,
                "errors": report.errors,
                "warnings": report.warnings,
            }
            what = {"file": path, "game": game and game.id, **({"kind": "pack"} if pack else {})}
            click.echo(json.dumps({**what, **verdict, **report.figures}))
            continue
        figures = [
            f", {key.replace('_', ' ')} {value}" for key, value in report.figures.items() if isinstance(value, int)
        ]
        good, bad = ("is ready to play", "cannot be played yet") if pack else ("is legal", "is not legal")
        verdict_told = bad if report.errors else f"{good}{''.join(figures)}"
        click.echo(plain(f"{path}: {report.name or 'this'} {verdict_told}."))
        for kind, messages in (("error", report.errors), ("warning", report.warnings)):
            for message in messages:
                click.echo(plain(f"  {kind}: {message}"))
    return int(not all_legal)
