"""Cowboys die, are replaced and grow, and one evening leads to the next."""

from random import Random

import pytest

from gonzo_table.games.cowboys import GAME
from gonzo_table.games.cowboys.ruleset import STANDARD
from gonzo_table.kit import Picker, replace
from tests.contract.evenings import html
from tests.cowboys.play import GM, cowboy, fight, lobby, refused, ride

PLAIN = cowboy(earned=0)


def dies(player):
    player.has_health(0)
    return player.does("die")


def sequel(*sheets, **settings):
    table, *players = ride(*sheets, story="clymexia", **settings)
    table.ends()
    table.gm("next_adventure")
    table.gm("begin_adventure", story="clymexia")
    return table, *players


def test_c13_a_dead_cowboys_replacement_is_out_until_the_next_scene():
    table, tex, kid = fight(cowboy(), cowboy())
    dies(tex).does("write_cowboy", name="Goliath", earned=99)
    assert "Goliath will catch up in the next scene." in tex.screen
    kid.does("hold_fire")
    table.enemies_attack()
    assert {contest.seat for contest in table.scene.contests} == {kid.seat}
    table.settles(won=True)
    assert (table.fight.round, tex.may("attack"), tex.may("loop"), table.waiting) == (2, False, False, [kid.seat])
    table.gm("call_off")
    table.gm("set_scene", place="A saloon")
    assert (tex.health, tex.may("propose")) == (5, True)


def test_c13_a_replacement_does_not_save_the_posse_from_a_beating():
    table, tex, kid = fight(cowboy(), cowboy(), story="clymexia")
    dies(tex).writes(PLAIN)
    kid.has_health(0)
    assert (table.fight, table.ticks, tex.may("propose")) == (None, 4, True)


def test_c13_a_replacement_written_in_a_later_scene_is_there_at_once():
    table, tex, _ = ride(cowboy(), cowboy())
    dies(tex)
    table.gm("set_scene", place="A saloon")
    assert tex.writes(PLAIN).may("propose")


def test_c31_points_from_earlier_evenings_are_in_plain_sight():
    table, tex, kid = lobby(PLAIN, PLAIN)
    tex.writes(cowboy(earned=99))
    for shown in (table.told()[-1], kid.screen, table.screen(kid.seat, "/drawers/sheet")):
        assert "99 points from earlier evenings" in shown


def test_c27_a_dead_cowboy_is_in_the_ending_and_closes_their_own_loop():
    table, tex, kid = ride(cowboy(), cowboy())
    tex.loops(words="left a ladder").wins()
    dies(tex).does("write_cowboy", name="Goliath")
    table.gm("end_evening", outcome="won")
    kid.does("tell_epilogue")
    assert "Boot Hill Tex 2 Died with their boots on." in kid.screen
    assert "Before the end, Tex 2 found time" in tex.screen
    table.follow_suggestion(tex.seat)
    assert ("Tex 2" in table.told()[-1], "Goliath" in table.told()[-1]) == (True, False)


def test_c31_a_sequel_remembers_the_dead_and_forgets_the_plan():
    ready = GAME.content.built_in.cowboys[0].name
    table, tex, _ = lobby(None, cowboy())
    tex.does("write_cowboy", name=ready)
    table.play_until(lambda: table.evening.premise)
    dies(tex)
    table.ends()
    table.gm("next_adventure")
    ideas = GAME.ideas(table.history.view(tex.seat), {"type": "write_cowboy"}, Picker(Random(0)))
    assert len(ideas["ready"]) == len(GAME.content.built_in.cowboys) - 1
    assert f"Boot Hill C13 {ready}" in table.screen(tex.seat, "/drawers/sheet")
    assert table.history.view(GM).plan is None


def test_c31_a_point_can_be_spent_until_the_cowboys_own_first_throw():
    table, tex, kid = sequel(PLAIN, PLAIN)
    tex.has_health(3)
    kid.tries("pilot").wins()
    tex.writes(cowboy("Large", earned=0))
    assert (tex.health, tex.cowboy.full_health, table.scene.results[-1].seat) == (4, 6, kid.seat)
    with refused("C31"):
        kid.writes(cowboy("Large", earned=0))


def test_c31_spending_in_a_fight_gives_no_second_action():
    table, _, kid, _ = sequel(cowboy(pistols=1, earned=0), PLAIN, PLAIN)
    table.gm("ride_on")
    table.settles(won=True)
    assert not kid.does("hold_fire").writes(cowboy("Claws", earned=0)).may("attack")


@pytest.mark.parametrize("costs", [{}, dict.fromkeys(STANDARD.costs, 20)], ids=["taken", "too dear"])
def test_an_idea_for_a_cowboy_has_virtues_when_no_ready_made_is_left(costs):
    stock = GAME.content.built_in
    game = GAME.using(replace(GAME.content, built_in=replace(stock, cowboys=stock.cowboys[:1])))
    table, tex, kid = lobby(None, None, costs=costs)
    tex.does("write_cowboy", name=stock.cowboys[0].name)
    idea = game.ideas(table.history.view(kid.seat), {"type": "write_cowboy"}, Picker(Random(0)))
    assert (idea["ready"], bool(idea["virtues"])) == ([], True)
    kid.does("write_cowboy", **{key: idea[key] for key in ("name", "abilities", "virtues")})


@pytest.mark.parametrize("earned", [0, 1])
def test_c31_points_brought_to_a_new_table_can_be_spent_until_the_first_throw(earned):
    _, tex = ride(cowboy(earned=earned, pistols=2))
    assert tex.may("write_cowboy") == bool(earned)
    assert not tex.tries("pilot").wins().may("write_cowboy")


def test_c13_a_campfire_lets_in_a_replacement_who_is_written_after_it():
    table, tex, _ = ride(cowboy(), cowboy(), story="clymexia")
    tex.has_health(0)
    tex.does("die")
    table.gm("make_camp")
    tex.writes(cowboy())
    assert tex.cowboy.standing


def test_the_stage_remembers_the_dead_at_the_end():
    table, tex, _ = ride(cowboy(), cowboy())
    dead = tex.cowboy.name
    tex.has_health(0)
    tex.does("die")
    table.gm("end_evening", outcome="won")
    assert f"In memory of {dead}." in html(table, GM, ["/stage"])["/stage"]
