"""What a running table does beside its write path: bots' turns, and whatever follows a commit."""

import asyncio
import threading
from contextlib import closing
from dataclasses import replace

import pytest

from gonzo_table.store import Store
from gonzo_table.table.rules.moves import Pause, Resume, Say
from gonzo_table.table.runtime.live_tables import LiveTables
from tests.toy import TOY
from tests.toy.gonzo_toy.rules.hosting import Start


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "tables.db")) as opened:
        yield opened


def run(tables, visit):
    async def running():
        async with tables.running(), asyncio.timeout(30):
            await visit(*await tables.create("toy", "Ann", "player", {}))

    asyncio.run(running())


async def until(reached):
    while not reached():  # noqa: ASYNC110 - what it waits for happens in another thread
        await asyncio.sleep(0.005)


@pytest.mark.parametrize(("meanwhile", "thoughts"), [([Say("Take your time")], 1), ([Pause(), Resume(), Pause()], 2)])
def test_people_move_while_a_bot_thinks_and_it_thinks_again_only_if_that_matters(store, meanwhile, thoughts):
    began, go_on = [], threading.Event()

    def slowly(*question):
        began.append(question)
        assert go_on.wait(30)
        return TOY.bots.suggest(*question)

    async def visit(live, token):
        await live.submit(token, "start", None, Start())
        await until(lambda: began)
        for request, move in enumerate(meanwhile):
            await live.submit(token, request, None, move)
        assert not live.history.state.board.topic
        go_on.set()
        if live.history.table.paused:
            await until(lambda: all(task.done() for task in tables._bots.values()))
            await live.submit(token, "resume", None, Resume())
        await until(lambda: live.history.state.board.topic)
        assert sum(not view.board.topic for view, *_ in began) == thoughts

    run(tables := LiveTables(store, {"toy": replace(TOY, bots=replace(TOY.bots, suggest=slowly))}, pace=0), visit)


def test_a_hook_runs_once_a_move_is_on_disk_and_cannot_fail_it(store, caplog):
    tables, seen = LiveTables(store, {"toy": TOY}), []
    tables.after_commit += [lambda _: 1 / 0, lambda live: seen.append((live.history.seq, len(store.read(live.code))))]

    async def visit(live, token):
        assert [await live.submit(token, "hello", None, Say("Hello")) for _ in range(2)] == [2, 2]

    run(tables, visit)
    assert seen == [(2, 2)]
    assert "ZeroDivisionError" in caplog.text


def test_a_sweep_spares_a_table_that_is_catching_up_and_the_next_lets_it_go(store, monkeypatch):
    reading, go_on, read = threading.Event(), threading.Event(), store.read

    def slowly(*rows):
        reading.set()
        assert go_on.wait(30)
        return read(*rows)

    async def visit(live, _):
        monkeypatch.setattr(store, "read", slowly)
        catching_up = asyncio.create_task(live.catch_up())
        await until(reading.is_set)
        await tables.sweep(float("inf"))
        spared = dict(tables.in_memory)
        go_on.set()
        await catching_up
        await tables.sweep(float("inf"))
        assert (spared, tables.in_memory) == ({live.code: live}, {})

    run(tables := LiveTables(store, {"toy": TOY}), visit)
