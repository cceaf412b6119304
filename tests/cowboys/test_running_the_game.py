import msgspec
import pytest

from gonzo_table.games.cowboys import GAME
from gonzo_table.games.cowboys.adventure import FightStep, ObstacleStep
from gonzo_table.games.cowboys.equipment import WEAPONS
from gonzo_table.games.cowboys.rules import spotlight
from gonzo_table.games.cowboys.rules.countdown import clock
from gonzo_table.kit import HOUSE
from tests.cowboys.play import GM, cowboy, fight, obstacle, refused, ride, showdown


def test_c28_the_countdown_has_six_ticks_and_never_more():
    table, tex = ride(story="generated")
    assert [clock(ticks) for ticks in range(6, -1, -1)] == ["6:00", "3:00", "1:30", "0:45", "0:20", "0:10", "0:00"]
    assert (table.ticks, len(table.state.plan.adventure.scenes)) == (6, 5)
    with refused("C28"):
        tex.loops("tick")


def test_c28_at_zero_in_any_scene_the_posse_has_lost_and_tells_its_epilogues():
    table, tex = ride(story="clymexia")
    table.adjust("ticks", 1)
    tex.loops().loses()
    assert (table.evening.phase.outcome, table.waiting) == ("lost", [GM, tex.seat])
    table.tells_epilogues()
    table.play(tex.seat, "close_loop", stop=table.evening.open_loops(tex.seat)[0])
    assert table.over


def test_c28_a_free_scene_costs_no_ticks():
    table, tex = ride(story="clymexia")
    table.gm("set_scene", place="A saloon")
    tex.loops().loses()
    table.gm("make_camp")
    assert table.ticks == 6


def test_c28_the_gms_plan_is_in_no_other_view():
    table, tex = ride(story="clymexia")
    watcher, last = table.join("Wanda", "audience"), table.state.plan.adventure.scenes[-1]
    seen = {seat: msgspec.json.encode(table.seat_view(seat)).decode() for seat in (GM, tex.seat, watcher, None)}
    assert [seat for seat, text in seen.items() if last.place in text] == [GM]
    assert not any(last.place in passage for passage in table.told())


@pytest.mark.parametrize(("count", "successes", "ticks"), [(1, 0, 5), (2, 1, 6), (3, 1, 5), (3, 2, 6)])
def test_c29_the_posse_gets_through_but_loses_a_tick_if_fewer_than_half_succeed(count, successes, ticks):
    table, *players = obstacle(count, dangerous=True)
    for index, player in enumerate(players):
        player.does("try_approach", approach=0).throws_until(won=index < successes)
    assert (table.scene.activity, table.ticks) == (None, ticks)
    assert [player.health for player in players] == [5] * successes + [4] * (count - successes)


def test_c29_each_cowboy_has_one_approach_and_their_own_idea_is_harder():
    _, tex, kid, doc = obstacle(3, difficulty=1)
    assert tex.does("try_something_else", ability="pilot").edge == -2
    kid.helps(tex)
    assert (tex.loses().health, doc.may("try_approach")) == (5, True)
    for player in (tex, kid):
        with refused("C29"):
            player.does("try_approach", approach=0)


def test_c29_a_cowboy_who_steps_away_is_not_counted_as_failing():
    table, tex, kid, doc = obstacle(3)
    doc.does("try_approach", approach=0).does("mark_away", seat=doc.seat)
    tex.does("try_approach", approach=0).wins()
    kid.does("try_approach", approach=0).loses()
    assert (table.scene.activity, table.ticks) == (None, 6)


def test_c30_a_tick_goes_after_each_round_until_the_device_fires():
    table, tex = showdown()
    for ticks in range(6, 0, -1):
        assert table.ticks == ticks
        tex.does("hold_fire")
        table.enemies_attack()
        table.settles(won=True)
    assert table.evening.phase.outcome == "lost"


@pytest.mark.parametrize(("kind", "edge"), [("villain", -1), ("device", -3)])
def test_c30_downing_the_villain_or_wrecking_the_device_wins(kind, edge):
    table, tex = showdown(cowboy(weapon="plasma"))
    table.adjust("ticks", 1)
    [target] = [foe.id for foe in table.fight.foes if foe.kind == kind]
    assert tex.attacks("plasma", target).edge == edge
    tex.wins()
    assert table.evening.phase.outcome == "won"


def test_c31_the_gm_sees_what_has_not_come_up():
    _, tex = ride(cowboy("Spring Legs", "Deafness", stunts=1, pilot=1))
    tex.tries("stunts", "jump", dc=1).wins()
    assert spotlight.uncalled(tex.cowboy) == ["Pilot", "Deafness"]


@pytest.mark.parametrize("variation", range(12))
def test_c31_a_generated_adventure_calls_on_the_posses_flaws_and_mutations(variation):
    posse = cowboy("Phobia (eels)", "Deafness", "Night Vision"), cowboy("Vacuum Adaptation", "Vulnerability (melee)")
    table, *_ = ride(*posse, cowboy("Phobia (geese)", "Wings"), story="generated", variation=variation)
    scenes = table.state.plan.adventure.scenes
    steps = [(scene, step) for scene in scenes for step in scene.steps]
    fights = [(scene, step) for scene, step in steps if isinstance(step, FightStep)]
    approaches = [(scene, each) for scene, step in steps if isinstance(step, ObstacleStep) for each in step.approaches]
    assert {"eels", "geese", "vacuum"} <= {tag for scene in scenes for tag in scene.tags}
    assert any({"dim", "dark"} & set(scene.tags) for scene, _ in fights)
    assert any(step.opening == "ambush" for _, step in fights)
    assert any(WEAPONS[GAME.content.bestiary[step.foes[0]].weapon].type == "melee" for _, step in fights)
    assert any("gap" in each.tags and "vacuum" not in scene.tags for scene, each in approaches)


def test_c31_an_evening_earns_a_point_and_resets_luck_and_paradox():
    lucky = cowboy("Extraordinary Luck", earned=0)
    table, tex = ride(lucky)
    tex.loops().answers("use_luck")
    with refused("C31"):
        tex.writes(lucky)
    table.gm("end_evening", outcome="won")
    tex.does("close_loop", stop=1)
    table.tells_epilogues()
    table.gm("next_adventure")
    assert (tex.cowboy.luck, table.evening.paradox, table.evening.number) == (1, 0, 2)
    with refused("C4"):
        tex.writes(cowboy("Extraordinary Luck", "Wings"))
    with refused("C31"):
        tex.writes(cowboy("Wings"))
    assert tex.writes(cowboy("Extraordinary Luck", "Large")).health == 6


def test_c32_herr_grodz_brings_the_oblititron_to_clymexia():
    table, _ = showdown()
    assert "Clymexia" in table.evening.premise.underdog
    assert {"Herr Grodz", "the Oblititron"} <= {foe.name for foe in table.fight.foes}


@pytest.mark.parametrize("leaving", ["mark_away", "remove_seat"])
def test_a_player_who_leaves_in_mid_throw_holds_nobody_up(leaving):
    table, tex, kid = fight(cowboy(), cowboy())
    kid.does("hold_fire")
    tex.attacks().seals("rock")
    table.gm(leaving, seat=tex.seat)
    assert (table.fight.turn, table.waiting, table.game.rules.nothing_sealed(table.state)) == ("enemies", [GM], True)


@pytest.mark.parametrize("leaving", ["mark_away", "remove_seat"])
def test_the_house_throws_and_runs_the_enemies_for_a_gm_who_leaves(leaving):
    table, tex = fight()
    table.gm("take_the_hand", taken=True)
    table.gm("pass_host", seat=tex.seat)
    contest = tex.attacks().seals("rock").contest
    tex.does(leaving, seat=GM)
    assert table.waiting == [HOUSE]
    table.play(HOUSE, "throw", contest=contest.id, throw=1, hand="paper")
    assert (table.fight.turn, table.waiting) == ("enemies", [HOUSE])
    assert table.play_out().over


@pytest.mark.parametrize("works", [True, False])
def test_c11_the_gm_may_answer_a_proposal_with_no_throw_and_only_a_yes_takes_the_action(works):
    table, tex, _ = fight(cowboy(), cowboy())
    tex.does("propose", ability="survival", words="I offer them pie")
    table.gm("answer_proposal", seat=tex.seat, works=works)
    assert (table.scene.proposals, table.scene.contests, tex.may("attack")) == ((), (), not works)
    with refused("C11"):
        table.gm("answer_proposal", seat=tex.seat, works=works)


def test_c28_a_bot_gm_leaves_a_scenes_opening_words_for_a_person_to_read():
    table, tex = ride(story="clymexia")
    tex.does("lend_seat", seat=GM)
    assert table.waiting == [tex.seat]
