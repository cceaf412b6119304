from contextlib import closing

import pytest

from gonzo_table.store import Store


@pytest.fixture(params=["sqlite"])
def database(tmp_path):
    """The URL of an empty database. Every test of the store takes it from here."""
    return f"sqlite:///{tmp_path / 'tables.db'}"


@pytest.fixture
def store(database):
    with closing(Store(database)) as opened:
        yield opened
