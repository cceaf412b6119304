"""Seeded evenings that version 0.1.0 played, with undo, absences, veils and a sequel in each. Never make them again.

Each line holds an entry of the log, the passages told for it, and the offers of each seat whose offers then changed.
"""

import json
import lzma
from functools import cache
from pathlib import Path

import msgspec
import pytest

from gonzo_table.store import Row
from gonzo_table.table import story
from gonzo_table.table.model.replay import replay
from tests.support.games import GAMES
from tests.support.memory_table import MemoryTable

EVENINGS = Path(__file__).parent / "0.1.0-evenings"
NAMES = [f"{game}-{number}" for game in ("wizards", "cowboys") for number in (1, 2, 3)]
OUR_WORDING = ("label", "text", "lead")


@cache
def then_and_now(name):
    """For each entry: what the released version showed, and what this one does."""
    table, offers, pairs = MemoryTable(GAMES[name.partition("-")[0]], []), {}, []
    for seq, line in enumerate(lzma.decompress((EVENINGS / f"{name}.jsonl.xz").read_bytes()).splitlines(), 1):
        released = json.loads(line)
        replay(table.history, Row("", seq, 1, json.dumps(released["entry"])))
        offers |= released["offers"]
        then = {"story": released["story"], **{str(seat): offers[str(seat)] for seat in table.table.seats}}
        now = {"story": story.passages(table.history, table.history.step(seq))}
        now |= {str(seat): table.offers(seat) for seat in table.table.seats}
        pairs.append((then, json.loads(msgspec.json.encode(now))))
    assert table.over
    return pairs


def unworded(shown):
    if isinstance(shown, dict):
        return {key: unworded(each) for key, each in shown.items() if key not in OUR_WORDING}
    return [*map(unworded, shown)] if isinstance(shown, list) else shown


@pytest.mark.parametrize("name", NAMES)
def test_every_entry_has_the_offers_and_the_story_that_it_had(name):
    for seq, (then, now) in enumerate(then_and_now(name), 1):
        assert unworded(now) == unworded(then), f"entry {seq}"


@pytest.mark.parametrize("name", NAMES)
def test_and_they_are_worded_as_they_were(name):
    """Wording is not promised. Whoever changes it on purpose may narrow this test, but not the one above."""
    for seq, (then, now) in enumerate(then_and_now(name), 1):
        assert now == then, f"entry {seq}"
