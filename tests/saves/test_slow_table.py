"""A table that is played a move a day, in a database of schema 0004 and as an archive. Never make them again.

It is Ann's turn. Bo has a plan, Cy has orders, and there is a deadline, a way back and a checkpoint. Ann's phone and
the group's chat have been alerted. Nothing here sends an alert.
"""

import asyncio
import hashlib
import json
import lzma
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from gonzo_table.alerts import push
from gonzo_table.store import Store, alerts, copying, timers
from gonzo_table.table import archive
from gonzo_table.table.model import replay
from gonzo_table.table.rules import recall
from gonzo_table.table.rules.moves import Say
from gonzo_table.table.runtime.live_tables import LiveTables
from gonzo_table.table.views import waits
from tests.alerts.node import rows
from tests.support.games import GAMES
from tests.support.memory_table import MemoryTable

SAVES = Path(__file__).parent / "schema-4"
KNOWN = json.loads((SAVES / "known.json").read_text("utf-8"))
CODE = KNOWN["code"]


@pytest.fixture
def file(tmp_path):
    (file := tmp_path / "saved.db").write_bytes(lzma.decompress((SAVES / "tables.sqlite.xz").read_bytes()))
    return file


def plays_on(history):
    assert (history.seq, waits.deadlines(history)) == (KNOWN["seq"], {1: KNOWN["deadline"]})
    assert [hero.name for hero in history.state.evening.heroes.values()] == KNOWN["heroes"]
    assert (history.table.orders, history.table.plans[2].plan["aim"]) == ({3: ("accept", "stop")}, "Pull the plug")
    table = MemoryTable(history.game, [])
    table.history = history
    while not table.follow_orders().over:
        table.follow_suggestion()
    assert {(2, "plan"), (3, "order")} <= {(step.entry.seat, step.proxy) for step in history.steps}


def test_they_are_as_they_were_written():
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in sorted(SAVES.glob("[a-z]*"))))
    assert digest.hexdigest() == "2ecd3ae6d922bbd51c3a4a77908ad72f643bf4d806b6e1c77dba9f90083f4840"


def test_the_database_opens_to_its_links_and_its_way_back_and_plays_to_the_end(file, monkeypatch):
    async def visit():
        async with tables.running():
            live = await tables.open(CODE)
            assert [live.seat_of(token) for token in KNOWN["tokens"]] == [1, 2, 3]
            assert await live.submit(KNOWN["tokens"][0], "last", None, Say("Until tomorrow")) == KNOWN["seq"]
            return live.history

    with closing(Store(file)) as store:
        assert [each.seq for each in rows(store, "checkpoints")] == [KNOWN["seq"] - 1]
        tables = LiveTables(store, GAMES)
        history = asyncio.run(visit())
        assert history.state == replay.load(store, GAMES, CODE).state
    monkeypatch.setattr(recall, "time", SimpleNamespace(time=lambda: KNOWN["played at"]))
    assert [seat.name for seat in recall.unclaimed(history, KNOWN["way back"])] == ["Bo", "Cy"]
    plays_on(history)


def test_a_copy_of_it_knows_whom_to_alert_and_when_and_what_they_were_sent(file, tmp_path):
    with closing(Store(file, create=False)) as source, closing(Store(tmp_path / "copy.db")) as store:
        copying.copy(source, store)
        addresses = {each.seat: each.address for each in alerts.recipients_at(store, [CODE])}
        assert addresses == {0: "https://chat.invalid/friday", 1: "https://push.invalid/ann"}
        assert [(each.seat, each.seq) for each in alerts.sent_at(store, CODE)] == [(1, KNOWN["waiting since"])] * 2
        assert timers.due(store, KNOWN["deadline"], []) == {CODE: KNOWN["deadline"]}
        assert push.public_key(alerts.server_key(store, "push", "another")) == KNOWN["push key"]


def test_the_archive_keeps_the_orders_the_plan_and_the_deadline_and_plays_to_the_end():
    plays_on(archive.read(GAMES, (SAVES / "slow.jsonl").read_bytes())[1])
