"""gonzo simulate"""

import json
import os
from pathlib import Path

import click

from gonzo_table.cli.arguments import GameName, json_option, read_pack
from gonzo_table.cli.simulate import report, setups
from gonzo_table.cli.simulate.running import run
from gonzo_table.kit import AnyGame, Line, Refusal
from gonzo_table.kit.packs.layout import Document
from gonzo_table.table.simulation import Setup, Simulation

OUTPUT = click.Path(dir_okay=False, writable=True, path_type=Path)


def _with_pack(game: AnyGame | None, path: str) -> tuple[AnyGame, Document]:
    try:
        game, checked = read_pack(path, game)
        return game, checked.playable()
    except Refusal as refusal:
        raise click.ClickException(f"{path}: {refusal.message}") from refusal


@click.command("simulate")
@click.argument("game", type=GameName(), required=False)
@click.option("--players", type=int, default=3, show_default=True, help="Heroes or cowboys, not counting a GM.")
@click.option("--games", type=click.IntRange(1, 1_000_000), default=1000, show_default=True, help="Evenings to play.")
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same figures.")
@click.option(
    "--set", "changes", multiple=True, metavar="KEY=VALUE",
    help="A setting (difficulty=turbo), a ruleset number (time.ticks=5) or bots=ruthless. Repeatable.",
)  # fmt: skip
@click.option("--pack", metavar="FILE", help="A pack to play, in the second edition. It names the GAME, if you do not.")
@click.option("--ruleset", metavar="FILE", help="A ruleset override.")
@click.option(
    "--versus", multiple=True, metavar="FILE_OR_KEY=VALUE",
    help="Play the same seeds with another ruleset file or one more change, side by side. Repeatable.",
)  # fmt: skip
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes to use. By default, one for each core.")
@json_option
@click.option("--csv", "csv_path", type=OUTPUT, metavar="FILE", help="Write a row for each evening.")
@click.option("--html", "html_path", type=OUTPUT, metavar="FILE", help="Write a report with charts.")
@click.option("--tell", is_flag=True, help="Play one evening, and print its story in place of any figures.")
def command(
    game: AnyGame | None,
    players: int,
    games: int,
    seed: int,
    changes: tuple[str, ...],
    pack: str | None,
    ruleset: str | None,
    versus: tuple[str, ...],
    jobs: int | None,
    as_json: bool,
    csv_path: Path | None,
    html_path: Path | None,
    tell: bool,
) -> None:
    """Have bots play whole evenings, and report how they went."""
    game, finished = _with_pack(game, pack) if pack else (game, None)
    if not game:
        raise click.UsageError("Missing argument 'GAME'.")
    plain = Setup(players, game.bots.styles[0], game.settings_for_people if finished else {}, finished)
    compared = setups.compared(game, plain, ruleset, changes, versus)
    if tell:
        story: list[Line] = []
        Simulation(game, next(iter(compared.values()))).play(f"{seed}/0", story)
        return report.tell(story)
    for path in filter(None, (csv_path, html_path)):
        # Better to hear of a bad path now than after the wait.
        path.touch()
    results = run(game, compared, games, seed, jobs or os.cpu_count() or 1)
    if csv_path:
        report.write_csv(csv_path, results)
    if html_path:
        html_path.write_text(report.html(game, results, seed), encoding="utf-8")
    if as_json:
        first, *others = (result.figures() for result in results)
        return click.echo(json.dumps({"game": game.id, "seed": seed, **first, "versus": others}))
    return report.show(game, results, seed)
