"""Win rates of the second edition of Mutant Space Cowboys, by the shape of the adventure and the size of the posse."""

import json
import os
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from statistics import mean

import click

from gonzo_table.games.cowboys import GAME
from gonzo_table.games.cowboys.rules.adventures import SHAPES
from gonzo_table.kit import Tally
from gonzo_table.table.simulation import Setup, Simulation

SIZES = range(1, 7)


def by_shape(state, events):
    tally = GAME.bots.tally(state, events)
    return Tally(tally.won, state.evening.shape, tally.counts)


def played(size, games, ruleset):
    game = replace(GAME, bots=replace(GAME.bots, tally=by_shape))
    simulation = Simulation(game, Setup(size, "casual", {"edition": 2, "ruleset": ruleset}))
    found = defaultdict(list)
    for tally in map(simulation.play, map(str, range(games))):
        found[tally.ending].append(tally)
    return found


@click.command(help=__doc__)
@click.option("--games", default=1800, show_default=True, help="Evenings for each size, over all six shapes.")
@click.option("--ruleset", default="{}", help="Other house numbers to try, as JSON.")
def main(games, ruleset):
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        sizes = list(pool.map(played, SIZES, [games] * len(SIZES), [json.loads(ruleset)] * len(SIZES)))
    print(f"| Shape | {' | '.join(map(str, SIZES))} | Contests, with four |\n|---|{'--:|' * (len(SIZES) + 1)}")
    for shape, label in SHAPES.items():
        rates = (f"{mean(tally.won for tally in size[shape]):.0%}" for size in sizes)
        print(f"| {label} | {' | '.join(rates)} | {mean(tally.counts['contests'] for tally in sizes[3][shape]):.0f} |")


if __name__ == "__main__":
    main()
