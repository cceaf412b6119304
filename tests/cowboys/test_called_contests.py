"""What the GM calls for, in a fight, at an obstacle and between two cowboys."""

import pytest

from tests.cowboys.play import GM, cowboy, fight, obstacle, refused, ride


@pytest.mark.parametrize("harm", [0, 1])
def test_c15_a_called_contest_takes_the_action_and_calling_it_off_gives_it_back(harm):
    table, tex, _ = fight(cowboy(), cowboy())
    tex.tries("stunts", harm=harm)
    table.gm("call_off")
    assert tex.may("attack")
    assert not tex.tries("stunts", harm=harm).wins().may("attack")


def test_c15_calling_off_gives_no_second_action_to_a_cowboy_who_had_acted():
    table, tex, _ = fight(cowboy(), cowboy())
    tex.does("hold_fire").tries("stunts")
    table.gm("call_off")
    assert not tex.may("attack")


@pytest.mark.parametrize("tag", ["damage", "fall", "ambush"])
def test_c20_a_hazard_takes_neither_an_action_nor_an_approach(tag):
    assert fight()[1].tries("survival", tag, harm=1).wins().may("attack")
    assert obstacle(1)[1].tries("survival", tag, harm=1).wins().may("try_approach")


@pytest.mark.parametrize(("won", "ticks"), [(True, 6), (False, 5)])
def test_c29_a_contest_that_the_gm_calls_is_the_cowboys_approach(won, ticks):
    table, tex = obstacle(1)
    tex.tries("pilot").throws_until(won)
    assert (table.scene.activity, table.ticks) == (None, ticks)


@pytest.mark.parametrize("start", [lambda tex: tex.tries("pilot"), lambda tex: tex.loops()], ids=["check", "loop"])
def test_c29_calling_off_gives_back_the_approach_and_the_helpers(start):
    table, tex, kid = obstacle(2)
    kid.helps(start(tex))
    table.gm("call_off")
    assert (tex.may("try_approach"), kid.may("try_approach")) == (True, True)


@pytest.mark.parametrize("works", [True, False])
def test_c29_the_gm_rules_on_a_cowboys_own_idea(works):
    table, tex, _ = obstacle(2)
    tex.does("propose", ability="pilot", words="I ride a goose")
    assert (table.waiting, "I ride a goose" in table.screen(GM)) == ([GM], True)
    table.gm("answer_proposal", seat=tex.seat, works=works)
    assert (table.scene.obstacle.succeeded, tex.may("try_approach")) == ((tex.seat,) * works, not works)


def test_c29_an_idea_that_no_person_can_judge_is_harder_than_any_approach():
    table, tex, kid = obstacle(2, difficulty=1)
    tex.does("propose", ability="pilot").does("lend_seat", seat=GM)
    table.follow_suggestion(GM)
    assert (tex.edge, kid.may("propose"), kid.may("try_something_else")) == (-2, False, True)


def test_c29_the_gm_sees_the_approaches():
    table, _ = obstacle(1, approaches=[{"label": "Leap it", "ability": "stunts", "difficulty": 2, "dangerous": True}])
    assert "Leap it Stunts, DC 2" in table.screen(GM)


@pytest.mark.parametrize(("helpers", "ticks"), [(1, 6), (2, 5)])
def test_c29_a_helper_counts_as_one_who_did_not_succeed(helpers, ticks):
    table, tex, kid, *others = obstacle(2 * helpers)
    kid.helps(tex.does("try_approach", approach=0))
    tex.wins()
    if others:
        others[1].helps(others[0].does("try_approach", approach=0))
        others[0].loses()
    assert table.ticks == ticks


def test_c7_a_fast_ship_helps_both_rivals_alike():
    _, tex, kid = ride(cowboy(pilot=1), cowboy(pilot=1))
    assert tex.takes_on(kid, "pilot", tags=["spacecraft", "chase"]).edge == 0


def test_c7_either_rival_can_be_helped_by_one_friend():
    table, tex, kid, *friends = ride(*[cowboy()] * 5)
    contest = tex.takes_on(kid, "brawl").contest.id
    assert all(f"Help Tex {seat}: +1" in friends[0].screen for seat in (tex.seat, kid.seat))
    friends[0].does("help", contest=contest, rival=True)
    assert (tex.edge, "Tex 3: help from a friend" in tex.screen) == (-1, True)
    with refused("C11"):
        friends[1].does("help", contest=contest, rival=True)
    friends[1].helps(tex)
    assert (tex.edge, friends[2].may("help"), table.scene.busy(friends[0].seat)) == (0, False, True)


def test_c7_only_a_rivalry_has_a_rival_to_help():
    _, tex, kid = ride(cowboy(), cowboy())
    with refused("C7"):
        kid.does("help", contest=tex.tries("pilot").contest.id, rival=True)


def test_c23_the_sidekick_can_take_either_rivals_part():
    _, tex, kid = ride(cowboy(), cowboy(), sidekick="pilot")
    tex.takes_on(kid, "brawl", rival_ability="pilot")
    assert kid.answers("call_sidekick", rival=True).edge == -1


@pytest.mark.parametrize(("idea", "answered"), [("pilot", False), ("survival", True)])
def test_c29_a_hazard_leaves_an_idea_waiting_unless_it_was_the_idea(idea, answered):
    table, tex, kid = obstacle(2)
    tex.does("propose", ability=idea, words="Over the edge")
    table.gm("call_contest", seats=[tex.seat, kid.seat], ability="survival", tags=["fall"], harm=1)
    table.settles(won=False)
    assert (tex.may("try_approach"), bool(table.scene.proposals)) == (not answered, not answered)
    assert kid.may("try_approach")


def test_c17_a_rivalry_takes_the_action_of_neither():
    _, tex, kid = fight(cowboy(), cowboy())
    tex.takes_on(kid, "stunts").wins()
    assert (tex.may("attack"), kid.may("attack")) == (True, True)


def test_c15_calling_a_contest_off_gives_back_the_sidekick():
    table, tex, _ = fight(cowboy(), cowboy(), sidekick="pistols")
    tex.attacks().answers("call_sidekick")
    table.gm("call_off")
    assert tex.attacks().may("call_sidekick")
