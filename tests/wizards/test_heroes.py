"""Heroes and the Antagonist: W1 to W5."""

import pytest

from gonzo_table.games.wizards.rules.harm import fate
from tests.wizards.play import ANTAGONIST, TRAITS, evening, lobby, plotting, refused, refused_as


def test_w1_a_hero_has_five_traits_with_a_token_each_and_three_free_tokens():
    _, ann = lobby(1)
    ann.writes_hero("Brenda")
    assert (ann.sheet.name, ann.sheet.want) == ("Brenda", "a louder world")
    assert ann.trait_tokens == (1, 1, 1, 1, 1)
    assert ann.free_tokens == 3


@pytest.mark.parametrize("traits", [TRAITS[:4], (*TRAITS, "Spare"), (*TRAITS[:4], " ")])
def test_w1_it_takes_exactly_five_traits(traits):
    _, ann = lobby(1)
    with refused_as("malformed"):
        ann.writes_hero(traits=traits)


def test_w1_a_hero_can_be_rewritten_only_until_their_tokens_are_placed():
    table, ann = lobby(1)
    ann.writes_hero("Brenda")
    ann.does("start")
    ann.writes_hero("Glenda")
    table.play_until(lambda: table.offers(ann.seat, "place_tokens"))
    ann.places("power", "minions")
    with refused("W1"):
        ann.writes_hero("Agenda")
    assert ann.sheet.name == "Glenda"


def test_w1_the_evening_cannot_start_without_a_hero():
    _, ann = lobby(1)
    with refused("W1"):
        ann.does("start")


def test_w2_the_harm_track_has_four_boxes_and_starts_clear():
    _, ann = evening(1)
    assert ann.harm == 0
    assert [fate(ann.sheet, harm) for harm in (1, 2, 3, 4)] == ["Deterred", "Halted", "Transformed", "Destroyed"]


def test_w3_any_player_names_the_one_antagonist_after_the_heroes():
    table, ann, bo = lobby(2)
    ann.writes_hero()
    bo.writes_hero()
    with refused("W3"):
        bo.does("name_antagonist", **ANTAGONIST)
    ann.does("start")
    bo.does("name_antagonist", **ANTAGONIST)
    assert table.evening.villain.fortress.notes == "tall, damp, one door"
    assert table.tokens == (0, 0, 0)
    with refused("W3"):
        ann.does("name_antagonist", **ANTAGONIST)


def test_w4_players_place_their_tokens_one_after_another():
    table, ann, bo = plotting(2)
    with refused("W4"):
        bo.places("power", "minions")
    ann.places("power", "fortress")
    with refused("W4"):
        ann.places("power", "fortress")
    bo.places("power", "minions")
    assert table.tokens == (2, 1, 1)
    assert table.turn == ann


@pytest.mark.parametrize("elements", [["power"], ["power", "power"], ["power", "fortress", "minions"]])
def test_w5_the_tokens_go_on_two_different_elements(elements):
    _, ann = plotting(1)
    with refused("W5"):
        ann.places(*elements)


def test_w5_an_element_may_end_with_none():
    table, ann, _, _ = evening()
    assert table.tokens == (0, 3, 3)
    assert table.turn == ann
