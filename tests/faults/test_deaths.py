"""Servers and databases that die in mid-play. GONZO_KILLS=20 makes the first test a long one."""

import os
import subprocess
import time
from dataclasses import replace

import msgspec
import pytest
from websockets.sync.client import connect

from tests.faults.crowd import Crowd
from tests.support.postgres import PASSWORD, Postgres
from tests.support.server import Server, follow_suggestions

KILLS = int(os.environ.get("GONZO_KILLS", "3"))


def node(database):
    return Server(database, "--no-rate-limit", stderr=subprocess.STDOUT)


def test_kills_under_load_lose_and_double_nothing(database):
    with node(database) as server, Crowd([server]) as crowd:
        for _ in range(KILLS):
            crowd.let_play()
            server.kill()
            server.start()
        crowd.let_play()
    assert crowd.resent >= KILLS
    crowd.check(database)
    print(f"{KILLS} kills, {len(crowd.promises)} moves acknowledged")


def test_a_node_dies_under_load_and_the_other_carries_on(postgres):
    database = postgres.new_database()
    with node(database) as one, node(database) as other, Crowd([one, other], tables=2) as crowd:
        crowd.let_play(100)
        one.kill()
        crowd.let_play()
    crowd.check(database)


def test_seats_spread_over_two_nodes_finish_both_games_though_one_is_killed(postgres):
    database = postgres.new_database()
    with node(database) as doomed, node(database) as survivor:
        tables = [
            doomed.open_table("wizards", ["player", "player", "player"]),
            doomed.open_table("cowboys", ["gm", "player", "player"]),
        ]
        for seats in tables:
            seats[0].play("add_bot")
            spread = [replace(seat, server=(doomed, survivor)[seat.id % 2]) for seat in seats]
            assert {index for index, _ in follow_suggestions(spread, most=25)} == {0, 1, 2}
            assert not seats[0].get()["over"]
        doomed.kill()
        for seats in tables:
            moved = [replace(seat, server=survivor) for seat in seats]
            follow_suggestions(moved)
            assert all(seat.get()["over"] for seat in moved)
    assert "Traceback" not in doomed.output + survivor.output


@pytest.fixture
def own_postgres():
    with Postgres() as running:
        yield running


def test_postgresql_crashes_and_comes_back(own_postgres):
    database = own_postgres.new_database()
    with node(database) as one, node(database) as other:
        ann, bo = one.open_table("wizards", ["player", "player"])
        with connect(replace(bo, server=other).socket_url, proxy=None) as socket, Crowd([one, other], 2) as crowd:
            socket.send(msgspec.json.encode({"token": bo.token}))
            assert msgspec.json.decode(socket.recv(30))["seq"] == 2
            crowd.let_play()
            own_postgres.crash()
            refused = ann.send({"type": "say", "text": "Anyone there?"}, id="hello")
            assert (refused.status_code, one.http.get("/healthz").status_code) == (503, 503)
            assert "the database is not answering" in refused.json()["error"]["message"]
            own_postgres.start()
            assert ann.send({"type": "say", "text": "Anyone there?"}, id="hello").json() == {"seq": 3}
            deadline = time.monotonic() + 30
            while msgspec.json.decode(socket.recv(deadline - time.monotonic())).get("seq") != 3:
                pass
            crowd.let_play()
    crowd.check(database)
    assert not any(str(own_postgres.port) in message for message in crowd.errors)
    assert PASSWORD not in one.output + other.output
    assert "Traceback" not in one.output + other.output
