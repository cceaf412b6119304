"""How often casual bots win each evening of a second-edition campaign, and how often the past comes back."""

import os
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import mean

import click

from gonzo_table.kit import Picker
from gonzo_table.table.installed import games
from gonzo_table.table.simulation import HOST, Setup, Simulation

EVENINGS = 6
SEQUELS = {"cowboys": "next_adventure", "wizards": "begin_sequel"}


def campaign(id, seed):
    """For each evening, whether it was won and whether its villain had been met before."""
    game = games()[id]
    simulation = Simulation(game, Setup(3, "casual", {"edition": 2}))
    party, state, picker, found, met = simulation.party, simulation.opening, Picker(Random(seed)), [], set()

    def after(seat, move):
        return game.resolve(state, party, game.decide(state, party, seat, move))[0]

    for _ in range(EVENINGS):
        while game.rules.status(state) != "over":
            seat = game.rules.waiting(state, party)[0]
            state = after(seat, game.suggest(game.rules.view(state, party, seat), picker))
        villain = state.evening.premise.tyrant if id == "cowboys" else state.evening.villain.name
        found.append((state.evening.phase.outcome == "won", villain in met))
        met.add(villain)
        state = after(HOST, game.rules.moves[SEQUELS[id]]())
    return found


@click.command(help=__doc__)
@click.option("--campaigns", default=300, show_default=True)
def main(campaigns):
    print(f"| Evening | {' | '.join(map(str, range(1, EVENINGS + 1)))} |\n|---|{'--:|' * EVENINGS}")
    for id in SEQUELS:
        with ProcessPoolExecutor(os.cpu_count()) as pool:
            evenings = list(zip(*pool.map(campaign, [id] * campaigns, range(campaigns)), strict=True))
        for column, label in enumerate(("won", "against a villain met before")):
            shares = (f"{mean(each[column] for each in evening):.0%}" for evening in evenings)
            print(f"| {games()[id].title}: {label} | {' | '.join(shares)} |")


if __name__ == "__main__":
    main()
