"""Win rates by party size and setting, as the tables of docs/lab.md, and evenings a second on one core.

It is also the full sweep: a refused bot or a deadlock in any evening stops it, with that evening's seed.
"""

import os
import time

import click

from gonzo_table.cli.simulate.running import run
from gonzo_table.table import installed
from gonzo_table.table.simulation import Setup, Simulation

SIZES = range(1, 7)
LEVELS = ("easy", "normal", "turbo", "vampire")
HABITS = ("ruthless", "careless", "no-chase", "risk-1", "risk-2", "risk-3", "risk-4")
ROWS = {
    "wizards": {
        **{f"`{level}`": ("casual", {"edition": 2, "difficulty": level}) for level in LEVELS},
        "`normal`, short": ("casual", {"edition": 2, "length": "short"}),
        **{f"`normal`, `{style}` bots": (style, {"edition": 2}) for style in HABITS},
        **{f"First edition, `{level}`": ("casual", {"difficulty": level}) for level in LEVELS},
        "First edition, `normal`, `ruthless` bots": ("ruthless", {}),
    },
    "cowboys": {
        "Standard ruleset": ("casual", {"edition": 2}),
        "`gunslinger` bots": ("gunslinger", {"edition": 2}),
        "`time.ticks=5`": ("casual", {"edition": 2, "ruleset": {"time": {"ticks": 5}}}),
        "First edition": ("casual", {}),
    },
}


@click.command(help=__doc__)
@click.argument("ids", nargs=-1, type=click.Choice(list(ROWS)))
@click.option("--games", default=700, show_default=True, help="Evenings for each cell.")
def main(ids, games):
    for id in ids or ROWS:
        game, rows = installed.games()[id], ROWS[id]
        print(f"\n| {game.title} | {' | '.join(map(str, SIZES))} |\n|---|{'--:|' * len(SIZES)}")
        for label, (bots, settings) in rows.items():
            results = run(game, {str(size): Setup(size, bots, settings) for size in SIZES}, games, 0, os.cpu_count())
            print(f"| {label} |", *(f"{result.figures()['win_rate']:.0%} |" for result in results), flush=True)
        print("| Evenings a CPU second |", *(f"{speed(game, size):.0f} |" for size in SIZES))
        print(f"\n{games * len(rows) * len(SIZES):,} evenings ended.", flush=True)


def speed(game, size, evenings=200):
    simulation, began = Simulation(game, Setup(size, "casual", game.settings_for_people)), time.process_time()
    for seed in range(evenings):
        simulation.play(str(seed))
    return evenings / (time.process_time() - began)


if __name__ == "__main__":
    main()
