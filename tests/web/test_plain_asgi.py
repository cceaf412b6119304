"""The app needs nothing of its server but ASGI, so Starlette's own test client can drive it, sockets included."""

from contextlib import closing

import pytest
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from gonzo_table.store import Store
from gonzo_table.table.runtime.live_tables import LiveTables
from gonzo_table.web.app import create_app
from gonzo_table.web.site import Options
from tests.support.server import ok
from tests.toy import TOY


@pytest.fixture
def client(tmp_path):
    with (
        closing(Store(tmp_path / "tables.db")) as store,
        TestClient(create_app(LiveTables(store, {"toy": TOY}), Options())) as client,
    ):
        yield client


def test_a_move_over_the_apis_socket_reaches_a_pages_socket(client):
    ann = ok(client.post("/api/v1/tables", json={"game": "toy", "name": "Ann"}))
    client.post(f"/t/{ann['code']}/rejoin", data={"token": ann["token"]})
    with (
        client.websocket_connect(f"/api/v1/tables/{ann['code']}/live") as api,
        client.websocket_connect(f"/t/{ann['code']}/1/live") as page,
    ):
        api.send_json({"token": ann["token"]})
        assert (api.receive_json()["seq"], page.receive_json()["seq"]) == (1, 1)
        api.send_json({"id": 1, "move": {"type": "say", "text": "Hello"}})
        assert api.receive_json() == {"type": "ack", "id": 1, "seq": 2}
        assert api.receive_json()["story"][-1]["text"] == "Ann: Hello"
        assert "Hello" in page.receive_json()["passages"]

        client.delete(f"/api/v1/tables/{ann['code']}", headers={"Authorization": f"Bearer {ann['token']}"})
        assert api.receive_json()["error"]["code"] == "no_such_table"
        with pytest.raises(WebSocketDisconnect) as closed:
            api.receive_json()
        assert closed.value.code == 4404
