"""How the bots behave as companions, and how often they win alone."""

import pytest

from gonzo_table.games.wizards import GAME
from gonzo_table.table.simulation import Setup, Simulation
from tests.wizards.play import Fight, clear_defences, lobby

EITHER_STYLE = pytest.mark.parametrize("style", GAME.bots.styles)


def with_companions(seed=0):
    table, person, *companions = lobby(people=1, bots=2, seed=seed)
    table.play_until(lambda: table.phase == "turn")
    return table, person, *companions


def rehearsed(evenings, style="casual", **settings):
    simulation = Simulation(GAME, Setup(3, style, settings))
    return [simulation.play(str(seed)) for seed in range(evenings)]


def win_rate(tallies):
    return sum(tally.won for tally in tallies) / len(tallies)


@EITHER_STYLE
@pytest.mark.parametrize("harm", [0, 1, 2])
def test_a_companion_survives_the_worst_turn_that_a_sure_thing_can_take(style, harm):
    table, _, companion, _ = with_companions()
    companion.has(harm=harm, free=9)
    clear_defences(table)
    companion.steps_up()
    table.follow_suggestion(companion.seat, style)
    table.adjust("side.1.threat", 40)
    Fight(table).stops()
    table.follow_suggestion(companion.seat, style)
    assert companion.sheet.transforming


@pytest.mark.parametrize("seed", range(4))
def test_companions_leave_the_last_conflict_of_the_showdown_to_a_person(seed):
    table, person, *_ = with_companions(seed)
    clear_defences(table)
    table.play_out()
    assert [bout.seat == person.seat for bout in table.evening.showdown.bouts] == [False, False, True]


def test_a_companion_tells_its_transformation_before_the_next_scene():
    table, person, companion, _ = with_companions()
    companion.has(harm=3)
    assert table.awaited == [companion, person]


def test_three_casual_bots_win_most_full_evenings_and_fewer_at_each_harder_setting():
    normal = rehearsed(200)
    easy, turbo, vampire = (rehearsed(60, difficulty=level) for level in ("easy", "turbo", "vampire"))
    assert 0.65 <= win_rate(normal) <= 0.85
    assert win_rate(easy) > win_rate(normal) > win_rate(turbo) + 0.1 > win_rate(vampire) + 0.2
    assert sum(tally.counts["scenes"] for tally in normal) / len(normal) > 6
    assert not any(tally.counts["deaths"] for tally in (*normal, *vampire))


def test_ruthless_bots_win_where_casual_ones_struggle():
    assert win_rate(rehearsed(30, "ruthless", difficulty="turbo")) > win_rate(rehearsed(30, difficulty="turbo")) + 0.2
