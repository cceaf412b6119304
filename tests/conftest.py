import gc
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.postgres import Postgres
from tests.support.server import Server

# Replaying evenings makes objects by the million, and few cycles.
gc.set_threshold(50_000)


def pytest_xdist_auto_num_workers():
    """One more than the cores, since tests spend some of their time waiting on servers and browsers."""
    return min(os.cpu_count() + 1, 8)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "tables.db", "--no-rate-limit") as running:
        yield running


@pytest.fixture(scope="session")
def with_toy(tmp_path_factory):
    """An environment variable that lets Python find the toy game, which pip has installed as a package of its own."""
    folder = tmp_path_factory.mktemp("toy")
    source = shutil.copytree(Path(__file__).parent / "toy", folder / "source")
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", folder / "installed", source]
    subprocess.run(install, check=True, capture_output=True)
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(folder / "installed"), os.environ.get("PYTHONPATH")]))}


@pytest.fixture
def toy_server(with_toy, tmp_path):
    with Server(tmp_path / "tables.db", "--no-rate-limit", env=os.environ | with_toy) as running:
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
