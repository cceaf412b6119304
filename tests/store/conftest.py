from contextlib import closing

import pytest

from gonzo_table.store import Store


@pytest.fixture
def store(database):
    with closing(Store(database)) as opened:
        yield opened
