"""How long an evening is, and how much of a third one, at a new table, its readers have met before.

Four people follow the suggestions. A line is the same as another if they differ only in names and figures.
"""

import re
import statistics
from collections import Counter
from random import Random

import click

from gonzo_table.games import cowboys, wizards
from gonzo_table.games.wizards.records import ELEMENTS
from gonzo_table.kit import Picker
from gonzo_table.table import story
from gonzo_table.table.model.history import History
from gonzo_table.table.rules import decide
from gonzo_table.table.rules.parsing import read_move
from gonzo_table.table.simulation import Setup, Simulation

PEOPLE = ("Ann", "Bo", "Cy", "Di")
EDITIONS = {"First edition": {}, "Second": {"edition": 2}}


def played(game, settings, rng):
    history = History(game)
    for name in PEOPLE:
        history.append(decide.join(history, name, "player"))
    history.append(decide.move(history, 1, read_move(game, {"type": "configure", **settings})))
    while not history.over:
        seat = history.awaited[0]
        move = game.suggest(history.view(seat), Picker(rng, story.heard(history)))
        history.append(decide.move(history, seat, move, by_bot=seat not in history.table.party.people))
    return history


def wizards_names(evening):
    names = {each.name for each in (*evening.heroes.values(), *evening.cast)}
    names |= {hero.prize.name for hero in evening.heroes.values() if hero.prize}
    if villain := evening.antagonist:
        names |= {villain.name, *(villain.element(kind).name for kind in ELEMENTS)}
    if conflict := getattr(evening.phase, "conflict", None):
        names |= {each.name for each in (conflict.enemy, conflict.scene.place) if each}
    return names


def enemies_in(evening):
    fight = getattr(evening.phase, "fight", None)
    return {foe.breed.name if foe.breed else foe.name for foe in fight.fighters} if fight else set()


def cowboys_names(evening):
    scene = evening.phase
    named = [*evening.cowboys.values(), evening.ship, *evening.saddlebag]
    named += [*getattr(scene, "props", ()), *getattr(scene, "people", ())]
    names = {each.name for each in named if each} | enemies_in(evening) | {stop.era for stop in evening.timeline}
    if told := evening.premise:
        names |= {told.tyrant, told.underdog, told.device}
    return names - {""}


def lines_of(history, names_in):
    """Every passage of the story, and apart from those just what was told in words."""
    names = {*PEOPLE}.union(*(names_in(step.before.evening) for step in history.steps))
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    masked = re.compile(rf"“[^”]*”|[+−-]?\d+|\b(?:{pattern})(?!\w)", re.IGNORECASE)
    passages = story.after(history, 0, most=10**6)
    return [[masked.sub("_", text) for each in passages if (text := getattr(each, part))] for part in ("text", "words")]


def met_before(game, settings, names_in, trios):
    def one_run(rng):
        *earlier, third = (lines_of(played(game, settings, rng), names_in) for _ in range(3))
        known = [{line for evening in earlier for line in evening[part]} for part in range(2)]
        return [statistics.mean(line in known[part] for line in third[part]) for part in range(2)]

    runs = [one_run(Random(seed)) for seed in range(trios)]
    return [f"{statistics.mean(shares):.0%}" for shares in zip(*runs, strict=True)]


def spread(counts):
    return [f"{statistics.median(counts):.0f}", f"{statistics.quantiles(counts, n=10)[-1]:.0f}"]


def wizards_row(settings, games):
    simulation = Simulation(wizards.GAME, Setup(len(PEOPLE), "casual", settings))
    tallies = [simulation.play(str(seed)).counts for seed in range(games)]
    moves, passes, traits, luck = (
        [each[count] for each in tallies] for count in ("moves", "passes", "trait_moves", "lucky_breaks")
    )
    return [*spread(moves), f"{statistics.mean(passes):.0f}", str(max(passes)), f"{sum(traits) / sum(luck):.2f}"]


def cowboys_row(settings, games):
    """Only the four people's moves count, and not the GM's or the server's."""
    moves, contests, loops, enemies = [], [], [], Counter()
    for seed in range(games):
        history = played(cowboys.GAME, settings, Random(seed))
        evening, people = history.state.evening, history.table.party.people
        moves.append(sum(step.entry.seat in people and bool(step.entry.game) for step in history.steps))
        contests.append(evening.contests)
        loops.append(sum(stop.kind == "loop" for stop in evening.timeline))
        enemies.update(set().union(*(enemies_in(step.before.evening) for step in history.steps)))
    return [*spread(moves), *spread(contests), f"{statistics.mean(loops):.1f}", f"{max(enemies.values()) / games:.0%}"]


TABLES = {
    "wizards": (
        wizards.GAME,
        ("Moves, median", "9 in 10 within", "Passes, mean", "Passes, most", "Traits to luck"),
        {"First edition": {}, "Second, full": {"edition": 2}, "Second, short": {"edition": 2, "length": "short"}},
        wizards_row,
        wizards_names,
    ),
    "cowboys": (
        cowboys.GAME,
        ("Moves, median", "9 in 10 within", "Contests, median", "9 in 10 within", "Loops, mean", "Commonest enemy"),
        EDITIONS,
        cowboys_row,
        cowboys_names,
    ),
}


@click.command(help=__doc__)
@click.argument("ids", nargs=-1, type=click.Choice(list(TABLES)))
@click.option("--games", default=1000, show_default=True, help="Evenings to count moves in.")
@click.option("--trios", default=20, show_default=True, help="Runs of three evenings to compare lines in.")
def main(ids, games, trios):
    for id in ids or TABLES:
        game, heads, rows, figures, names_in = TABLES[id]
        print(f"\n| {game.title} | {' | '.join(heads)} | Lines | Tellings |\n|---|{'--:|' * (len(heads) + 2)}")
        for label, settings in rows.items():
            cells = [*figures(settings, games), *met_before(game, settings, names_in, trios)]
            print(f"| {label} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
