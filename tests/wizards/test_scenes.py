"""Turns, scenes, interference and the Scheme: W35 to W41."""

import pytest

from tests.wizards.play import GOBLIN_TRAITS, evening, refused


def test_w35_the_antagonist_cannot_be_faced_until_its_last_token_falls():
    table, ann = evening(1)
    for element in ("fortress", "minions"):
        with refused("W35"):
            ann.steps_up()
        ann.strikes(element, risk=4).ends()
    assert ann.steps_up().enemy.name == "Baron Drab"
    assert table.tokens == (0, 0, 0)


def test_w36_heroes_take_turns_round_the_table():
    table, ann, bo, cy = evening()
    with refused("W36"):
        bo.does("chase")
    for player in (ann, bo, cy):
        player.takes_montage()
    assert (table.turn, table.evening.scenes) == (ann, 3)


def test_w36_joining_takes_a_turn_early_and_each_conflict_is_a_scene():
    table, ann, bo, cy = evening()
    fight = ann.strikes("fortress", risk=4, joined_by=[bo])
    fight.ends()
    bo.risks(1).ends()
    assert (table.turn, table.evening.scenes, table.tokens, table.scheme) == (cy, 2, (0, 2, 3), 1)


def test_w36_a_friend_who_has_had_their_turn_borrows_the_next():
    table, ann, bo = evening(2)
    ann.takes_montage()
    bo.strikes("fortress", risk=4, joined_by=[ann]).ends()
    ann.risks(4).ends()
    assert table.turn == bo


def test_w36_a_friend_joins_once_and_before_the_risk_is_chosen():
    _, ann, bo, cy = evening()
    ann.chases()
    bo.does("join_scene")
    with refused("W36"):
        bo.does("join_scene")
    ann.risks(2)
    with refused("W36"):
        cy.does("join_scene")


def test_w36_emptying_the_target_calls_off_the_rest_and_gives_their_turns_back():
    table, ann, bo, cy = evening()
    table.adjust("element.fortress", 1)
    ann.strikes("fortress", risk=4, joined_by=[cy, bo]).ends()
    assert (table.turn, table.evening.scenes) == (bo, 1)
    bo.takes_montage()
    assert table.turn == cy


def test_w36_bringing_the_showdown_calls_them_off():
    table, ann, bo = evening(2)
    table.adjust("element.fortress", 0)
    table.adjust("element.minions", 1)
    fight = ann.chases(threat=1, risk=4, joined_by=[bo])
    bo.interferes("minions")
    fight.ends()
    assert (table.phase, table.awaited) == ("lineup", [ann, bo])


def test_w36_so_does_bringing_the_end():
    table, ann, bo = evening(2)
    table.adjust("scheme", 5)
    ann.chases(risk=4, joined_by=[bo]).ends()
    assert (table.phase, table.evening.scenes) == ("ending", 1)


def test_w36_talk_and_conflicts_between_heroes_use_no_turn_and_are_no_scene():
    table, ann, bo, cy = evening()
    ann.takes_montage()
    bo.does("say", text="Outside. Now.")
    bo.challenges(cy, risks=(4, 1)).ends()
    assert (table.turn, table.evening.scenes, table.scheme, bo.free_tokens) == (bo, 1, 1, 3)


def test_w36_heroes_quarrel_only_between_scenes():
    _, ann, bo, cy = evening()
    ann.chases()
    with refused("W36"):
        bo.challenges(cy)


def test_w37_the_others_choose_the_opposition():
    _, ann, _ = evening(2)
    ann.does("chase")
    with refused("W37"):
        ann.opposes(threat=1)


@pytest.mark.parametrize(("risk", "free"), [(4, 4), (3, 4), (2, 3), (1, 3)])
def test_w37_only_winning_a_chase_earns_a_free_token(risk, free):
    _, ann, _ = evening(2)
    ann.chases(threat=2, risk=risk).ends()
    assert ann.free_tokens == free


def test_w38_a_strike_faces_an_element_that_has_a_token_at_threat_three_with_three_traits():
    _, ann, bo = evening(2)
    with refused("W38"):
        ann.does("strike", element="power")
    ann.does("strike", element="fortress")
    for threat, traits in ((2, GOBLIN_TRAITS), (4, GOBLIN_TRAITS), (3, GOBLIN_TRAITS[:2])):
        with refused("W38"):
            bo.opposes(threat, traits)


@pytest.mark.parametrize(("risk", "left"), [(4, 1), (3, 2), (2, 2)])
def test_w38_only_a_win_removes_the_token(risk, left):
    table, ann, _ = evening(2)
    ann.strikes("fortress", risk=risk).ends()
    assert (table.tokens, ann.free_tokens) == ((0, left, 2), 3)


def test_w39_a_montage_refills_empty_traits_and_nothing_else():
    table, ann, _ = evening(2)
    for index, tokens in enumerate((0, 2, 0)):
        table.adjust(f"hero.1.trait.{index}", tokens)
    ann.has(free=0, harm=2)
    ann.takes_montage()
    assert (ann.trait_tokens, ann.free_tokens, ann.harm) == ((1, 2, 1, 1, 1), 0, 2)


def test_w40_interference_adds_one_exploits_nothing_and_comes_once():
    _, ann, bo = evening(2)
    fight = ann.chases(threat=2, risk=3)
    bo.interferes("minions")
    assert (fight.score, fight.enemy.free, ann.free_tokens) == ((3, 3), 1, 3)
    ann.passes()
    with refused("W40"):
        bo.interferes("fortress")


@pytest.mark.parametrize(("risk", "minions"), [(4, 1), (3, 2), (2, 2)])
def test_w40_the_token_is_gone_only_if_the_hero_wins(risk, minions):
    table, ann, bo = evening(2)
    fight = ann.chases(threat=2, risk=risk)
    if fight.to_move == ann:
        ann.passes()
    bo.interferes("minions")
    fight.ends()
    assert table.tokens == (0, 2, minions)


def test_w40_neither_an_empty_element_nor_the_token_struck_at_can_interfere():
    table, ann = evening(1)
    ann.strikes("fortress", risk=4)
    for element in ("power", "fortress"):
        with refused("W40"):
            table.house.interferes(element)


def test_w40_the_targets_other_token_can_and_then_both_fall():
    table, ann, bo = evening(2)
    fight = ann.strikes("fortress", risk=4)
    bo.interferes("fortress")
    ann.gets_lucky()
    fight.ends()
    assert table.tokens == (0, 0, 2)


def test_w40_no_hero_can_call_on_it():
    _, ann, bo = evening(2)
    ann.challenges(bo, risks=(3, 2))
    with refused("W40"):
        bo.interferes("minions")


def test_w41_a_scene_that_costs_the_antagonist_nothing_grows_the_scheme():
    table, ann, bo, cy = evening()
    ann.chases(risk=4).ends()
    assert table.scheme == 1
    bo.strikes("minions", risk=4).ends()
    assert table.scheme == 1
    with refused("W41"):
        table.tells_meanwhile()
    cy.does("montage")
    assert (table.scheme, table.phase) == (2, "meanwhile")


def test_w41_a_hero_destroyed_grows_it_as_well():
    table, ann, bo, cy = evening()
    ann.chases(threat=3, risk=4).ends(winner_hurt=True)
    assert table.scheme == 2
    bo.challenges(cy, risks=(4, 3)).ends(winner_hurt=True)
    assert table.scheme == 3


@pytest.mark.parametrize(("heroes", "limit"), [(1, 4), (3, 8), (6, 14)])
def test_w41_the_antagonist_wins_at_twice_the_heroes_plus_two(heroes, limit):
    table, *players = evening(heroes)
    for _ in range(limit):
        table.turn.takes_montage()
    assert (table.evening.phase.outcome, table.awaited) == ("lost", players)
    table.tells_epilogues()
    assert table.over


def test_w41_the_last_token_falling_beats_a_full_scheme():
    table, ann = evening(1)
    ann.strikes("fortress", risk=4).ends()
    for _ in range(3):
        ann.takes_montage()
    ann.strikes("minions", risk=4).ends(winner_hurt=True)
    assert (table.scheme, table.phase) == (4, "lineup")
    ann.writes_hero("Brenda’s Aunt")
    assert ann.steps_up().enemy.free == 5
