"""A real ntfy server, on loopback."""

import shutil
import signal
import ssl
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest

from gonzo_table.alerts import courier
from tests.alerts.node import at_anns_turn, tell_chat
from tests.support import proxies
from tests.support.server import eventually

NTFY = shutil.which("ntfy") or shutil.which("ntfy", path=Path(__file__).parents[2] / ".programs/bin")

pytestmark = pytest.mark.skipif(not NTFY, reason="ntfy could not be installed")


@pytest.fixture
def ntfy(service, start, tmp_path):
    """Starts it with some flags, and a server that may call it. Gives its process, a topic and that server."""

    def started(*flags):
        host = f"127.0.0.1:{(port := proxies.free_port())}"
        (tmp_path / "server.yml").write_text("{}")
        serve = [NTFY, "serve", "--config", "server.yml", "--listen-http", "", "--listen-https", host, *flags]
        serve += ["--cert-file", service.cert, "--key-file", service.key]
        process = running.enter_context(proxies.serving(serve, port, cwd=tmp_path))
        return process, f"https://{host}/friday", start(allowed_hosts=(host,))

    with ExitStack() as running:
        yield started


def test_a_subscriber_gets_whose_move_it_is(ntfy, service):
    _, topic, node = ntfy()
    ann, _ = at_anns_turn(node)
    ann.play("rename", name="Zoë 安")
    assert tell_chat(ann, topic).is_success
    node.settle(ann)
    trusting = ssl.create_default_context(cafile=service.cert)
    latest = httpx.get(f"{topic}/json?poll=1&since=latest", verify=trusting).json()
    assert (latest["title"], latest["message"]) == ("Muscle Wizards vs Laser Dinosaurs", "Your move, Zoë 安.")
    assert latest["click"] == f"https://table.test/t/{ann.code}"


def test_a_topic_that_it_refuses(ntfy):
    _, topic, node = ntfy("--auth-file", "users.db", "--auth-default-access", "deny-all")
    assert "ntfy answered 403 Forbidden" in tell_chat(*node.open_table("wizards", ["player"]), topic).text


def test_its_rate_limit_is_tried_again_only_so_often(ntfy, caplog):
    _, topic, node = ntfy("--visitor-request-limit-burst", "1", "--visitor-request-limit-replenish", "1h")
    ann, _ = at_anns_turn(node)
    assert tell_chat(ann, topic).is_success
    node.settle(ann)
    assert caplog.text.count("answered 429") == 3


def test_play_goes_on_while_it_hangs(ntfy, monkeypatch, caplog):
    process, topic, node = ntfy()
    ann, bo = at_anns_turn(node)
    tell_chat(ann, topic)
    node.settle(ann)
    monkeypatch.setattr(courier, "PATIENCE_SECONDS", 1)
    process.send_signal(signal.SIGSTOP)
    ann.play("chase")
    eventually(lambda: "failed" in caplog.text)
    assert bo.send(bo.get("/suggestion")["move"]).is_success
