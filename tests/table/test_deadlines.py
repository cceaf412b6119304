"""When a wait begins, and what a bot does for somebody who is late."""

import asyncio
from types import SimpleNamespace

import pytest

from gonzo_table.kit import Refusal
from gonzo_table.table.runtime.deadlines import cover_the_late
from gonzo_table.table.views import waits
from tests.support.games import GAMES
from tests.support.memory_table import MemoryTable
from tests.wizards import second

HOUR = 3600


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1_800_000_000)
    monkeypatch.setattr("gonzo_table.table.rules.decide.time", SimpleNamespace(time=lambda: clock.now))
    return clock


@pytest.fixture
def table(clock):
    """Seat 1 is to choose a scene, and has an hour."""
    table = MemoryTable(GAMES["wizards"], ["player"] * 2, companions=0)
    table.play_until(lambda: table.waiting == [1] and "choose a scene" in table.seat_view(1).headline)
    table.play(1, "set_deadline", seconds=HOUR)
    return table


def after(seconds, clock, table):
    """The seats that a bot has moved for, once so much more time has passed."""

    async def write(compose):
        if not isinstance(entry := compose(), int):
            table.history.append(entry)

    clock.now += seconds
    seen = table.history.seq
    asyncio.run(cover_the_late(SimpleNamespace(history=table.history, write=write), clock.now))
    return [step.entry.seat for step in table.history.steps[seen:]]


def test_a_bot_covers_one_move_and_the_seat_stays_its_players(clock, table):
    assert after(HOUR - 1, clock, table) == []
    table.play(1, "say", text="Talk buys no time")
    assert after(2, clock, table) == [1]
    assert "Time was up, so a bot made one move for Ann." in table.told()
    assert (table.table.party.people, after(HOUR - 1, clock, table)) == ((1, 2), [])


@pytest.mark.parametrize("moves", [["pause", "resume"], ["chase", "undo"], ["set_deadline"]])
def test_a_pause_an_undo_and_a_new_deadline_each_start_the_clock_again(clock, table, moves):
    clock.now += HOUR - 10
    for move in moves:
        table.play(1, move, **{"seconds": HOUR} if move == "set_deadline" else {})
    assert (after(HOUR - 10, clock, table), after(20, clock, table)) == ([], [1])


@pytest.mark.parametrize("move", [{"type": "pause"}, {"type": "set_deadline", "seconds": 0}])
def test_no_clock_runs_in_a_pause_or_without_a_deadline(clock, table, move):
    table.make(1, move)
    assert after(100 * HOUR, clock, table) == []


def test_nor_in_the_lobby_and_only_the_host_sets_one(clock):
    table = MemoryTable(GAMES["cowboys"], ["player"] * 2)
    with pytest.raises(Refusal, match="Only the host"):
        table.play(2, "set_deadline", seconds=HOUR)
    table.play(1, "set_deadline", seconds=HOUR)
    assert after(2 * HOUR, clock, table) == []


def test_bots_do_not_finish_an_evening_that_everyone_has_left(clock, table):
    covered = [seat for _ in range(20) for seat in after(2 * HOUR, clock, table)]
    assert (set(covered), len(covered) < 5) == ({1, 2}, True)
    table.play(2, "say", text="I’m back")
    assert (after(HOUR - 1, clock, table), len(after(2, clock, table))) == ([], 1)


def test_an_undo_has_the_whole_time_and_goes_through_if_nobody_answers(clock, table):
    framed = table.play(1, "chase")
    table.play(2, "oppose", name="Geese", threat=1, traits=["Beaks", "Spite"])
    table.play(1, "risk_harm", conflict=1, risk=4)
    assert (table.waiting, after(HOUR - 5, clock, table)) == ([2], [])
    table.play(1, "undo", seq=framed)
    assert after(10, clock, table) == []
    assert (after(HOUR + 1, clock, table), table.history.step(framed).undone) == ([2], True)


def test_no_hero_makes_a_last_stand_by_being_late(clock):
    table, *_ = second.last_act(2)
    second.final_form(table, total=0, cards=[0, 0])
    assert table.offers(1, "make_last_stand")
    table.play(1, "set_deadline", seconds=HOUR)
    assert (after(HOUR + 1, clock, table)[0], table.state.evening.showdown.last_stand) == (1, None)


def test_no_gm_ends_the_evening_by_being_late(clock):
    table = MemoryTable(GAMES["cowboys"], ["gm", "player"])
    table.play_until(lambda: table.offers(1, "begin_adventure") and table.waiting == [1])
    table.play(1, "begin_adventure", story="free")
    table.play(1, "set_deadline", seconds=HOUR)
    assert (table.waiting, after(2 * HOUR, clock, table)) == ([1], [])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_log_gives_the_same_waits_as_watching_the_table_would(game):
    table = MemoryTable(game, ["player"] * 3, **game.settings_for_people)
    # Each has owed a character since they sat down, but the host has since chosen the edition.
    watched = {1: 4, 2: 2, 3: 3}
    while not table.over:
        assert {seat: step.seq for seat, step in waits.waits(table.history).items()} == watched
        table.play(2, "say", text="Hm")
        table.follow_suggestion()
        mover, people = table.history.steps[-1].entry.seat, table.table.party.people
        kept = {seat: seq for seat, seq in watched.items() if seat != mover}
        watched = {seat: kept.get(seat, table.history.seq) for seat in table.waiting if seat in people}
