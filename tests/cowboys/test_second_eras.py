"""The one rule that each era has: C38."""

import pytest

from gonzo_table.games.cowboys.sheet import ABILITIES
from gonzo_table.kit import replace
from tests.cowboys.play import BARGE, GUNS, cowboy
from tests.cowboys.second import HORDE, WILF, era_of, fight, finale, ride, scene


@pytest.mark.parametrize(
    ("law", "edges"),
    [
        ("low_gravity", {"stunts": 1}),
        ("dry", {"pistols": -1, "brawl": 1}),
        ("steam", {"pilot": 1}),
        ("hardy", {"survival": 1}),
    ],
)
def test_some_eras_favour_an_ability(law, edges):
    _, tex = ride(era=era_of(law))
    assert {ability: edge for ability in ABILITIES if (edge := tex.edge_at(ability))} == edges


def test_in_low_gravity_a_jump_is_easier_and_the_law_is_left_behind_with_the_era():
    table, tex = ride(era=era_of("low_gravity"))
    table.gm("call_jump", era="Tuesday week", precision=1)
    assert tex.edge == 0
    assert tex.wins().edge_at("stunts") == 0


def test_where_things_are_outsize_a_prop_does_one_more_damage():
    table, tex = fight(cowboy("Tentacle"), era=era_of("outsize"), props=("an egg",), enemies=HORDE)
    for using, left in (("prop.0", 16), ("mutation.0", 13)):
        tex.says(using=using).wins()
        assert table.foe.health == left


def test_in_slack_time_a_loop_raises_no_paradox():
    table, tex = ride(era=era_of("slack_time"))
    tex.loops().wins()
    assert table.evening.paradox == 0


def test_in_the_dust_every_scene_is_full_of_smoke():
    table, tex = ride(era=era_of("dust"))
    tex.loops("tag", tag="smoke").wins()
    assert table.scene.tags == ()
    table.gm("ride_on")
    assert table.scene.tags == ("smoke",)


def test_where_all_is_for_sale_a_favour_costs_nothing():
    table, tex = ride(era=era_of("for_sale"), people=(replace(WILF, price="tick"),))
    tex.does("oblige", person=0)
    assert table.ticks == 6


@pytest.mark.parametrize("opening", ["draw", "ambush"])
def test_enemies_with_manners_let_the_posse_go_first(opening):
    table, tex = ride(era=era_of("manners"))
    table.starts_fight(GUNS, opening)
    assert tex.may("attack")


def test_a_shot_that_misses_ricochets_and_so_does_an_idea_that_is_one():
    table, tex, kid, doc = fight(*[cowboy()] * 3, era=era_of("ricochet"))
    tex.shoots()
    kid.says(payoff="hurt", ability="pistols")
    doc.shoots(weapon="melee")
    table.shows(won=False)
    assert table.foe.health == 9 - 2


def test_where_it_is_balmy_each_scene_gives_two_health_back():
    table, tex, kid = ride(cowboy(), cowboy(), era=era_of("balmy"), scenes=[scene(), scene()])
    tex.has_health(1)
    kid.has_health(4)
    table.gm("ride_on")
    assert (tex.health, kid.health) == (3, 5)


def test_where_it_is_barbed_every_hit_does_one_more():
    table, tex = fight(era=era_of("barbed"), enemies=HORDE)
    assert (tex.shoots().wins().does("hold_fire").loses().health, table.foe.health) == (2, 17)
    table, tex = fight(era=era_of("barbed"), against=BARGE, first=False)
    tex.loses()
    assert table.evening.skimmer.hull == 7 - 3


def test_the_skittish_can_be_scared_off_unhurt_but_not_a_villain():
    table, tex = finale(era=era_of("skittish"), enemies={"villain_extras": 3})
    tex.says(payoff="scare").wins()
    assert [foe.kind for foe in table.fight.standing] == ["villain", "device"]


def test_in_an_unfinished_world_a_thing_that_you_make_up_adds_1():
    _, tex = fight(era=era_of("unfinished"))
    assert tex.says("I trip them with a spare giraffe").edge == 1
