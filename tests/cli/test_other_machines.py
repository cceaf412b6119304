"""Windows, macOS and laptops with many adapters, simulated. Nothing here touches a network."""

import asyncio
import json
import mimetypes
import os
import socket
import ssl
from contextlib import closing
from unittest.mock import MagicMock

import certifi
import ifaddr
import psycopg
import pytest
import uvicorn
from starlette.testclient import TestClient

from gonzo_table.cli import addresses, serve
from gonzo_table.cli.play import remote
from gonzo_table.store import Notice, Store, listen
from gonzo_table.table.runtime.live_tables import LiveTables
from gonzo_table.web.app import create_app
from gonzo_table.web.rendering.assets import STATIC
from gonzo_table.web.site import Options
from tests.support import command
from tests.support.games import GAMES
from tests.support.in_process import output

WIFI = "Intel(R) Wi-Fi 6 AX201 160MHz"
CAMPUS = "131.111.5.20"


@pytest.fixture
def machine(monkeypatch):
    """Gives this machine other adapters, and a default route that leaves from one of their addresses."""

    def equip(adapters, route):
        own = {"lo": "127.0.0.1", "unplugged": "169.254.3.4", **adapters}
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in own.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        # It has no way to send.
        probe = MagicMock(spec=["connect_ex", "getsockname"])
        probe.connect_ex.return_value, probe.getsockname.return_value = 0 if route else 101, (route, 1)
        sockets = MagicMock(AF_INET=socket.AF_INET, SOCK_DGRAM=socket.SOCK_DGRAM)
        sockets.socket.return_value.__enter__.return_value = probe
        monkeypatch.setattr(addresses, "socket", sockets)
        return sockets

    return equip


@pytest.mark.parametrize(
    ("adapters", "route"),
    [
        ({WIFI: "192.168.86.20", "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1"}, "192.168.86.20"),
        ({WIFI: "10.0.0.7", "Hyper-V Virtual Ethernet Adapter": "172.20.0.1"}, None),
        ({"en0": "10.0.0.7", "bridge100": "192.168.64.1"}, None),
        ({"wlan0": "10.0.0.7", "eth0": "192.168.0.2"}, "10.0.0.7"),
        ({"Hyper-V Virtual Ethernet Adapter #2": "10.0.0.7", "Realtek USB": "192.168.0.2"}, "10.0.0.7"),
        ({"en0": "172.20.10.2", "utun4": "10.8.0.2"}, "10.8.0.2"),
        ({"wlan0": CAMPUS, "docker0": "172.17.0.1"}, CAMPUS),
    ],
)
def test_the_rooms_own_network_is_offered_first(machine, adapters, route):
    sockets = machine(adapters, route)
    assert [str(each) for each in addresses.lan_addresses()] == list(adapters.values())
    # Connecting any other kind would send a packet.
    sockets.socket.assert_called_once_with(socket.AF_INET, socket.SOCK_DGRAM)


@pytest.fixture
def welcome(monkeypatch, tmp_path):
    """What `gonzo serve --lan` prints, and the site that it would have served."""

    def run():
        listener, apps = MagicMock(), []
        listener.__enter__.return_value.getsockname.return_value = "0.0.0.0", 8000
        monkeypatch.setattr(serve, "_listen", lambda *_: listener)
        monkeypatch.setattr(serve, "collector", MagicMock())
        monkeypatch.setattr("sys.setswitchinterval", MagicMock())
        monkeypatch.setattr(serve, "logging", MagicMock())
        monkeypatch.setattr(uvicorn.Server, "run", lambda server, _: apps.append(server.config.app))
        return output("serve", "--lan", "--db", tmp_path / "tables.db"), apps[0]

    return run


def test_wifi_with_a_public_address_is_offered_and_answered_to(machine, welcome):
    machine({"wlan0": CAMPUS}, CAMPUS)
    printed, app = welcome()
    assert f"open at http://{CAMPUS}:8000/" in printed
    assert "--table-key" in printed
    answers = [TestClient(app).get("/", headers={"Host": f"{host}:8000"}) for host in (CAMPUS, "131.111.5.21")]
    assert [answer.status_code for answer in answers] == [200, 400]


def test_a_machine_on_no_network_offers_nothing_to_scan(machine, welcome):
    machine({}, None)
    printed, _ = welcome()
    assert "on no network" in printed
    assert "Scan" not in printed


def test_files_keep_their_types_whatever_the_registry_says(monkeypatch):
    files = {path.suffix: path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.*")}
    mimetypes.init()
    for ending in files:
        monkeypatch.setitem(mimetypes.types_map, ending, "text/plain")
    site = TestClient(create_app(LiveTables(None, GAMES), Options()))
    served = {ending: site.get(f"/static/{name}").headers["content-type"] for ending, name in files.items()}
    assert served[".js"].startswith("text/javascript")
    assert [ending for ending, media_type in served.items() if media_type.startswith("text/plain")] == []


def test_a_pipe_gets_utf8_whatever_the_code_page(tmp_path):
    def piped(*arguments, **options):
        env = os.environ | {"PYTHONIOENCODING": "cp1252", "XDG_DATA_HOME": str(tmp_path)}
        return command.output(*arguments, env=env, **options)

    assert "Żaneta 火焰" in piped("play", "wizards", input="\ufeffŻaneta 火焰\nq\n")
    assert piped("tables").endswith("  Żaneta 火焰\n")
    assert json.loads(piped("tables", "--json"))["seats"][0]["name"] == "Żaneta 火焰"
    assert piped("rules", "cowboys", "--markdown") == output("rules", "cowboys", "--markdown")


def test_nodes_hear_each_other_with_no_async_connection_which_windows_would_refuse(postgres, monkeypatch):
    async def first_notice(store):
        heard = asyncio.Queue()
        listening = asyncio.create_task(listen(store.engine, heard.put_nowait, lambda: store.tell_watched(["BCDFGH"])))
        notice = await asyncio.wait_for(heard.get(), 10)
        listening.cancel()
        return notice

    monkeypatch.setattr(psycopg.AsyncConnection, "connect", MagicMock(side_effect=psycopg.InterfaceError("Proactor")))
    with closing(Store(postgres.new_database())) as store:
        assert asyncio.run(first_notice(store)) == Notice("watched", "BCDFGH")


def test_the_terminal_trusts_certifi_where_python_finds_no_authorities(monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", os.devnull)
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    assert ssl.create_default_context().get_ca_certs() == []
    assert remote._trust().get_ca_certs() == ssl.create_default_context(cafile=certifi.where()).get_ca_certs()
