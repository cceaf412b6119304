import re
from random import Random
from unittest.mock import Mock

import pytest

from gonzo_table.games.cowboys.equipment import WEAPONS
from gonzo_table.games.cowboys.odds.estimate import estimate
from gonzo_table.games.cowboys.rules import edge
from gonzo_table.games.cowboys.rules.attacks import Attack
from gonzo_table.games.cowboys.rules.contests import up_next
from gonzo_table.games.cowboys.rules.defence import EnemiesAct
from gonzo_table.games.cowboys.rules.fights import StartFight
from gonzo_table.games.cowboys.rules.modifiers import chance
from gonzo_table.games.cowboys.rules.throws import Throw, owing
from gonzo_table.kit import Picker, Viewer
from tests.contract.evenings import html
from tests.cowboys.play import CUTTER, FISTS, GM, GUNS, MANTISES, TROOPERS, cowboy, ride

FIGHTS = 100


def plain_move(evening, party, seat, rng):
    """The fight that the estimate supposes: everyone shoots at the weakest enemy."""
    if contests := up_next(evening):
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
    guessed = estimate(table.evening, table.table.party, table.game.content, start, Picker(rng))
    # Two and a half standard errors, at their widest.
    assert guessed.win_rate == pytest.approx(sum(won(table, start, rng) for _ in range(FIGHTS)) / FIGHTS, abs=0.15)


def test_c22_only_the_gm_sees_the_estimate():
    table, tex = ride()
    viewer = Viewer(view=table.history.view(tex.seat), content=table.game.content, seat=tex.seat)
    assert not table.game.pages.preview(viewer, StartFight((GUNS,)), Picker(Random(0)))


def guess(table, *foes, rng=None):
    return estimate(table.evening, table.table.party, table.game.content, StartFight(foes), Picker(rng or Random(0)))


def test_c22_the_estimate_counts_vacuum_and_suits():
    tags = ([], ["vacuum", "suits"], ["vacuum"])
    in_air, in_suits, bare = (guess(ride(cowboy(), cowboy(), tags=each)[0], GUNS).win_rate for each in tags)
    assert in_air > in_suits > bare


class CountedLuck(Random):
    draws = 0

    def random(self):
        self.draws += 1
        return super().random()


def test_c22_no_ruleset_or_sheet_makes_the_estimate_long(monkeypatch):
    asked = Mock(wraps=edge.odds_of)
    monkeypatch.setattr(edge, "odds_of", asked)
    harmless = dict.fromkeys(WEAPONS, 0)
    horde = {"gang_heads": 20, "heads_per_attack": 1}
    table, *_ = ride(*[cowboy("Extra Arm x99")] * 6, enemies=horde, damage=harmless, costs={"extra_arm": 0})
    luck = CountedLuck(0)
    assert guess(table, GUNS, FISTS, TROOPERS, MANTISES, rng=luck).win_rate == 0
    assert (luck.draws < 60_000, asked.call_count < 500) == (True, True)


def test_c24_the_estimate_of_a_planned_ship_fight_knows_of_a_muffled_field():
    table, _ = ride(story="generated", features=("muffled_field", "fast"))
    table.rides_to(scenes_left=2)
    table.gm("ride_on")
    table.settles(won=True)
    assert re.search(r"data-draft=[^>]*raid", html(table, GM, [""])[""])


def test_c9_the_chance_of_an_enormous_edge_can_still_be_printed():
    assert len(str(chance(100_000))) < 1000
