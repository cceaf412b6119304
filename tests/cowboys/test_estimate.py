from random import Random

import pytest

from gonzo_table.games.cowboys.odds.estimate import estimate
from gonzo_table.games.cowboys.rules.attacks import Attack
from gonzo_table.games.cowboys.rules.contests import up_next
from gonzo_table.games.cowboys.rules.defence import EnemiesAct
from gonzo_table.games.cowboys.rules.fights import StartFight
from gonzo_table.games.cowboys.rules.throws import Throw, owing
from gonzo_table.kit import Picker, Viewer
from tests.cowboys.play import CUTTER, GM, GUNS, TROOPERS, cowboy, ride

FIGHTS = 100


def plain_move(evening, party, seat, rng):
    """The fight that the estimate supposes: everyone shoots at the weakest enemy."""
    if contests := up_next(evening.scene):
        contest = next(each for each in contests if seat in owing(evening, party, each))
        return Throw(contest.id, contest.throw, rng.choice(("rock", "paper", "scissors")))
    if seat == GM:
        return EnemiesAct(evening.fight.round)
    return Attack(min(evening.fight.standing, key=lambda foe: foe.health).id, "lazon")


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
    start, rng = StartFight((foe,), opening), Random(1)
    guess = estimate(table.evening, table.table.party, table.game.content, start, Picker(rng))
    # Two and a half standard errors, at their widest.
    assert guess.win_rate == pytest.approx(sum(won(table, start, rng) for _ in range(FIGHTS)) / FIGHTS, abs=0.15)


def test_c22_only_the_gm_sees_the_estimate():
    table, tex = ride()
    viewer = Viewer(view=table.history.view(tex.seat), content=table.game.content, seat=tex.seat)
    assert not table.game.pages.preview(viewer, StartFight((GUNS,)), Picker(Random(0)))
