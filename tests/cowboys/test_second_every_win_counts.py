"""No won contest leaves the game as it was (C35), in evenings that mix suggestions with whatever else is on offer."""

import pytest

from gonzo_table.games.cowboys import GAME
from gonzo_table.games.cowboys.rules import contests
from gonzo_table.games.cowboys.rules.second.boosts import Boosted
from gonzo_table.kit import replace
from tests.contract.evenings import evening
from tests.cowboys.second import ride


def gist(evening):
    """Without the bookkeeping, and without what a throw uses up."""
    scene = replace(evening.scene, contests=(), results=())
    if fight := scene.fight:
        scene = replace(
            scene, activity=replace(fight, engagements=(), foes=[replace(it, wise_to=None) for it in fight.foes])
        )
    return replace(evening.with_each_cowboy(lambda each: replace(each, called_on=())), phase=scene, motifs={})


def idle_wins(play, monkeypatch):
    """The purposes of the contests that are won in `play`, and of those that are won for nothing."""
    won, idle, decided = set(), set(), contests.decided

    def watched(before, contest, **how):
        events, after = decided(before, contest, **how), before
        for event in events:
            after = event.change(after)
        if how["won"] and before.second_edition:
            won.add(type(contest.purpose).__name__)
            idle.update([type(contest.purpose).__name__] * (gist(after) == gist(before)))
        return events

    monkeypatch.setattr(contests, "decided", watched)
    play()
    return won, idle


def test_no_won_contest_leaves_the_game_as_it_was(monkeypatch):
    won, idle = idle_wins(lambda: [list(evening(GAME, seed)) for seed in range(12)], monkeypatch)
    assert won >= {"Attacking", "Attempt", "Check", "Defending", "Idea", "Jumping", "Looping", "QuickDraw"}
    assert not idle


@pytest.mark.parametrize(("rolls", "idle"), [(True, set()), (False, {"Check"})])
def test_the_check_finds_a_win_that_changes_nothing(monkeypatch, rolls, idle):
    if not rolls:
        monkeypatch.setattr(Boosted, "change", lambda _, evening: evening)
    assert idle_wins(ride()[1].tries("pilot").wins, monkeypatch) == ({"Check"}, idle)
