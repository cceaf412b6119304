"""Sharing evenings out among the cores. Each has its own seed, so the number of cores changes nothing."""

import signal
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from multiprocessing import Pool
from typing import Any

from rich.console import Console
from rich.progress import Progress

from gonzo_table.cli.simulate.results import Result
from gonzo_table.kit import AnyGame, Tally
from gonzo_table.table import installed
from gonzo_table.table.simulation import Setup, Simulation

BATCH = 25


def run(game: AnyGame, setups: Mapping[str, Setup], games: int, seed: int, jobs: int) -> list[Result]:
    seeds = [[f"{seed}/{nth}" for nth in range(first, min(games, first + BATCH))] for first in range(0, games, BATCH)]
    results, console = [], Console(stderr=True)
    with (
        _mapper(min(jobs, len(seeds))) as each,
        Progress(console=console, transient=True, disable=not console.is_terminal) as progress,
    ):
        bar = progress.add_task("Playing", total=games * len(setups))
        for label, setup in setups.items():
            tallies: list[Tally] = []
            for batch in each(_play, [(game.id, setup, some) for some in seeds]):
                tallies += batch
                progress.advance(bar, len(batch))
            results.append(Result(label, setup, tallies))
    return results


@contextmanager
def _mapper(jobs: int) -> Iterator[Any]:
    if jobs == 1:
        yield map
        return
    # Ctrl-C is the parent's to answer, or each worker would print a traceback.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield pool.imap


def _play(order: tuple[str, Setup, list[str]]) -> list[Tally]:
    game, setup, seeds = order
    return list(map(Simulation(installed.games()[game], setup).play, seeds))
