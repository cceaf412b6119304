"""A released event is upgraded to just what the rules would write today, until one of them is corrected."""

import pytest
from msgspec import convert, to_builtins

from gonzo_table.games.wizards import GAME
from tests.wizards.play import evening, showdown

OLD_EVENTS = GAME.rules.old_events(1)


def upgraded(state, type, **fields):
    return convert({"type": type, **fields}, OLD_EVENTS[type]).upgrade(state)


def latest(table):
    step = table.history.steps[-1]
    return step.before, step.entry.game[0]


def assert_adjusted_alike(table, dial):
    table.adjust(dial, 2)
    before, event = latest(table)
    assert upgraded(before, "adjusted", seat=1, dial=dial, label="a number", was=event.was, value=2) == [event]


@pytest.mark.parametrize(
    "dial",
    [
        *("side.0.threat", "side.0.risk", "side.1.threat", "enemy.free", "enemy.trait.1"),
        *("hero.2.harm", "hero.2.free", "hero.2.trait.4", "scheme", "scheme_limit", "element.minions"),
    ],
)
def test_each_number_that_could_be_adjusted_in_a_result(dial):
    table, ann, _ = evening(2)
    ann.chases(threat=4, risk=3).stops()
    ann.says_yes_but()
    assert_adjusted_alike(table, dial)


def test_an_adjusted_showdown_margin():
    table, ann, _ = showdown(2)
    ann.steps_up(risk=0)
    assert_adjusted_alike(table, "bout.0")


@pytest.mark.parametrize(
    ("begin", "turns_back"),
    [
        (lambda ann, bo: ann.chases(), (1,)),
        (lambda ann, bo: ann.challenges(bo), ()),
        (lambda ann, bo: ann.does("challenge", seat=bo.seat), ()),
    ],
)
def test_an_abandoned_conflict_gave_back_only_a_turn_that_it_had_used(begin, turns_back):
    table, ann, bo = evening(2)
    begin(ann, bo)
    ann.goes_away()
    before, event = latest(table)
    assert upgraded(before, "conflict_abandoned") == [event]
    assert event.turns_back == turns_back


def test_collateral_that_nobody_typed_is_stored_without_our_words_and_told_but_not_listed():
    table, ann, _ = evening(2)
    ann.chases(threat=4, risk=1, hurts=True).stops()
    ann.does("accept_result", conflict=1, collateral=True)
    before, event = latest(table)
    assert upgraded(before, "precious_thing_ruined", seat=1, what="something precious") == [event]
    assert to_builtins(event)["what"] == ""
    assert table.history.view(None).evening.ruined == ()
    assert "Brenda let something precious take the blow." in table.told()
