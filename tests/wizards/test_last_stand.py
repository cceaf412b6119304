"""W52: one hero may be Destroyed to turn an evening that the final form has left just short."""

import pytest

from tests.wizards.play import refused
from tests.wizards.second import final_form, last_act


@pytest.mark.parametrize(("total", "asked"), [(4, False), (3, True), (2, True), (1, False)])
def test_it_is_offered_only_when_it_would_turn_the_evening(total, asked):
    table, ann, bo = last_act(2)
    final_form(table, total, (1, 2))
    assert (ann.may("make_last_stand"), bo.may("hold_back"), table.phase == "final_form") == (asked,) * 3


def test_the_first_to_make_it_is_destroyed_and_the_heroes_win():
    table, ann, bo = last_act(2)
    final_form(table, 3, (1, 2))
    assert sorted(table.waiting) == [ann.seat, bo.seat]
    with refused("W52"):
        table.house.does("turn_final_twist", value=0)
    ann.does("make_last_stand", words="She holds the door.")
    assert (table.evening.phase.outcome, table.evening.showdown.total) == ("won", 2)
    assert (ann.sheet.destroyed, bo.sheet.destroyed) == (True, False)
    assert "Brenda made a last stand, and was Destroyed. She holds the door." in table.told()
    with refused("W52"):
        bo.does("make_last_stand")
    table.play_out()
    ann.does("begin_sequel")
    assert ann.may("write_hero")


def test_if_everybody_would_rather_live_the_ending_stands_and_no_bot_steps_in():
    table, ann, bo, _ = last_act(2, bots=1)
    final_form(table, 3, (1, 2, 0))
    ann.does("hold_back")
    assert (table.awaited, ann.may("make_last_stand")) == ([bo], False)
    bo.does("hold_back")
    assert table.evening.phase.outcome == "drawn"


def test_a_narrow_loss_that_nobody_turns_still_gets_its_verdict():
    table, *heroes = last_act(2)
    final_form(table, 4, (3, 2))
    for hero in heroes:
        hero.does("hold_back")
    assert (table.phase, table.evening.phase.outcome) == ("verdict", "lost")


def test_nobody_waits_for_a_hero_who_is_away():
    table, ann, bo = last_act(2)
    final_form(table, 3, (1, 2))
    bo.goes_away()
    ann.does("hold_back")
    assert table.evening.phase.outcome == "drawn"
