"""Events as version 0.1.0 stored them, in the corners that no recorded evening reaches."""

import json

import pytest

from gonzo_table.games.cowboys.rules import modifiers
from gonzo_table.store import Row
from gonzo_table.table.model.replay import replay
from tests.cowboys.play import CUTTER, FISTS, GM, cowboy, fight, ride


def released(table, type, /, **fields):
    """Add one event to the log, in the old format."""
    entry = {"seat": GM, "at": 0, "game": [{"type": type, **fields}]}
    replay(table.history, Row("BCDFGH", table.history.seq + 1, 1, json.dumps(entry)))


def test_old_odds_keep_their_labels():
    table, tex, kid = ride(cowboy(), cowboy())
    tex.takes_on(kid, "brawl")
    lines = [
        ["brawl", "Brawl", 0, "rating"],
        ["martial_artist:", "Martial Artist x2", 2, "rating"],
        ["phobia:room x2", "Phobia (room x2)", -1, "dc"],
        ["their phobia:eels", "Tex 3: Phobia (eels) x3", 3, "rating"],
        ["their floor", "Tex 3: already as easy as it gets", 1, "rating"],
    ]
    released(table, "odds_fixed", contest=tex.contest.id, odds={"edge": 5, "modifiers": lines}, showboat=0)
    kept = [
        [modifiers.switch(line), modifiers.label(line), line.amount, line.part] for line in tex.contest.odds.modifiers
    ]
    assert kept == lines


@pytest.mark.parametrize(
    ("stunt", "fields", "earned"), [("take_cover", {}, "2 benefits"), ("lasso", {"foe": 0}, "1 benefit")]
)
def test_an_old_stunt_earns_what_showboat_gave_then(stunt, fields, earned):
    table, tex = fight(cowboy(stunts=4))
    tex.does(stunt, **fields).answers("showboat", points=2)
    released(table, "contest_ended", contest=tex.contest.id, won=True)
    assert table.told()[-1].endswith(f"The showing off earned {earned}.")


def test_an_old_dropped_boarding_gives_back_the_action():
    table, tex, _ = fight(cowboy(), cowboy(), against=CUTTER)
    released(table, "contest_dropped", contest=tex.does("board", foe=0).contest.id)
    assert tex.may("board")


def test_an_old_dropped_attempt_gives_back_the_helpers_approach_too():
    table, tex, kid = ride(cowboy(), cowboy())
    table.gm("set_obstacle", text="A wall")
    id = tex.does("try_approach", approach=0).contest.id
    released(table, "helped", contest=id, seat=kid.seat)
    assert table.scene.obstacle.tried == (tex.seat, kid.seat)
    released(table, "contest_dropped", contest=id)
    assert table.scene.obstacle.tried == ()


def test_an_old_hit_holes_a_suit_and_brings_a_flyer_down():
    table, tex, _ = fight(cowboy("Wings"), cowboy(), tags=["suits"])
    released(table, "cover_taken", seat=tex.seat, aloft=True)
    assert (tex.cowboy.stance.aloft, tex.cowboy.stance.aimed) == (True, True)
    released(table, "wounded", seat=tex.seat, levels=1, health=4, struck=True)
    assert (tex.cowboy.suit_holed, tex.cowboy.stance.covered, tex.cowboy.stance.aloft) == (True, False, False)


def test_old_enemies_did_nothing_if_all_that_they_could_reach_was_away():
    table, tex, kid = fight(cowboy("Wings"), cowboy(), against=FISTS, first=False)
    released(table, "cover_taken", seat=tex.seat, aloft=True)
    tex.does("mark_away", seat=kid.seat)
    released(table, "enemies_acted", words="Grr!")
    assert table.told()[-1] == "The other side could do nothing. Grr!"


def test_an_old_evening_earned_no_point_past_the_highest():
    table, tex = ride(cowboy(earned=99))
    table.gm("end_evening", outcome="won")
    released(table, "evening_ended", points=1)
    assert tex.cowboy.sheet.earned == 99
