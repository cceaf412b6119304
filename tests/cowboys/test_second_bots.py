"""Whole evenings of the second edition, as the lab plays them."""

from functools import cache
from statistics import mean

from gonzo_table.games.cowboys import GAME
from gonzo_table.table.simulation import Setup, Simulation


@cache
def evenings(style):
    simulation = Simulation(GAME, Setup(3, style, {"edition": 2}))
    return [simulation.play(str(seed)) for seed in range(60)]


def test_a_posse_with_ideas_wins_more_than_one_that_only_shoots():
    casual, gunslinger = (mean(each.won for each in evenings(style)) for style in ("casual", "gunslinger"))
    assert gunslinger + 0.1 < casual < 0.95


def test_an_evening_has_few_contests_and_some_time_travel():
    contests, loops = (mean(each.counts[count] for each in evenings("casual")) for count in ("contests", "loops"))
    assert contests <= 45
    assert loops >= 1.5
