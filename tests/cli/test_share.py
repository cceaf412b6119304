"""`gonzo serve --share`, with a stand-in for cloudflared in front of a real nginx."""

import os
import re
import signal
from contextlib import ExitStack
from queue import SimpleQueue

import click
import httpx
import pytest

from gonzo_table.cli import tunnel
from tests.support import cloudflared, proxies
from tests.support.cloudflared import Cloudflared
from tests.support.in_process import complaint
from tests.support.server import Server, eventually, ok

NEW_TABLE = {"game": "wizards", "name": "Ann"}


@pytest.fixture(scope="module")
def edge(tmp_path_factory):
    return Cloudflared(tmp_path_factory.mktemp("edge"))


@pytest.fixture(scope="module")
def shared(edge):
    with Server(edge.folder / "tables.db", "--share", env=edge.env | {"TUNNEL_NAME": "work"}) as running:
        yield running


@pytest.fixture
def visitor(edge, shared):
    """Makes clients that come through the edge, each from a loopback address of its own."""

    def make(source):
        transport = _from(source)
        headers = {"Host": shared.address.removeprefix("https://")}
        client = httpx.Client(base_url=f"https://127.0.0.1:{edge.port}", headers=headers, transport=transport)
        return clients.enter_context(client)

    with ExitStack() as clients:
        yield make


def test_it_prints_a_link_and_a_qr_code_and_says_who_can_see_the_traffic(shared):
    assert shared.welcome == "Gonzo Table is open at https://tunnel-number-0.trycloudflare.com/\n"
    assert "█" in shared.said
    assert "Cloudflare carries the traffic and can read all of it" in shared.said


def test_cloudflared_is_kept_from_its_own_settings_and_from_updating(edge, shared):
    [run] = edge.runs
    assert run["arguments"][:4] == ["tunnel", "--config", os.devnull, "--no-autoupdate"]
    assert run["variables"] == []


def test_links_are_to_the_tunnel_even_on_the_hosts_own_machine(shared):
    [ann] = shared.open_table("wizards", ["player"])
    drawer = ann.page("GET", "/drawers/table").text
    assert f'value="{shared.address}/t/{ann.code}"' in drawer
    # Safari would not keep a Secure cookie from there.
    assert "Secure" not in ann.page("GET").headers["set-cookie"]


def test_only_the_host_makes_tables_and_anyone_may_join_one(shared, visitor):
    guest, key = visitor("127.0.0.2"), shared.own_link.partition("#")[2]
    assert "Start a table</button>" not in guest.get("/").text
    for disguise in ({}, {"X-Forwarded-For": "127.0.0.1", "CF-Connecting-IP": "127.0.0.1"}):
        assert guest.post("/api/v1/tables", json=NEW_TABLE, headers=disguise).status_code == 401
    assert guest.post("/t", data=NEW_TABLE).status_code == 401
    assert guest.post("/host", data={"token": "guess"}).status_code == 401
    assert visitor("127.0.0.1").post("/api/v1/tables", json=NEW_TABLE).status_code == 401

    code = ok(guest.post("/api/v1/tables", json=NEW_TABLE, headers={"Authorization": f"Bearer {key}"}))["code"]
    joined = guest.post(f"/t/{code}", data={"name": "Bo"})
    assert (joined.status_code, "Secure" in joined.headers["set-cookie"]) == (303, True)
    assert "Ann" not in guest.get("/", headers={"Cookie": "gonzo-operator=guess"}).text
    assert guest.post(f"/t/{code}/reclaim", data={"seat": "1"}).status_code == 409


def test_the_operator_takes_a_seat_on_a_phone_and_keeps_it_on_the_laptop(shared, visitor):
    [laptop], phone = shared.open_table("wizards", ["player"]), visitor("127.0.0.6")
    phone.post("/host", data={"token": shared.own_link.partition("#")[2]})
    assert "Player 1" in phone.post(f"/t/{laptop.code}/reclaim", data={"seat": "1"}, follow_redirects=True).text
    laptop.play("say", text="Still here")
    assert "Delete this table" in phone.get(f"/t/{laptop.code}/1/drawers/table").text


def test_rates_count_the_real_visitor_whatever_they_claim(shared, visitor):
    def guess(client, nth):
        claims = {"X-Forwarded-For": f"127.1.0.{nth}", "CF-Connecting-IP": f"127.1.0.{nth}"}
        return client.post("/api/v1/tables/BBBBBB/seats", json={"name": "Eve"}, headers=claims).status_code

    # More than two minutes' worth, in case a new minute begins.
    for guesser in (visitor("127.0.0.3"), direct := httpx.Client(base_url=shared.url, transport=_from("127.0.0.5"))):
        assert 429 in {guess(guesser, nth) for nth in range(61)}
    direct.close()
    assert guess(visitor("127.0.0.4"), 1) == 404


def _from(source):
    return httpx.HTTPTransport(verify=False, local_address=source)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_the_tunnel_ends_with_the_server(tmp_path, ending):
    edge = Cloudflared(tmp_path)
    # A job in the background inherits a Ctrl-C that is ignored.
    attentive = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with Server(tmp_path / "tables.db", "--share", env=edge.env, **attentive) as server:
        assert edge.running
        server.process.send_signal(ending)
        server.process.wait(30)
    eventually(lambda: not edge.running)
    assert ("tunnel has ended" in server.output, proxies.listening(edge.port)) == (False, False)


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """Opens a tunnel to nowhere, by a script. Gives its stand-in, and all that is said of it."""
    monkeypatch.setattr(tunnel, "FIRST_PAUSE", 0.01)

    def open_by(script):
        edge, said = Cloudflared(tmp_path, script), SimpleQueue()
        tunnels.enter_context(tunnel.kept_open(str(edge.program), proxies.free_port(), said.put, said.put))
        return edge, lambda: said.get(timeout=60)

    with ExitStack() as tunnels:
        yield open_by


def test_a_tunnel_that_dies_is_replaced_however_often_that_is_refused(opened):
    edge, heard = opened("work refuse work")
    assert heard() == "https://tunnel-number-0.trycloudflare.com"
    edge.signal(cloudflared.DIES)
    assert re.fullmatch("The tunnel has ended: .*no more connections.*\nStarting another.*", heard())
    assert "no such host" in heard()
    assert heard() == "https://tunnel-number-2.trycloudflare.com"


def test_a_short_break_keeps_the_address_and_a_deleted_tunnel_is_replaced(opened):
    edge, heard = opened("work")
    heard()
    edge.signal(cloudflared.BLIP)
    assert ("lost touch" in heard(), heard()) == (True, "The tunnel is back, at the same address.")
    edge.signal(cloudflared.DELETED)
    assert ("lost touch" in heard(), "Cloudflare has closed it" in heard()) == (True, True)
    assert heard() == "https://tunnel-number-1.trycloudflare.com"


def test_a_tunnel_that_never_connects_says_why_and_is_replaced(opened, monkeypatch):
    monkeypatch.setattr(tunnel, "CONNECT_SECONDS", 0.1)
    monkeypatch.setattr(tunnel, "RECONNECT_SECONDS", 0.1)
    _, heard = opened("stall work")
    heard()
    assert ("port 7844" in heard(), "could not reach Cloudflare" in heard()) == (True, True)
    assert heard() == "https://tunnel-number-1.trycloudflare.com"


def test_a_cloudflared_that_hangs_is_given_up_and_killed(tmp_path, monkeypatch):
    monkeypatch.setattr(tunnel, "ADDRESS_SECONDS", 1)
    edge = Cloudflared(tmp_path, "hang")
    with pytest.raises(click.ClickException, match="gave no address in 1 seconds"):
        tunnel.kept_open(str(edge.program), proxies.free_port(), print, print).__enter__()
    assert not edge.running


def test_a_refusal_is_passed_on_and_not_taken_for_an_address(opened):
    with pytest.raises(click.ClickException, match=r"No tunnel could be opened.*no such host"):
        opened("refuse")


@pytest.mark.parametrize(
    ("system", "installer", "advice"),
    [
        ("Darwin", "brew", "brew install cloudflared"),
        ("Windows", "winget", "winget install --id Cloudflare.cloudflared"),
        ("Linux", "apt", "sudo apt install ./cloudflared-*.deb"),
        ("Linux", "dnf", "sudo dnf install ./cloudflared-*.rpm"),
        ("Linux", "pacman", "pacman -S cloudflared"),
        ("FreeBSD", "pkg", "put it on the PATH"),
    ],
)
def test_without_cloudflared_it_says_how_to_install_it_here(tmp_path, monkeypatch, system, installer, advice):
    monkeypatch.setattr("platform.system", lambda: system)
    monkeypatch.setattr("shutil.which", lambda name: name == installer)
    assert advice in complaint("serve", "--share", "--db", tmp_path / "tables.db")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("flag", ["--public-url=https://example.org", "--trusted-proxy=127.0.0.1"])
def test_it_takes_no_other_address_or_proxy(flag):
    assert "leave out --public-url and --trusted-proxy" in complaint("serve", "--share", flag)
