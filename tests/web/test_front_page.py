"""The front page's list of seats, and `gonzo tables`: both come from listings, and replay no log."""

import asyncio
import json
import re
import time
from contextlib import closing, contextmanager

import pytest
from starlette.testclient import TestClient

from gonzo_table.store import Row, Store, StoreError, listings
from gonzo_table.table.runtime import live_tables
from gonzo_table.table.runtime.directory import UNKNOWN
from gonzo_table.table.runtime.live_tables import LiveTables
from gonzo_table.table.views import listing
from gonzo_table.web import app
from gonzo_table.web.site import Options
from tests.support.games import GAMES
from tests.support.in_process import output
from tests.support.server import Seat, Server, eventually, ok

PAUSED = "The table is paused"


class Here(Server):
    """A server in this process, so that a test can see what it reads."""

    def __init__(self, http, tables):
        self.http, self.tables = http, tables


@pytest.fixture
def serving(database):
    @contextmanager
    def serve():
        with closing(Store(database)) as store:
            tables = LiveTables(store, GAMES, pace=0)
            with TestClient(app.create_app(tables, Options())) as http:
                yield Here(http, tables)

    return serve


@pytest.fixture
def forbid_replay(monkeypatch):
    return lambda: monkeypatch.setattr(Store, "read", lambda *_: pytest.fail("A log was read"))


def front(server, *seats):
    return server.http.get("/", headers={"Cookie": "; ".join(f"seat-{s.code}-{s.id}={s.token}" for s in seats)})


def listed(server, *seats):
    """Each row's code, whether it is marked as due, and its headline."""
    rows = re.findall(r'href="/t/(\w+)/\d+"( class="due")?>\s*<b>(.*?)</b>', front(server, *seats).text)
    return [(code, bool(due), headline) for code, due, headline in rows]


def test_after_a_restart_it_says_whose_move_it_is_and_reads_no_log(serving, forbid_replay):
    with serving() as server:
        [ann], [_, bo] = server.open_table("cowboys", ["player"]), server.open_table("wizards", ["player", "player"])
        bo.play("pause")
        before = listed(server, ann, bo)
        assert before == [(ann.code, True, ann.get()["headline"]), (bo.code, False, PAUSED)]
    forbid_replay()
    with serving() as server:
        assert (listed(server, ann, bo), server.tables.in_memory) == (before, {})


def test_a_table_that_leaves_memory_is_still_listed_as_it_stands(serving, forbid_replay):
    def swept():
        server.http.portal.call(server.tables.sweep, time.monotonic())
        return not server.tables.in_memory

    with serving() as server:
        [ann] = server.open_table("wizards", ["player"])
        ann.play("pause")
        # A sweep spares a table that is catching up, as each does when the server starts to listen to PostgreSQL.
        eventually(swept)
        server.http.portal.call(server.tables.directory.write)
        forbid_replay()
        assert (listed(server, ann), server.tables.in_memory) == ([(ann.code, False, PAUSED)], {})


def test_a_server_that_was_killed_lists_its_last_moves(database):
    with Server(database) as server:
        [ann] = server.open_table("wizards", ["player"])
        ann.play("pause")
        server.kill()
        assert listed(server.start(), ann) == [(ann.code, False, PAUSED)]


def test_moves_make_no_listing_until_the_table_goes_quiet(serving, monkeypatch):
    with serving() as server:
        [ann] = server.open_table("wizards", ["player"])
        made, to_row = [], listing.to_row
        monkeypatch.setattr(listing, "to_row", lambda *table: made.append(row := to_row(*table)) or row)
        last = [ann.play("say", text="Hello") for _ in range(5)][-1]
        for quiet in (3600, -1, -1):
            monkeypatch.setattr(live_tables, "QUIET_SECONDS", quiet)
            server.http.portal.call(server.tables.sweep, -float("inf"))
            assert [row.seq for row in made] == ([last] if quiet < 0 else [])


def test_a_replaced_key_is_not_listed_and_its_successor_is(serving):
    with serving() as server:
        ann, bo = server.open_table("wizards", ["player", "player"])
        new = Seat(server, bo.code, bo.id, ok(ann.request("POST", f"/seats/{bo.id}/token"))["token"])
    with serving() as server:
        assert (len(listed(server, bo)), len(listed(server, new))) == (0, 1)


def test_cookies_that_open_nothing_are_kept_cost_no_guess_and_give_nothing_away(serving):
    with serving() as server:
        [ann], [gone] = server.open_table("wizards", ["player"]), server.open_table("wizards", ["player"])
        gone.request("DELETE")
        strangers = [Seat(server, "BBBBBB", number, "another-servers") for number in range(1, 39)]
        answer = front(server, gone, Seat(server, ann.code, 1, "wrong"), *strangers)
        assert "seat-" not in answer.headers.get("set-cookie", "")
        assert "Your tables" not in answer.text
        assert server.http.get(f"/t/{ann.code}").status_code == 200


def test_while_an_upgrade_is_still_listing_tables_every_cookie_gets_a_row(serving, monkeypatch):
    with serving() as server:
        [ann] = server.open_table("wizards", ["player"])
    monkeypatch.setattr(listing, "FORMAT", listing.FORMAT + 1)
    with monkeypatch.context() as slow:
        slow.setattr(app, "REBUILD_SECONDS", 0)
        slow.setattr(LiveTables, "_read", lambda *_: asyncio.Event().wait())
        with serving() as server:
            assert listed(server, ann, Seat(server, "BBBBBB", 1, "x")) == [
                ("BBBBBB", False, UNKNOWN),
                (ann.code, False, UNKNOWN),
            ]
    with serving() as server:
        assert [due for _, due, _ in listed(server, ann)] == [True]


def test_a_listing_that_the_store_refused_goes_with_the_next(serving, monkeypatch):
    def refuse(*_):
        raise StoreError("disk full")

    with serving() as server:
        with monkeypatch.context() as full:
            full.setattr(listings, "keep", refuse)
            [ann] = server.open_table("wizards", ["player"])
            server.http.portal.call(server.tables.directory.write)
        server.http.portal.call(server.tables.directory.write)
        assert [row.code for row in listings.read(server.tables.store)] == [ann.code]


def test_a_listing_never_replaces_a_later_one_nor_outlives_its_table(database):
    with closing(Store(database)) as store:
        first, second = Row("A", 1, 1, "first"), Row("A", 2, 1, "second")
        store.create("A", "toy", [first, second])
        for row in (second, first):
            listings.keep(store, [row])
        assert listings.read(store) == [second]
        store.delete("A")
        listings.keep(store, [second])
        assert listings.read(store) == []


def test_gonzo_tables_replays_neither_a_played_table_nor_an_imported_one(serving, database, tmp_path, forbid_replay):
    with serving() as server:
        [ann] = server.open_table("wizards", ["player"])
        ann.play("say", text="Żaneta 🦖")
    output("export", ann.code, "--db", database, "--output", tmp_path / "archive")
    output("import", tmp_path / "archive", "--db", database)
    forbid_replay()
    tables = [json.loads(line) for line in output("tables", "--json", "--db", database).splitlines()]
    assert [(each["status"], each["moves"], each["seats"][0]["name"]) for each in tables] == [
        ("lobby", 2, "Player 1")
    ] * 2
