"""How the bots behave as companions, and how often they win alone."""

import pytest

from gonzo_table.games.wizards import GAME
from gonzo_table.kit.values import put, replace
from gonzo_table.table.simulation import Setup, Simulation
from tests.wizards.play import Fight, clear_defences, lobby
from tests.wizards.second import second_act, strikes

EITHER_STYLE = pytest.mark.parametrize("style", ["casual", "ruthless"])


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


def second_edition(evenings, style="casual", **settings):
    simulation = Simulation(GAME, Setup(4, style, {"edition": 2, **settings}))
    return [simulation.play(str(seed)) for seed in range(evenings)]


def mean(tallies, count):
    return sum(tally.counts[count] for tally in tallies) / len(tallies)


def test_the_second_edition_moves():
    full, short = second_edition(40), second_edition(40, length="short")
    assert mean(full, "moves") <= 140
    assert mean(short, "moves") <= 105
    assert max(tally.counts["passes"] for tally in full) <= 16
    assert mean(full, "trait_moves") >= 1.5 * mean(full, "lucky_breaks")


def test_no_habit_solves_the_second_edition():
    casual = win_rate(second_edition(200))
    assert 0.6 <= casual <= 0.8
    for style in ("careless", *GAME.bots.lab_styles):
        assert win_rate(second_edition(40, style)) < (0.45 if style == "careless" else casual - 0.1), style


def test_each_harder_setting_of_the_second_edition_is_harder():
    rates = [win_rate(second_edition(60, difficulty=level)) for level in ("easy", "normal", "turbo", "vampire")]
    assert rates == sorted(set(rates), reverse=True)


@pytest.mark.parametrize(("deck", "spent"), [((0, 0), 2), ((2, 2), 4)])
def test_a_ruthless_hero_buys_the_lead_that_the_cards_left_call_for(deck, spent):
    table, ann, _ = second_act(2)
    ann.has(free=9)
    strikes(ann, "minions", risk=2)
    for trait in range(5):
        table.adjust(f"hero.1.trait.{trait}", 0)
    view = table.history.view(ann.seat)
    conflict = view.evening.conflict
    all_out = put(conflict.sides, 1, replace(conflict.sides[1], out=(0, 1, 2, 3)))
    evening = replace(view.evening.with_conflict(replace(conflict, sides=all_out)), deck=deck)
    move = GAME.suggest(replace(view, evening=evening), table.picker, "ruthless")
    assert move.tokens == spent
