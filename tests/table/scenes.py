"""Where the table's tests begin. They play the toy game, so that no real game's rules get in the way."""

from contextlib import contextmanager

import pytest

from gonzo_table.kit import Refusal
from tests.support.memory_table import MemoryTable
from tests.toy import TOY

ANN, BO, CY, DI = 1, 2, 3, 4


def lobby(*roles):
    return MemoryTable(TOY, roles or ["player"] * 3)


def picking(*roles):
    """Ann, Bo and Cy each owe a number, and so does the house."""
    table = lobby(*roles)
    return table.play_until(lambda: table.state.board.topic)


def pick(table, seat, number=1):
    return table.play(seat, "pick", round=table.state.board.round, number=number)


@contextmanager
def refused(code="illegal"):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.code == code, caught.value.message
