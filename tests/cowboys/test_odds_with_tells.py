"""The second edition's odds and estimate, against icepool and against the real engine."""

from fractions import Fraction
from random import Random

import icepool
import pytest

from gonzo_table.games.cowboys import GAME
from gonzo_table.games.cowboys.odds.blows import READ
from gonzo_table.games.cowboys.odds.estimate import estimate, estimate_of
from gonzo_table.games.cowboys.records import FoeSheet, Gimmick
from gonzo_table.games.cowboys.rules import fights
from gonzo_table.games.cowboys.rules.attacks import Attack
from gonzo_table.games.cowboys.rules.contests import up_next
from gonzo_table.games.cowboys.rules.modifiers import chance, chance_if_read
from gonzo_table.games.cowboys.rules.second import showing, tells
from gonzo_table.games.cowboys.rules.second.made_up import MakeUpEnemy
from gonzo_table.games.cowboys.rules.throws import HANDS, Throw, owing
from gonzo_table.games.cowboys.scene import Prop
from gonzo_table.games.cowboys.sheet import Build
from gonzo_table.kit import HOUSE, Picker, replace
from tests.cowboys.play import GUNS, cowboy
from tests.cowboys.test_contests import modelled
from tests.support.memory_table import MemoryTable

FIGHTS = 100


def posse(count, **abilities):
    """The state and the party, in a scene with no rule, tag or prop, and with six ticks."""
    table = MemoryTable(GAME, ["gm", *["player"] * count], edition=2)
    for seat in table.table.party.players:
        table.play(seat, "write_cowboy", name=f"Tex {seat}", **cowboy(weapon="lazon", **abilities))
    table.play(1, "start")
    table.play(1, "name_ship", name="Old Paint", features=["armoured", "fast"])
    table.play(1, "begin_adventure", story="clymexia")
    evening = table.state.evening
    evening = replace(evening.with_scene(replace(evening.scene, law_key=None, tags=(), props=())), ticks=6)
    return replace(table.state, evening=evening), table.table.party


def showdown(state, gimmick, health=8, heads=2, rating=1, **how):
    name = state.evening.premise.tyrant
    villain = FoeSheet(name, "villain", Build.rated(rating), health, "lazon", 1, gimmick=gimmick and Gimmick(*gimmick))
    gang = FoeSheet("Extras", "gang", Build.rated(0), heads, "unarmed", extras=True)
    return fights.FightBegan((villain, gang), "draw", **{"finale": True, "posse_first": True, "text": ""} | how)


def made(state, party, seat, move):
    return GAME.resolve(state, party, GAME.decide(state, party, seat, move))


def begun(state, party, began):
    return GAME.resolve(state, party, fights.start(state.evening, party, began, ""))[0]


def supposed_move(evening, party, seat, picker):
    """The play that the estimate supposes."""

    def hand(tell):
        return tells.BEATEN_BY[tell] if tell and picker.chance(READ) else picker.any(HANDS)

    if seat == HOUSE:
        return showing.by_the_house(evening, party, picker)
    if contest := next((each for each in up_next(evening) if seat in owing(evening, party, each)), None):
        return Throw(contest.id, contest.throw, hand(tells.honest(evening, party, contest)))
    villain, gang = evening.fight.foes
    foe = gang if gang.health and (evening.fight.holds or villain.gimmick == Gimmick("shielded")) else villain
    return Attack(foe.id, "lazon", hand=hand(foe.tell))


def won(state, party, picker):
    while getattr(state.evening.phase, "fight", None):
        seat = GAME.rules.waiting(state, party)[0]
        state, happened = made(state, party, seat, supposed_move(state.evening, party, seat, picker))
    return any(isinstance(event, fights.FightEnded) and event.won for event in happened)


@pytest.mark.parametrize("edge", range(-6, 7))
def test_c34_the_chance_with_a_tell_read_right_equals_icepools(edge):
    def first_throw(theirs):
        """Paper, against an enemy whose tell is rock."""
        if not edge:
            return {"rock": True, "paper": modelled(0), "scissors": False}[theirs]
        again = theirs == ("scissors" if edge > 0 else "rock")
        return modelled(edge - 1 if edge > 0 else edge + 1) if again else edge > 0

    hands = icepool.Die({"rock": 2, "paper": 1, "scissors": 1})
    assert chance_if_read(edge) == hands.map(first_throw).probability(True)


def test_c34_the_table_of_odds_with_a_tell():
    assert [str(chance_if_read(edge)) for edge in range(-2, 3)] == ["1/12", "1/4", "5/8", "7/8", "23/24"]


@pytest.mark.parametrize(
    ("kind", "rating", "expected"),
    [("tough", 1, Fraction(5, 8)), ("tough", 2, Fraction(1, 4)), ("villain", 1, chance(0))],
)
def test_c34_the_real_showing_of_hands_gives_those_chances_unless_a_villain_bluffs(kind, rating, expected):
    state, party = posse(1, pistols=1)
    state = begun(state, party, MakeUpEnemy("Ox", rating, weapon="lazon", kind=kind).began(state.evening, party))
    [contest], picker, tries = state.evening.scene.contests, Picker(Random(0)), 1000
    read = Throw(contest.id, 1, tells.BEATEN_BY[state.evening.fight.foes[0].tell])
    state, _ = made(state, party, contest.seat, read)
    wins = 0
    for _ in range(tries):
        shown = GAME.decide(state, party, HOUSE, showing.by_the_house(state.evening, party, picker))
        wins += [event.reveal.winner for event in shown if hasattr(event, "reveal")][-1] == 0
    # Three standard errors.
    assert wins / tries == pytest.approx(float(expected), abs=0.047)


@pytest.mark.parametrize(
    ("gimmick", "how"),
    [
        (None, {}),
        (("shielded",), {"finale": False, "brush": True}),
        (("mends",), {"health": 6}),
        (("prickly",), {"health": 6}),
        (None, {"holds": 3, "heads": 4, "health": 20}),
    ],
)
def test_c22_the_second_editions_estimate_lies_near_what_real_fights_give(gimmick, how):
    state, party = posse(2, pistols=1)
    state = replace(state, evening=replace(state.evening, ticks=2 if "holds" in how else 6))
    began, picker = showdown(state, gimmick, **how), Picker(Random(1))
    guessed, fighting = estimate_of(state.evening, party, began, picker).win_rate, begun(state, party, began)
    real = sum(won(fighting, party, picker) for _ in range(FIGHTS)) / FIGHTS
    assert 0.1 < guessed < 0.9
    assert guessed == pytest.approx(real, abs=0.15)


def guess(state, party, began, **changes):
    return estimate_of(replace(state.evening, **changes), party, began, Picker(Random(0)))


@pytest.mark.parametrize(
    ("gimmick", "rounds"),
    [(None, 3), (("armoured",), 3), (("second_life",), 5), (("mends",), 5), (("only", "pilot"), 6)],
)
def test_c37_the_estimate_counts_the_rounds_that_a_gimmick_costs_a_posse_that_never_misses(gimmick, rounds):
    state, party = posse(2)
    sure = Build.rated(0)
    sure = replace(sure, abilities=sure.abilities | {"pistols": 30, "survival": 30, "pilot": -30})
    evening = state.evening.with_each_cowboy(lambda each: replace(each, sheet=replace(each.sheet, build=sure)))
    guessed = guess(replace(state, evening=evening), party, showdown(state, gimmick, health=12))
    assert (guessed.win_rate, guessed.rounds) == (1, rounds)


def test_c37_the_estimate_counts_a_weakness_props_and_the_ticks_that_are_left():
    state, party = posse(2, pistols=1)
    began = showdown(state, ("mends",), health=10)
    bare = guess(state, party, began).win_rate
    assert guess(state, party, began, saddlebag=(Prop("a spanner", "weakness"),)).win_rate > bare + 0.3
    assert guess(state, party, began, saddlebag=(Prop("a pie", "keepsake"),) * 4).win_rate > bare + 0.3
    assert guess(state, party, began, ticks=2).win_rate == 0


def test_c38_the_estimate_needs_no_quick_draw_where_enemies_let_the_posse_go_first():
    state, party = posse(2, pistols=3)
    evening = state.evening.with_scene(replace(state.evening.scene, law_key="manners"))
    assert estimate(evening, party, GAME.content, fights.StartFight((GUNS,)), Picker(Random(0))).win_rate == 1


def test_c43_an_enemy_that_is_made_up_has_an_estimate():
    state, party = posse(2, pistols=2)
    enemies = MakeUpEnemy("a mouse", 0, 1), MakeUpEnemy("a whale", 5, 30)
    mouse, whale = (guess(state, party, each.began(state.evening, party)) for each in enemies)
    assert (mouse.win_rate, whale.win_rate, [(foe.name, foe.health) for foe in whale.foes]) == (1, 0, [("whale", 30)])
