import json
import sys
from contextlib import contextmanager
from dataclasses import replace

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.server import Server


@contextmanager
def listening(seat, **hello):
    with connect(seat.socket_url, proxy=None, max_queue=None) as socket:
        socket.send(json.dumps({"token": seat.token, **hello}))
        yield socket


def hear(socket, type):
    while (frame := json.loads(socket.recv(10)))["type"] != type:
        pass
    return frame


def send(socket, id, **move):
    socket.send(json.dumps({"id": id, "move": move}, ensure_ascii=False))


def farewell(socket):
    code = hear(socket, "error")["error"]["code"]
    with pytest.raises(ConnectionClosed):
        socket.recv(10)
    return code, socket.close_code


def test_the_state_comes_at_once_and_after_each_change(ann, bo):
    with listening(bo) as socket:
        assert hear(socket, "state") == {"type": "state", **bo.get()}
        ann.play("say", text="Hello")
        assert hear(socket, "state") == {"type": "state", **bo.get()}


def test_a_client_that_asks_gets_only_what_has_changed(ann, bo):
    with listening(bo, frames="changes") as socket:
        assert hear(socket, "changes")["set"].keys() == {*bo.get(), "table_offers"}
        seq = ann.play("say", text="Hello")
        assert hear(socket, "changes") == {
            "type": "changes",
            "seq": seq,
            "set": {"seq": seq, "story": bo.get()["story"]},
        }
        send(socket, "mine", type="rename", name="Bodo")
        assert hear(socket, "changes")["set"]["table"] == bo.get()["table"]


def test_a_kind_of_frame_that_the_server_does_not_know_gets_whole_states(ann):
    with listening(ann, frames={"from": "a later version"}) as socket:
        assert hear(socket, "state") == {"type": "state", **ann.get()}


def test_every_move_in_a_burst_is_acknowledged_in_order(ann):
    seen = ann.get()["seq"]
    with listening(ann) as socket:
        for number in [*range(30), 0]:
            send(socket, number, type="say", text=f"Line {number}")
        acks = [hear(socket, "ack") for _ in range(31)]
    assert acks == [{"type": "ack", "id": number, "seq": seen + 1 + number} for number in [*range(30), 0]]


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ({"type": "start"}, "forbidden"),
        ({"type": "fly"}, "malformed"),
        ({"type": "say", "text": "🦖" * 20_000}, "too_large"),
    ],
    ids=range(3),
)
def test_a_refused_move_is_answered_by_its_id_and_the_socket_stays_open(bo, move, code):
    with listening(bo) as socket:
        send(socket, "bad", **move)
        error = hear(socket, "error")
        assert (error["id"], error["error"]["code"]) == ("bad", code)
        socket.send("not JSON")
        assert hear(socket, "error")["id"] is None
        send(socket, "good", type="say", text="Sorry")
        assert hear(socket, "ack")["id"] == "good"


def test_a_socket_that_does_not_authenticate_is_closed(ann):
    with listening(replace(ann, token="wrong")) as socket:
        assert farewell(socket) == ("unauthorized", 4401)
    with listening(replace(ann, code="BBBBBB")) as socket:
        assert farewell(socket) == ("no_such_table", 4404)
    with connect(ann.socket_url, proxy=None) as socket:
        send(socket, 1, type="pause")
        assert farewell(socket) == ("malformed", 4422)


def test_a_reissued_token_and_a_deleted_table_close_their_sockets(ann, bo):
    with listening(ann) as hosts, listening(bo) as guests:
        hear(hosts, "state")
        hear(guests, "state")
        ann.request("POST", "/seats/2/token")
        assert farewell(guests) == ("unauthorized", 4401)
        ann.request("DELETE")
        assert farewell(hosts) == ("no_such_table", 4404)


def test_leaving_is_acknowledged_before_the_socket_closes(bo):
    with listening(bo) as socket:
        send(socket, "bye", type="remove_seat", seat=bo.id)
        assert hear(socket, "ack")["id"] == "bye"
        assert farewell(socket) == ("unauthorized", 4401)


def test_a_quiet_socket_is_pinged_and_a_silent_one_is_closed(tmp_path):
    hurried = (
        "from gonzo_table.web import sockets; from gonzo_table.web.security import limits;"
        "from gonzo_table.cli import main;"
        "sockets.HEARTBEAT_SECONDS = 0.05; limits.PATIENCE_SECONDS = 1; main()"
    )
    with Server(tmp_path / "tables.db", gonzo=(sys.executable, "-c", hurried)) as server:
        [ann] = server.open_table("wizards", ["player"])
        with connect(ann.socket_url, proxy=None) as silent, listening(ann) as quiet:
            assert hear(quiet, "ping") == {"type": "ping"}
            assert farewell(silent) == ("unauthorized", 4401)
