import pytest

from gonzo_table.games.cowboys.rules.loops import DoublesArrived
from tests.cowboys.play import BARGE, CUTTER, cowboy, fight, refused, ride

PLAIN = ("pinpoint_drive", "muffled_field")
HULK = {"ship_hull": 10}


def test_c24_a_ship_has_five_hull_levels_and_two_features():
    assert [ride(features=each)[0].evening.ship.hull for each in (PLAIN, ("armoured", "fast"))] == [5, 7]
    with refused("C24"):
        ride(features=("fast", "fast"))


@pytest.mark.parametrize(("features", "edge"), [(PLAIN, 0), (("fast", "armoured"), 1)])
def test_c24_a_fast_ship_evades_and_chases_better(features, edge):
    table, tex = ride(features=features)
    assert (tex.edge_at("pilot", "spacecraft", "chase"), tex.edge_at("pilot", "chase")) == (edge, 0)
    table.starts_fight(BARGE)
    tex.loses()
    table.enemies_attack()
    assert tex.edge == edge


def test_c24_a_plasma_cannon_hits_harder_and_overheats():
    table, tex, kid, doc = fight(*[cowboy()] * 3, against=BARGE, features=("plasma_cannon", "fast"), enemies=HULK)
    tex.attacks("plasma").wins()
    kid.attacks("plasma").loses()
    with refused("C14"):
        doc.attacks("plasma")
    doc.does("handle", action="vent")
    assert (table.foe.health, table.evening.ship.overheated) == (30 - 3, False)


def test_c24_only_a_muffled_field_can_ambush_a_ship():
    table, tex = ride(features=PLAIN)
    table.starts_fight(BARGE, "raid")
    tex.wins()
    assert table.foe.surprised
    with refused("C24"):
        ride()[0].starts_fight(BARGE, "raid")


def test_c24_only_an_electromagnetic_lasso_can_rope_a_ship():
    table, tex = fight(against=BARGE, features=("electromagnetic_lasso", "fast"))
    tex.does("lasso", foe=0).wins()
    assert table.foe.misses_next
    with refused("C17"):
        fight(against=BARGE)[1].does("lasso", foe=0)


def test_c25_gunners_use_pistols_and_the_best_pilot_defends():
    table, tex, ace = fight(cowboy(pistols=2), cowboy(pilot=3), against=CUTTER, features=PLAIN)
    assert tex.attacks().edge == 2 - table.foe.rating
    tex.wins()
    ace.does("hold_fire")
    table.enemies_attack()
    assert (ace.contest.ability, ace.edge) == ("pilot", 3 - table.foe.rating)
    assert (ace.loses().health, table.evening.ship.hull, table.foe.health) == (5, 3, 2)


def test_c25_anyone_may_board_with_stunts_and_then_brawl():
    table, tex = fight(cowboy(stunts=1, brawl=2), against=BARGE)
    with refused("C14"):
        tex.attacks("melee")
    assert tex.does("board", foe=0).edge == 1
    tex.wins()
    table.enemies_attack()
    assert tex.loses().health == 3
    assert tex.attacks("melee").edge == 2
    tex.wins()
    assert table.fight is None


def test_c25_a_crash_costs_two_ticks():
    table, tex = fight(against=BARGE, story="clymexia", first=False)
    table.adjust("hull", 2)
    table.enemies_attack()
    tex.loses()
    assert (table.fight, table.ticks, table.evening.ship.hull) == (None, 4, 1)


@pytest.mark.parametrize(("precision", "plain", "pinpoint"), [(0, 0, 0), (1, -1, 0), (2, -2, -1)])
def test_c26_a_more_exact_jump_is_harder(precision, plain, pinpoint):
    for features, edge in ((("fast", "armoured"), plain), (PLAIN, pinpoint)):
        table, tex = ride(features=features)
        table.gm("call_jump", era="Tuesday", precision=precision)
        assert tex.edge == edge


@pytest.mark.parametrize(("won", "ticks"), [(True, 6), (False, 5)])
def test_c26_a_missed_jump_arrives_one_tick_late(won, ticks):
    table, tex = ride(story="clymexia")
    table.gm("call_jump", era="Tuesday")
    tex.throws_until(won)
    assert (table.scene.era, table.ticks, table.evening.timeline[-1].kind) == ("Tuesday", ticks, "jump")


@pytest.mark.parametrize(("won", "ticks"), [(True, 4), (False, 2)])
def test_c27_once_a_scene_a_loop_wins_or_loses_a_tick_and_raises_paradox(won, ticks):
    table, tex, kid = ride(cowboy(), cowboy(), story="clymexia")
    table.adjust("ticks", 3)
    tex.loops("tick").throws_until(won)
    assert (table.ticks, table.evening.paradox) == (ticks, 1)
    with refused("C27"):
        kid.loops()


def test_c27_a_loop_can_lift_a_tag():
    table, tex = ride(tags=["dark", "smoke"])
    tex.loops("tag", tag="dark").wins()
    assert table.scene.tags == ("smoke",)


def test_c27_loops_get_harder_and_the_third_brings_the_doubles():
    table, tex = ride()
    for paradox in range(3):
        table.gm("set_scene", place="Elsewhen")
        assert tex.loops(words="A spare key").edge == -paradox
        tex.wins()
        assert (DoublesArrived() in table.history.steps[-1].entry.game) == (paradox == 2)
    assert table.evening.stashes == ("A spare key",) * 3


def test_c27_the_epilogue_asks_how_each_loop_was_closed():
    table, tex = ride()
    tex.loops().wins()
    table.gm("end_evening", outcome="won")
    table.tells_epilogues()
    assert table.waiting == [tex.seat]
    tex.does("close_loop", stop=1, words="We went back on Sunday.")
    assert table.over
