from random import Random

import pytest

from gonzo_table.games.cowboys import moves as m
from gonzo_table.games.cowboys.preview import preview
from gonzo_table.games.cowboys.rules import turns
from gonzo_table.kit import Picker
from tests.cowboys.play import CUTTER, GM, GUNS, TROOPERS, cowboy, ride

FIGHTS = 100


def plain_move(evening, party, seat, rng):
    """The fight that the estimate supposes: everyone shoots at the weakest enemy."""
    if contests := turns.up_next(evening.scene):
        contest = next(each for each in contests if seat in turns.owing(evening, party, each))
        return m.Throw(contest.id, contest.throw, rng.choice(("rock", "paper", "scissors")))
    if seat == GM:
        return m.EnemiesAct(evening.fight.round)
    return m.Attack(min(evening.fight.standing, key=lambda foe: foe.health).id, "lazon")


def won(table, start, rng):
    game, party, state, seat, move = table.game, table.table.party, table.state, GM, start
    while True:
        state, happened = game.resolve(state, party, game.decide(state, party, seat, move))
        if not state.evening.scene.fight:
            return any(getattr(event, "won", False) for event in happened if type(event).__name__ == "FightEnded")
        seat = game.rules.waiting(state, party)[0]
        move = plain_move(state.evening, party, seat, rng)


@pytest.mark.parametrize(
    ("virtues", "foe", "opening"),
    [((), TROOPERS, "draw"), ((), GUNS, "ambush"), (("Extra Arm",), TROOPERS, "draw"), ((), CUTTER, "draw")],
)
def test_c22_the_estimate_lies_near_what_real_fights_give(virtues, foe, opening):
    table, *_ = ride(*[cowboy(*virtues, pistols=1, weapon="lazon")] * 2)
    start, rng = m.StartFight((foe,), opening), Random(1)
    estimate = preview(table.history.view(GM), start, Picker(rng))["estimate"]
    # Two and a half standard errors, at their widest.
    assert estimate.win_rate == pytest.approx(sum(won(table, start, rng) for _ in range(FIGHTS)) / FIGHTS, abs=0.15)


def test_c22_only_the_gm_sees_the_estimate():
    table, tex = ride()
    assert not preview(table.history.view(tex.seat), m.StartFight((GUNS,)), Picker(Random(0)))
