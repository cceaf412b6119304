"""The host can set any number by hand, and play follows the new one."""

import pytest

from tests.wizards.play import clear_defences, evening, refused_as, showdown


def test_an_adjustment_is_the_hosts_to_make_and_is_told_openly():
    table, ann, bo = evening(2)
    with refused_as("forbidden"):
        bo.does("adjust", dial="scheme", value=2)
    ann.does("adjust", dial="scheme", value=2)
    assert table.told()[-1] == "Ann adjusted the Scheme from 0 to 2."


@pytest.mark.parametrize(
    ("dial", "value"), [("scheme", -1), ("hero.1.harm", 5), ("hero.1.free", -1), ("hero.9.free", 1), ("enemy.free", 1)]
)
def test_only_a_number_in_play_can_be_set_and_only_within_its_range(dial, value):
    table, _, _ = evening(2)
    with refused_as("illegal"):
        table.adjust(dial, value)


def test_a_heros_tokens_and_harm():
    table, _, bo = evening(2)
    table.adjust("hero.2.free", 6)
    table.adjust("hero.2.trait.4", 3)
    table.adjust("hero.2.harm", 2)
    assert (bo.free_tokens, bo.trait_tokens, bo.harm) == (6, (1, 1, 1, 1, 3), 2)


def test_an_enemys_threat_and_tokens():
    table, ann, bo = evening(2)
    fight = ann.chases(threat=4)
    table.adjust("side.1.threat", 1)
    table.adjust("enemy.free", 0)
    table.adjust("enemy.trait.1", 2)
    ann.risks(2)
    assert (fight.score, fight.to_move) == ((2, 1), bo)
    assert (fight.enemy.free, [trait.tokens for trait in fight.enemy.traits]) == (0, [1, 2])


def test_a_heros_threat_and_risk_move_separately():
    table, ann, _ = evening(2)
    fight = ann.chases(threat=4, risk=3, hurts=True)
    table.adjust("side.0.threat", 2)
    table.adjust("side.0.risk", 1)
    assert fight.score == (2, 4)
    fight.ends()
    assert ann.harm == 1


def test_a_sealed_risk_is_not_among_the_numbers():
    table, ann, bo = evening(2)
    ann.challenges(bo)
    bo.risks(3)
    with refused_as("illegal"):
        table.adjust("side.1.risk", 1)


def test_turning_a_loss_into_a_win_drops_the_condition_that_the_hero_set():
    table, ann, _ = evening(2)
    ann.chases(threat=3, risk=2).stops()
    ann.says_yes_but(hurts=True)
    table.adjust("side.1.threat", 0)
    ann.accepts()
    assert (ann.harm, ann.free_tokens) == (0, 4)


def test_sending_back_a_move_after_an_adjustment_leaves_nothing_negative():
    table, ann, bo = evening(2)
    fight = ann.chases(threat=2, risk=3)
    bo.exploits("Bad Knee", using="Red Tape")
    table.adjust("hero.1.free", 0)
    table.adjust("side.1.threat", 0)
    ann.hangs_on(beat=1)
    assert (fight.score, ann.free_tokens) == ((3, 0), 0)


def test_harm_that_transforms_a_hero_in_mid_conflict_calls_it_off():
    table, ann, bo = evening(2)
    ann.chases(risk=2)
    ann.has(harm=3)
    assert table.turn == bo
    assert ann.may("transform")


@pytest.mark.parametrize(("dial", "value"), [("scheme", 6), ("scheme_limit", 0)])
def test_filling_the_scheme_by_hand_ends_the_evening(dial, value):
    table, _, _ = evening(2)
    table.adjust(dial, value)
    assert table.evening.phase.outcome == "lost"


def test_clearing_the_elements_by_hand_brings_the_showdown_once_the_conflict_is_over():
    table, ann, _ = evening(2)
    fight = ann.strikes("fortress", risk=4)
    clear_defences(table)
    fight.ends()
    assert (table.tokens, table.phase) == ((0, 0, 0), "lineup")


def test_a_showdown_margin():
    table, ann, bo = showdown(2)
    ann.steps_up(risk=0)
    table.adjust("bout.0", 6)
    bo.steps_up(risk=0)
    assert (table.evening.showdown.total, table.evening.phase.outcome) == (2, "won")
