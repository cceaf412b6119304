"""The result, and the harm that follows: W23 to W32."""

import pytest

from tests.wizards.play import evening, refused


def test_w23_a_draw_gets_nobody_anything_and_marks_the_heros_next_box():
    table, ann, bo = evening(2)
    ann.strikes("fortress", risk=3).stops()
    with refused("W24"):
        bo.says_yes_but()
    ann.accepts()
    assert (ann.harm, table.tokens) == (1, (0, 2, 2))


def test_w23_heroes_who_draw_each_mark_a_box():
    _, ann, bo = evening(2)
    bo.has(harm=1)
    ann.challenges(bo, risks=(4, 4)).ends()
    assert (ann.harm, bo.harm) == (1, 2)


def test_w24_a_win_by_one_waits_for_the_losers_yes_but_and_still_stands():
    table, ann, bo = evening(2)
    ann.strikes("fortress", risk=4).stops()
    for too_hasty in (ann.accepts, ann.says_yes_but):
        with refused("W24"):
            too_hasty()
    bo.says_yes_but()
    ann.accepts()
    assert (ann.harm, table.tokens) == (0, (0, 1, 2))


def test_w24_a_hero_who_loses_by_one_has_the_yes_but():
    table, ann, bo = evening(2)
    ann.chases(threat=2, risk=1).stops()
    assert table.awaited == [ann]
    with refused("W24"):
        bo.says_yes_but()


def test_w24_a_win_by_two_is_total():
    _, ann, bo = evening(2)
    ann.chases(threat=2, risk=4).stops()
    with refused("W24"):
        bo.says_yes_but(hurts=True)


@pytest.mark.parametrize(("hurts", "harm"), [(True, 2), (False, 0)])
def test_w25_losing_harms_a_hero_only_if_the_enemy_meant_to(hurts, harm):
    _, ann, _ = evening(2)
    ann.chases(threat=4, risk=2, hurts=hurts).ends()
    assert ann.harm == harm


@pytest.mark.parametrize(("hurt", "harm"), [(True, 2), (False, 0)])
def test_w25_winning_harms_a_hero_only_if_that_is_the_condition(hurt, harm):
    _, ann, _ = evening(2)
    ann.chases(threat=1, risk=2, hurts=True).ends(winner_hurt=hurt)
    assert ann.harm == harm


def test_w25_between_heroes_each_takes_what_they_risked():
    _, ann, bo = evening(2)
    ann.challenges(bo, risks=(2, 1), hurts=(True, False)).ends(winner_hurt=True)
    assert (ann.harm, bo.harm) == (2, 1)


def test_w25_a_hero_accepts_their_own_result_once():
    _, ann, bo, cy = evening()
    ann.challenges(bo, risks=(2, 2)).stops()
    ann.accepts()
    for player in (ann, cy):
        with refused("W25"):
            player.accepts()


@pytest.mark.parametrize(
    ("marked", "risk", "box"),
    [(0, 1, "Deterred"), (1, 1, "Halted"), (1, 2, "Transformed"), (1, 3, "Destroyed"), (2, 3, "Destroyed")],
)
def test_w26_harm_marks_the_next_boxes_and_the_last_decides(marked, risk, box):
    table, ann, _ = evening(2)
    ann.has(harm=marked)
    ann.chases(threat=4, risk=risk, hurts=True).ends()
    assert any(line.startswith(f"Brenda took {risk} harm: {box}") for line in table.told())
    assert (ann.may("transform"), ann.may("write_hero")) == (box == "Transformed", box == "Destroyed")


def test_w26_a_draw_marks_one_box_whatever_the_risk():
    _, ann, _ = evening(2)
    ann.chases(threat=4, risk=4, hurts=True).ends()
    assert ann.harm == 1


def test_w26_a_condition_can_destroy_a_winner_who_still_wins():
    table, ann, _ = evening(2)
    ann.strikes("fortress", risk=4).ends(winner_hurt=True)
    assert ann.sheet.destroyed
    assert table.tokens == (0, 1, 2)


def test_w26_being_halted_carries_no_penalty():
    _, ann, _ = evening(2)
    ann.has(harm=2)
    assert ann.chases(threat=2, risk=4).score == (4, 2)
    assert (ann.trait_tokens, ann.free_tokens) == ((1, 1, 1, 1, 1), 3)


def test_w27_collateral_takes_one_harm_off():
    _, ann, _ = evening(2)
    ann.chases(threat=4, risk=3, hurts=True).stops()
    ann.says_yes_but()
    ann.accepts(ruining="the van")
    assert ann.harm == 2


def test_w28_collateral_can_cancel_a_draw_and_the_table_keeps_the_list():
    table, ann, bo = evening(2)
    ann.challenges(bo, risks=(2, 2)).stops()
    ann.accepts(ruining="the van")
    bo.accepts(ruining="a signed poster")
    assert (ann.harm, bo.harm) == (0, 0)
    assert table.evening.ruined == ("the van", "a signed poster")


def test_w28_collateral_goes_no_lower_than_nothing():
    _, ann, _ = evening(2)
    ann.chases(threat=2, risk=4).stops()
    with refused("W28"):
        ann.accepts(ruining="the van")


def test_w29_a_transformed_hero_rewrites_two_traits_or_more_and_clears_the_track():
    _, ann, _ = evening(2)
    ann.chases(threat=4, risk=3, hurts=True).ends()
    with refused("W29"):
        ann.transforms("Wheels")
    ann.transforms("Wheels", "Horn")
    assert [trait.name for trait in ann.sheet.traits[:3]] == ["Wheels", "Horn", "Spellbook"]
    assert ann.harm == 0


def test_w29_nobody_else_may():
    _, ann, _ = evening(2)
    with refused("W29"):
        ann.transforms("Wheels", "Horn")


@pytest.mark.parametrize(("held", "shared"), [((0, 0, 0), [0, 0, 0]), ((1, 0, 1), [0, 1, 1]), ((4, 0, 0), [1, 1, 2])])
def test_w30_the_rewritten_traits_share_their_tokens_evenly(held, shared):
    table, ann, _ = evening(2)
    for index, tokens in enumerate((*held, 0, 1)):
        table.adjust(f"hero.1.trait.{index}", tokens)
    ann.has(harm=3)
    ann.transforms("Wheels", "Horn", "Wipers")
    assert sorted(ann.trait_tokens[:3]) == shared
    assert (ann.trait_tokens[3:], ann.free_tokens) == ((0, 1), 3)


def test_w31_a_destroyed_hero_gives_way_to_a_new_one_with_a_clear_track():
    table, ann, _ = evening(2)
    ann.chases(threat=3, risk=4).ends(winner_hurt=True)
    ann.writes_hero("Brenda’s Aunt", last_words="Tell the geese I forgive them.")
    assert (ann.sheet.name, ann.harm) == ("Brenda’s Aunt", 0)
    assert "The last words of Brenda: Tell the geese I forgive them." in table.told()


def test_w32_play_goes_on_while_the_new_hero_is_written_and_the_antagonist_gains_no_tokens():
    table, ann, bo = evening(2)
    ann.chases(threat=3, risk=4).ends(winner_hurt=True)
    bo.takes_montage()
    assert table.awaited == [bo, ann]
    ann.writes_hero("Brenda’s Aunt")
    assert (ann.trait_tokens, ann.free_tokens) == ((1, 1, 1, 1, 1), 3)
    with refused("W4"):
        ann.places("power", "minions")
    assert (table.tokens, table.evening.scheme_limit) == ((0, 2, 2), 6)
    bo.takes_montage()
    assert table.turn == ann


def test_w32_a_lone_player_is_waited_for():
    table, ann = evening(1)
    ann.chases(threat=3, risk=4).ends(winner_hurt=True)
    assert (table.turn, table.awaited) == (None, [ann])
    ann.writes_hero("Brenda’s Aunt")
    assert table.turn == ann
