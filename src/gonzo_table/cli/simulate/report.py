"""The figures as a table in the terminal, as CSV and as a page of charts."""

import csv
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from gonzo_table.cli.simulate.results import Result
from gonzo_table.kit import AnyGame, Line, Presenter, Value
from gonzo_table.kit.plain import plain
from gonzo_table.web.rendering.renderer import Renderer

BINS = 24


def rows(results: Sequence[Result]) -> Iterator[list[str]]:
    figures = [result.figures() for result in results]
    yield ["Players", *(f"{each['players']} {each['bots']}" for each in figures)]
    yield ["Win rate", *(f"{each['win_rate']:.1%}" for each in figures)]
    yield ["95% interval", *("{:.1%} to {:.1%}".format(*each["interval"]) for each in figures)]
    for ending in dict.fromkeys(ending for each in figures for ending in each["endings"]):
        yield [ending, *(f"{each['endings'].get(ending, 0):.1%}" for each in figures)]
    for name in figures[0]["means"]:
        yield [f"{name.replace('_', ' ').capitalize()} an evening", *(f"{each['means'][name]:.2f}" for each in figures)]


def show(game: AnyGame, results: Sequence[Result], seed: int) -> None:
    click.echo(f"{game.title}: {len(results[0].tallies):,} evenings from seed {seed}")
    table = Table("", box=None)
    for result in results:
        table.add_column(Text(plain(result.label)), justify="right", overflow="fold")
    for row in rows(results):
        table.add_row(*row, style="bold" if row[0] == "Win rate" else "")
    Console().print(table)


def tell(story: Sequence[Line]) -> None:
    for line in story:
        if line.kind != "aside":
            click.echo(
                plain("\n" * (line.kind == "chapter") + line.text + (f"\n    {line.words}" if line.words else ""))
            )


def write_csv(path: Path, results: Sequence[Result]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["setup", "players", "evening", "won", "ending", *results[0].tallies[0].counts])
        for result in results:
            # A label is a file's name, which a spreadsheet must not take for a formula.
            label = f"'{result.label}" if result.label.startswith(("=", "+", "-", "@")) else result.label
            for nth, tally in enumerate(result.tallies):
                writer.writerow(
                    [label, result.setup.players, nth, int(tally.won), tally.ending, *tally.counts.values()]
                )


class Charted(Value):
    label: str
    win_rate: float
    interval: tuple[float, float]
    # How many evenings fell in each bin.
    lengths: list[int]


class ReportPage(Presenter):
    template = "web/pages/simulation.html"
    seed: int
    evenings: int
    rows: list[list[str]]
    setups: list[Charted]
    bin_width: int
    tallest: int


def html(game: AnyGame, results: Sequence[Result], seed: int) -> str:
    width, setups = max(max(result.each("moves")) for result in results) // BINS + 1, []
    for result in results:
        figures, counts = result.figures(), Counter(moves // width for moves in result.each("moves"))
        setups.append(Charted(result.label, figures["win_rate"], figures["interval"], [counts[n] for n in range(BINS)]))
    tallest = max(max(each.lengths) for each in setups)
    page = ReportPage(seed, len(results[0].tallies), list(rows(results)), setups, width, tallest)
    return Renderer({game.id: game}).render(game, page)
