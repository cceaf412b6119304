import pytest


@pytest.fixture
def seats(server):
    return server.open_table("wizards", ["player", "player"])


@pytest.fixture
def ann(seats):
    return seats[0]


@pytest.fixture
def bo(seats):
    return seats[1]
