from contextlib import ExitStack

import pytest

from gonzo_table.alerts import courier, reminders
from tests.alerts.node import Node
from tests.support.services import Service


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with Service(tmp_path_factory.mktemp("service")) as running:
        yield running


@pytest.fixture
def start(service, tmp_path, monkeypatch):
    """Starts servers in this process, with clocks that hurry."""
    monkeypatch.setenv("SSL_CERT_FILE", str(service.cert))
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(courier, "PATIENCE_SECONDS", 60)
    monkeypatch.setattr(reminders, "TICK_SECONDS", 0.02)
    monkeypatch.setattr(reminders, "RETRY_SECONDS", (0.01, 0.01))

    def started(db=tmp_path / "tables.db", **options):
        return nodes.enter_context(Node(db, **{"allowed_hosts": (service.host,), "alert_after": 0.1, **options}))

    with ExitStack() as nodes:
        yield started


@pytest.fixture
def node(start):
    return start()
