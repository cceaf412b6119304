"""The CPU time of a ruthless bot's move, with the search's cache emptied before every one.

It times every move of whole evenings, and then the largest searches that the rules allow: the opening of a duel
between heroes, five traits a side, with each mix of spent traits and with few or very many free tokens.
"""

import statistics
import time
from dataclasses import replace
from itertools import product
from random import Random

from gonzo_table.games.wizards import GAME
from gonzo_table.games.wizards.odds import search
from gonzo_table.games.wizards.phases import HERO, Conflict, Exchange, Scene, Side
from gonzo_table.games.wizards.records import Trait
from gonzo_table.games.wizards.rules.heroes import TRAIT_COUNT
from gonzo_table.games.wizards.state import Evening, Hero, State
from gonzo_table.kit import Party, Picker, Seat
from gonzo_table.kit.adjusting import HIGHEST
from gonzo_table.table.simulation import Setup, Simulation

PURSES = (0, 2, 5, HIGHEST)


def timed(milliseconds):
    """The game, with bots that note how long each move takes them from cold."""

    def suggest(*question):
        search._best.cache_clear()
        began = time.process_time()
        move = GAME.bots.suggest(*question)
        milliseconds.append(1000 * (time.process_time() - began))
        return move

    return replace(GAME, bots=replace(GAME.bots, suggest=suggest))


def evenings(game):
    for heroes, edition, difficulty, seed in product(range(1, 7), (1, 2), ("normal", "vampire"), range(5)):
        Simulation(game, Setup(heroes, "ruthless", {"edition": edition, "difficulty": difficulty})).play(str(seed))


def duels(game):
    party = Party.of([Seat(seat, "Bot", "player", "ruthless") for seat in (1, 2)], 1)
    conflict = Conflict(1, Scene("duel"), tuple(Side(seat, risk=2, threat=2) for seat in (1, 2)))
    for hands in product(product(range(TRAIT_COUNT + 1), PURSES), repeat=2):
        heroes = {seat: hero(seat, *hand) for seat, hand in enumerate(hands, 1)}
        state = State(Evening(phase=Exchange(conflict, HERO), heroes=heroes, placed=(1, 2)))
        game.suggest(game.rules.view(state, party, 1), Picker(Random(0)), "ruthless")


def hero(seat, backed, free):
    traits = tuple(Trait(f"Trait {index}", int(index < backed)) for index in range(TRAIT_COUNT))
    return Hero(seat, f"Hero {seat}", "To win", traits, free)


def main():
    print("| Moves of | Count | Median ms | Worst ms |\n|---|--:|--:|--:|")
    for trial in (evenings, duels):
        trial(timed(times := []))
        print(f"| {trial.__name__} | {len(times):,} | {statistics.median(times):.2f} | {max(times):.1f} |")


if __name__ == "__main__":
    main()
