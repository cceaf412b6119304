"""The GM's own way: C43."""

import pytest

from tests.contract.evenings import html
from tests.cowboys.play import GM, cowboy, refused
from tests.cowboys.second import A_WALL, fight, ride, scene


@pytest.fixture
def table():
    scenes = [scene(A_WALL, A_WALL, title="One"), *(scene(title=it, text="Dust.") for it in ("Two", "Three"))]
    return ride(scenes=scenes, gm="person")[0]


def ahead(table):
    return [each.title for each in table.history.view(GM).plan.ahead]


def test_c43_only_the_gm_sees_the_plan_or_changes_it(table):
    assert (ahead(table), table.history.view(2).plan) == (["Two", "Three", "The finale"], None)
    with refused("", "forbidden"):
        table.play(2, "skip_scene", scene=1)


def test_c43_an_edit_changes_only_what_it_gives(table):
    table.gm("edit_scene", scene=1, title="Deux")
    table.rides_to(scenes_left=2)
    assert (table.scene.title, table.scene.text) == ("Deux", "Dust.")


def test_c43_scenes_can_be_added_skipped_and_reordered(table):
    table.gm("add_scene", scene=3, title="Four")
    table.gm("bring_forward", scene=3)
    table.gm("skip_scene", scene=1)
    assert (ahead(table), table.evening.scenes_left) == (["Four", "Three", "The finale"], 3)
    table.rides_to(scenes_left=0)
    assert table.scene.finale


@pytest.mark.parametrize(
    ("move", "scene"), [("edit_scene", 0), ("skip_scene", 3), ("bring_forward", 3), ("bring_forward", 1)]
)
def test_c43_the_past_stands_and_the_finale_stays_last(table, move, scene):
    with refused("C43"):
        table.gm(move, scene=scene)


def test_c43_a_step_can_be_skipped_but_not_the_finales_last(table):
    table.gm("skip_step")
    assert table.scene.steps_left == 1
    table.rides_to(scenes_left=0)
    with refused("C43"):
        table.gm("skip_step")


@pytest.mark.parametrize(("runs", "ticks"), [(True, 5), (False, 6)])
def test_c43_a_scene_of_the_gms_own_keeps_the_countdown_if_they_wish(table, runs, ticks):
    table.gm("skip_step")
    table.gm("set_scene", place="A saloon", props=["a piano"], countdown_runs=runs)
    table.gm("make_camp")
    assert (table.ticks, table.props) == (ticks, ["a piano"])
    table.gm("ride_on")
    assert (table.scene.title, table.scene.steps_left) == ("One", 1)


def test_c43_an_enemy_can_be_made_up_on_the_spot(table):
    table.gm("make_up_enemy", name="a Moose", rating=2, health=7, weapon="plasma")
    table.draws(first=False)
    [tex] = table.players
    assert (table.foe.name, table.foe.health, tex.edge, tex.loses().health) == ("Moose", 7, -2, 2)


def test_c43_or_can_join_a_fight():
    table, tex = fight(cowboy(), enemies={"gang_heads": 1})
    tex.shoots()
    table.gm("make_up_enemy", name="Moose")
    tex.wins()
    assert table.attacked == {tex.seat: 1}


def test_the_gm_is_asked_whom_an_idea_is_for_only_where_there_are_foes():
    for (table, tex), asked in ((ride(gm="person"), False), (fight(gm="person"), True)):
        tex.says("I juggle the ducks")
        page = "".join(html(table, GM).values())
        assert "I juggle the ducks" in page
        assert ('name="foe"' in page) == asked
