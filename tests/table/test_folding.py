"""The chore that folds a server's histories."""

import asyncio
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

from gonzo_table.store import Store
from gonzo_table.table import story
from gonzo_table.table.model.steps import BLOCK, KEPT_OPEN
from gonzo_table.table.rules.moves import Say
from gonzo_table.table.runtime import checkpoints, folding
from gonzo_table.table.runtime.live_tables import LiveTables
from gonzo_table.table.story import news
from gonzo_table.table.story.whole import gathering, whole_story
from tests.support.campaigns import campaign
from tests.support.games import GAMES
from tests.support.memory_table import MemoryTable
from tests.toy import TOY
from tests.toy.gonzo_toy.state import State


def chatty(entries):
    table = MemoryTable(TOY, ["player"])
    while table.history.seq < entries:
        table.play(1, "narrate", text=f"Line {table.history.seq + 1}")
    return table


def make_room(*tables, staged=False):
    in_memory = {nth: SimpleNamespace(history=each.history, staged=staged) for nth, each in enumerate(tables)}
    list(folding.making_room(in_memory))
    return [each.history.steps.spare for each in tables]


def test_the_tables_with_most_to_spare_are_folded_until_there_is_room_and_what_was_read_counts(monkeypatch):
    monkeypatch.setattr(folding, "ROOM", 100)
    small, large = chatty(KEPT_OPEN + 50), chatty(KEPT_OPEN + 200)
    assert make_room(small, large) == [50, 0]
    assert "Line 2" in large.told()
    assert large.history.steps.spare >= 3 * BLOCK
    assert make_room(small, large) == [50, 0]


def test_a_few_steps_are_worth_folding_only_once_the_evening_is_over(monkeypatch):
    monkeypatch.setattr(folding, "ROOM", 0)
    table = MemoryTable(GAMES["wizards"], ["player"])
    for over in (False, True):
        while table.over != over:
            table.follow_suggestion()
        list(folding.folding(table.history))
        for _ in range(KEPT_OPEN + 1 - len(table.history.steps.open)):
            table.play(1, "say", text="One more")
        assert make_room(table) == [0 if over else 1]


def test_a_table_with_a_stage_keeps_open_what_that_looks_at(monkeypatch):
    monkeypatch.setattr(folding, "ROOM", 0)
    make_room(table := chatty(20), staged=True)
    assert (len(table.history.steps.open), news.last_talk(table.history)) == (news.STALE, None)
    assert table.history.steps.spare == 0


def test_nothing_is_folded_in_the_middle_of_an_undo():
    table = chatty(3 * BLOCK)
    list(folding.folding(history := table.history))
    for _ in history.appending(table.attempt(1, {"type": "undo", "seq": 3})):
        list(folding.folding(history))
    list(folding.folding(history))
    assert ([step.seq for step in history.steps if step.undone], story.heard(history)) == (
        list(range(3, 3 * BLOCK + 1)),
        " Line 2\n",
    )


def test_a_story_starts_again_if_an_undo_takes_away_an_evening_meanwhile():
    table = campaign(GAMES["wizards"], 300)
    list(folding.folding(history := table.history))
    next(work := gathering(history))
    table.play(1, "undo", seq=history.in_force[20].seq)
    table.play(2, "answer_undo", seq=history.table.undo.seq, agree=True)
    assert next(filter(None, work)) == whole_story(history)


class Unencodable(State):
    extra: object = object()


class Lossy(State):
    # It comes back as a list.
    extra: object = (1, 2)


@pytest.mark.parametrize(("initial", "folds"), [(State, True), (Unencodable, False), (Lossy, False)])
def test_a_running_server_folds_unless_the_state_would_not_come_back(tmp_path, monkeypatch, caplog, initial, folds):
    async def visit():
        async with tables.running(), asyncio.timeout(30):
            live, token = await tables.create("toy", "Ann", "player", {})
            for number in range(20):
                await live.submit(token, number, None, Say(f"Line {number}"))
            while live.history.foldable and live.history.steps.spare:  # noqa: ASYNC110 - no event tells of a fold
                await asyncio.sleep(0.005)
            assert len(live.history.steps.open) == (KEPT_OPEN if folds else 21)
            assert await live.submit(token, 0, None, Say("Line 0")) == 2
            await tables.checkpoints.write()
            await tables.sweep(float("inf"))
            assert story.after((await tables.open(live.code)).history, 0) == story.after(live.history, 0)

    for module, name in ((folding, "ROOM"), (folding, "TICK_SECONDS"), (checkpoints, "LONG")):
        monkeypatch.setattr(module, name, 0)
    monkeypatch.setattr(checkpoints, "EVERY", 1)
    with closing(Store(tmp_path / "tables.db")) as store:
        tables = LiveTables(store, {"toy": replace(TOY, rules=replace(TOY.rules, initial=initial))})
        asyncio.run(visit())
    assert ("stays whole in memory" in caplog.text) != folds
