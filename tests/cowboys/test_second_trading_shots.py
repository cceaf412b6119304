"""A round of the second edition (C33), and the tells that it is played against (C34)."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from gonzo_table.games.cowboys.rules import modifiers
from gonzo_table.games.cowboys.rules.second import showing, tells
from gonzo_table.kit import HOUSE, Picker
from tests.cowboys import play
from tests.cowboys.play import BARGE, FISTS, GM, GUNS, TROOPERS, cowboy, refused
from tests.cowboys.second import HORDE, KNOWS_THE_WEAKNESS, fight, finale, obstacle, ride


def test_c33_the_whole_posse_chooses_at_once_and_the_hands_are_shown_together():
    table, tex, kid = fight(cowboy(), cowboy())
    assert set(table.waiting) == {tex.seat, kid.seat}
    kid.shoots()
    assert table.waiting == [tex.seat]
    with refused("C33", "too_late"):
        table.play(HOUSE, "show_hands", hands=["rock"])
    tex.shoots()
    assert table.waiting == [HOUSE]
    table.shows()
    assert (table.foe.health, table.fight.round) == (2, 2)


def test_c33_approaches_to_an_obstacle_are_shown_together_too():
    table, tex, kid = obstacle(cowboy(), cowboy())
    tex.approaches()
    assert not table.ready
    kid.approaches()
    table.shows()
    assert table.scene.quiet


def test_c33_only_the_server_shows_the_hands():
    _, tex = fight()
    with refused("C33", "forbidden"):
        tex.shoots().does("show_hands", hands=["scissors"])


def test_c33_an_enemy_answers_a_miss_and_not_a_hit():
    table, tex, kid = fight(cowboy(), cowboy())
    tex.shoots()
    kid.shoots()
    table.shows(but=[kid])
    assert table.attacked == {kid.seat: 0}


def test_c33_an_enemy_that_nobody_took_on_attacks():
    table, tex, kid = fight(cowboy(), cowboy(), against=TROOPERS)
    tex.shoots(0, "unarmed")
    kid.shoots(0, "unarmed")
    table.shows()
    assert list(table.attacked.values()) == [1]


def test_c33_a_villain_always_gets_one_attack():
    table, *posse = finale(*[cowboy()] * 4)
    for each in posse:
        each.shoots()
    table.shows()
    assert list(table.attacked.values()) == [0]


def test_c33_a_cowboy_resists_once_and_takes_the_worst_hit():
    table, tex = ride()
    table.gm("start_fight", foes=[FISTS, GUNS])
    table.draws(first=False)
    assert table.attacked == {tex.seat: 1}
    assert tex.loses().health == 3


def test_c33_a_gunners_miss_is_answered_on_the_ship():
    table, gunner, pilot = fight(cowboy(), cowboy(pilot=1), against=BARGE)
    gunner.shoots()
    pilot.shoots()
    table.shows(but=[gunner])
    assert pilot.loses().health == 5
    assert table.evening.skimmer.hull == 5


def test_c33_a_shot_at_a_foe_who_has_just_fallen_goes_to_the_next():
    table, tex, kid = fight(cowboy(weapon="plasma"), cowboy(), against=TROOPERS)
    tex.shoots(0, "plasma")
    kid.shoots(0)
    table.shows()
    assert [foe.health for foe in table.fight.foes] == [0, 1]


def test_c33_ties_and_retries_are_thrown_for_you_and_shown():
    table, tex = fight(cowboy(pistols=1))
    tex.shoots()
    table.play(HOUSE, "show_hands", hands=["paper"], spare=["rock", "rock", "paper", "rock"])
    assert [each.verdict for each in table.scene.results[-1].reveals] == ["retry", "tie", "plain"]
    assert any("forced another throw. Both threw rock. Again! Paper beat rock." in each for each in table.told())


def test_c33_a_cowboy_may_ask_to_throw_them():
    table, tex = fight()
    tex.does("throw_my_own", on=True).shoots()
    table.play(HOUSE, "show_hands", hands=["rock"], spare=["paper", "rock"])
    assert (table.waiting, tex.contest.throw) == ([tex.seat], 2)
    assert tex.throws("paper", against="rock").won


def test_c33_somebody_who_goes_away_holds_nobody_up():
    table, tex, kid, doc = fight(*[cowboy()] * 3)
    tex.shoots()
    doc.shoots()
    for each in (kid, doc):
        each.does("mark_away", seat=each.seat)
    assert [each.seat for each in table.ready] == [tex.seat]


def test_c33_taking_back_your_own_choice_leaves_a_friends_sealed():
    _, tex, kid, _ = fight(*[cowboy()] * 3)
    tex.shoots()
    kid.shoots().does("undo")
    assert tex.contest.sealed
    assert kid.may("attack")


def test_c33_no_undo_lands_on_a_hand_that_the_gm_has_sealed():
    table, tex = fight(gm="person")
    table.gm("take_the_hand", taken=True)
    tex.attacks()
    table.gm("throw", contest=tex.contest.id, throw=1, hand="rock")
    table.gm("take_the_hand", taken=False)
    assert not table.state.nothing_sealed


def test_a_table_that_names_no_edition_plays_the_first():
    table, tex = play.fight()
    assert (table.evening.edition, table.foe.tell) == (1, None)
    for rule, move in (
        ("C33", {"type": "attack", "foe": 0, "weapon": "lazon", "hand": "rock"}),
        ("C35", {"type": "try_idea"}),
    ):
        with refused(rule):
            table.make(tex.seat, move)


def shares(table):
    """Of the server's first hand."""
    picker, times = Picker(Random(0)), 1500
    drawn = Counter(showing.by_the_house(table.evening, table.table.party, picker).hands[0] for _ in range(times))
    return {hand: count / times for hand, count in drawn.items()}


def leaning(tell=None):
    usual = 1 / 4 if tell else 1 / 3
    return pytest.approx({hand: 1 / 2 if hand == tell else usual for hand in ("rock", "paper", "scissors")}, abs=0.04)


def test_c34_the_server_follows_a_tell_half_the_time():
    table, tex = fight()
    assert tells.detail(table.evening, table.table.party, table.foe, table.game.content)
    tex.shoots()
    assert shares(table) == leaning(table.foe.tell)


def test_c34_a_tell_counts_only_for_the_first_throw():
    table, tex = fight()
    tex.does("throw_my_own", on=True).shoots().throws("rock", against="rock").seals("rock")
    assert shares(table) == leaning()


def test_c34_a_villains_tell_is_a_bluff_until_the_posse_learns_the_secret():
    table, tex = finale(people=(KNOWS_THE_WEAKNESS,))
    tex.shoots()
    assert table.foe.tell
    assert shares(table) == leaning()
    table.gm("tell_secret", person=0)
    assert shares(table) == leaning(table.foe.tell)


def test_c34_a_gm_who_takes_the_hand_gives_no_tell():
    table, tex = fight(gm="person")
    table.gm("take_the_hand", taken=True)
    assert tells.on_show(table.evening, table.table.party, table.foe) is None
    tex.shoots()
    assert table.waiting == [GM]
    table.gm("throw", contest=tex.contest.id, throw=1, hand="scissors")
    table.play(HOUSE, "show_hands", hands=["paper"])
    assert tex.won


def test_c34_a_newcomer_shows_a_tell_and_the_rest_keep_theirs():
    table, _ = fight()
    shown = table.foe.tell
    table.gm("make_up_enemy", name="Moose")
    assert table.foe.tell == shown
    assert table.fight.foes[1].tell


def test_c34_reading_a_tell_makes_an_even_chance_five_in_eight():
    assert [modifiers.chance_if_read(edge) for edge in (-1, 0, 1)] == [Fraction(1, 4), Fraction(5, 8), Fraction(7, 8)]


def test_c34_nothing_that_anyone_sees_depends_on_the_hand_that_comes_to_be_drawn():
    seen = {}
    for seed in range(8):
        table, tex = fight(enemies=HORDE)
        table.rng.seed(seed)
        before = [table.history.view(seat) for seat in (tex.shoots().seat, GM, HOUSE, None)]
        table.follow_suggestion(HOUSE)
        seen[table.scene.results[-1].reveals[0].hands[1]] = before
    assert len(seen) == 3
    assert seen["rock"] == seen["paper"] == seen["scissors"]
