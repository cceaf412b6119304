"""How long an evening of Muscle Wizards is, and how much of a third one its readers have met before.

Four people follow the suggestions. A line is the same as another if they differ only in names and figures.
"""

import re
import statistics
from random import Random

import click

from gonzo_table.games.wizards import GAME
from gonzo_table.games.wizards.records import ELEMENTS
from gonzo_table.kit import Picker
from gonzo_table.table import story
from gonzo_table.table.model.history import History
from gonzo_table.table.rules import decide
from gonzo_table.table.rules.parsing import read_move
from gonzo_table.table.simulation import Setup, Simulation

PEOPLE = ("Ann", "Bo", "Cy", "Di")
ROWS = {"First edition": {}, "Second, full": {"edition": 2}, "Second, short": {"edition": 2, "length": "short"}}


def played(settings, rng):
    history = History(GAME)
    for name in PEOPLE:
        history.append(decide.join(history, name, "player"))
    history.append(decide.move(history, 1, read_move(GAME, {"type": "configure", **settings})))
    while not history.over:
        seat = history.awaited[0]
        move = GAME.suggest(history.view(seat), Picker(rng, story.heard(history)))
        history.append(decide.move(history, seat, move, by_bot=not seat))
    return history


def names_in(history):
    names = {*PEOPLE}
    for evening in (step.before.evening for step in history.steps):
        names |= {each.name for each in (*evening.heroes.values(), *evening.cast)}
        names |= {hero.prize.name for hero in evening.heroes.values() if hero.prize}
        if villain := evening.antagonist:
            names |= {villain.name, *(villain.element(kind).name for kind in ELEMENTS)}
        if conflict := getattr(evening.phase, "conflict", None):
            names |= {each.name for each in (conflict.enemy, conflict.scene.place) if each}
    return names


def lines_of(history):
    """Every passage of the story, and apart from those just what was told in words."""
    names = "|".join(map(re.escape, sorted(names_in(history), key=len, reverse=True)))
    masked = re.compile(rf"“[^”]*”|[+−-]?\d+|\b(?:{names})(?!\w)", re.IGNORECASE)
    passages = story.after(history, 0, most=10**6)
    return [[masked.sub("_", text) for each in passages if (text := getattr(each, part))] for part in ("text", "words")]


def met_before(settings, seed):
    rng = Random(seed)
    *earlier, third = (lines_of(played(settings, rng)) for _ in range(3))
    known = [{line for evening in earlier for line in evening[part]} for part in range(2)]
    return [statistics.mean(line in known[part] for line in third[part]) for part in range(2)]


@click.command(help=__doc__)
@click.option("--games", default=1000, show_default=True, help="Evenings to count moves in.")
@click.option("--trios", default=20, show_default=True, help="Runs of three evenings to compare lines in.")
def main(games, trios):
    heads = ("Moves, median", "9 in 10 within", "Passes, mean", "Passes, most", "Traits to luck", "Lines", "Tellings")
    print(f"| | {' | '.join(heads)} |\n|---|{'--:|' * len(heads)}")
    for label, settings in ROWS.items():
        simulation = Simulation(GAME, Setup(len(PEOPLE), "casual", settings))
        tallies = [simulation.play(str(seed)).counts for seed in range(games)]
        moves, passes, traits, luck = (
            [each[count] for each in tallies] for count in ("moves", "passes", "trait_moves", "lucky_breaks")
        )
        repeats = map(statistics.mean, zip(*(met_before(settings, seed) for seed in range(trios)), strict=True))
        figures = statistics.median(moves), statistics.quantiles(moves, n=10)[-1], statistics.mean(passes), max(passes)
        cells = [*(f"{each:.0f}" for each in figures), f"{sum(traits) / sum(luck):.2f}"]
        print(f"| {label} | {' | '.join([*cells, *(f'{share:.0%}' for share in repeats)])} |", flush=True)


if __name__ == "__main__":
    main()
