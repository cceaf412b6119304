import os

import pytest

from tests.support.postgres import Postgres
from tests.support.server import Server


def pytest_xdist_auto_num_workers():
    """One more than the cores, since tests spend some of their time waiting on servers and browsers."""
    return min(os.cpu_count() + 1, 8)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "tables.db", "--no-rate-limit") as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database, of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'tables.db'}"
    return request.getfixturevalue("postgres").new_database()
