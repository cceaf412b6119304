import pytest

from gonzo_table.games.cowboys import GAME
from gonzo_table.games.cowboys.rules import cowboys
from tests.cowboys.play import GM, cowboy, lobby, refused, ride

READY = [cowboys.WriteCowboy.ready(each) for each in GAME.content.built_in.cowboys]


def new(*virtues, **abilities):
    return cowboy(*virtues, earned=0, **abilities)


def appraisal(player):
    return cowboys.appraise(player.table.history.view(GM).evening, player.cowboy.sheet)


def test_c1_a_cowboy_has_a_personality_and_the_gm_has_no_cowboy():
    table, tex = lobby(new() | {"personality": "Dreads a fight"})
    assert tex.cowboy.sheet.personality == "Dreads a fight"
    with refused("C1"):
        table.gm("write_cowboy", name="The Law")


def test_c2_abilities_start_at_0_and_stop_at_5():
    _, tex = lobby(cowboy(pilot=5))
    assert tex.cowboy.build.abilities == {"pistols": 0, "pilot": 5, "stunts": 0, "brawl": 0, "survival": 0}
    with refused("C4"):
        tex.writes(cowboy(pilot=6))


@pytest.mark.parametrize(
    ("virtue", "left"), [("Deafness", 9), ("Phobia (eels)", 8), ("Small x2", 7), ("Claws x3", 2), ("Wings", 2)]
)
def test_c3_five_points_buy_virtues_and_flaws_give_more(virtue, left):
    _, tex = lobby(new(virtue))
    assert appraisal(tex).points_left == left


@pytest.mark.parametrize("sheet", [new("Wings", pistols=2), new("Small x5")])
def test_c4_a_sheet_cannot_overspend_or_have_no_health(sheet):
    with refused("C4"):
        lobby(sheet)


@pytest.mark.parametrize(
    "virtues", [("Deafness", "Phobia (eels)"), ("Small", "Large"), ("Ability Cap (pilot)",), ("Sonar x2", "Small")]
)
def test_c5_a_doubtful_sheet_is_legal_and_the_gm_sees_its_warning(virtues):
    _, tex = lobby(new(*virtues))
    assert len(appraisal(tex).warnings) == 1


def test_c5_a_flaw_limit_is_binding():
    table, tex = lobby(new("Deafness", "Small"))
    table.gm("configure", flaw_limit=5)
    with refused("C5"):
        tex.writes(new("Deafness", "Small x2"))
    with refused("C5"):
        table.gm("configure", flaw_limit=4)


@pytest.mark.parametrize("ready", READY, ids=lambda ready: ready.name)
def test_a_ready_cowboy_is_legal_with_no_warning(ready):
    table, tex = lobby(None)
    table.make(tex.seat, ready)
    assert (ready.earned, appraisal(tex).warnings) == (0, [])


def test_the_offer_of_a_sheet_says_whether_you_have_one_already():
    table, tex, kid = ride(cowboy(), cowboy())
    tex.has_health(0)
    tex.does("die")
    assert [each.label for each in table.offers(tex.seat, "write_cowboy")] == ["Make a new cowboy"]
    table, tex, kid = lobby(cowboy(), None)
    labels = [table.offers(each.seat, "write_cowboy")[0].label for each in (tex, kid)]
    assert labels == ["Rewrite your cowboy", "Make your cowboy"]
