"""Seeded evenings that version 0.1.0 played, with undo, absences, veils and a sequel in each. Never make them again.

Each line holds an entry of the log, the passages told for it, and the offers of each seat whose offers then changed.
"""

import json
import lzma
from functools import cache
from pathlib import Path

import msgspec
import pytest

from gonzo_table.kit import replace
from gonzo_table.store import Row
from gonzo_table.table import story
from gonzo_table.table.model.replay import replay
from tests.support.games import GAMES
from tests.support.memory_table import MemoryTable

EVENINGS = Path(__file__).parent / "0.1.0-evenings"
NAMES = [f"{game}-{number}" for game in ("wizards", "cowboys") for number in (1, 2, 3)]
OUR_WORDING = ("label", "text", "lead")
# The types of move whose offers have since been changed on purpose, each with the rule that was corrected.
CORRECTED = {
    "agree": "W22: the host does not settle a vote on their own move",
    "applaud": "W33: only a side that has acted is applauded",
    "handle": "C17: a cowboy with full hands chooses which weapon to put away",
    "help": "C7: either of two rivals can be helped",
    "propose": "C29: an idea can be put to the GM at an obstacle",
    "write_cowboy": "C31: points can be spent until the cowboy's first throw",
}
# Blanks that have been added since, which a program need not answer.
ADDED = {("configure", "edition"), ("configure", "length"), ("begin_sequel", "edition")}
ADDED_CHOICES = {"careless"}


@cache
def released(name):
    return [*map(json.loads, lzma.decompress((EVENINGS / f"{name}.jsonl.xz").read_bytes()).splitlines())]


def compared_moves(game):
    """A move that has been added since is left out, since it may be offered at any moment."""
    lines = (line for name in NAMES if name.startswith(game) for line in released(name))
    return {offer["type"] for line in lines for offers in line["offers"].values() for offer in offers} - {*CORRECTED}


def unworded(shown):
    if isinstance(shown, dict):
        return {key: unworded(each) for key, each in shown.items() if key not in OUR_WORDING}
    return [*map(unworded, shown)] if isinstance(shown, list) else shown


def less_additions(offer):
    blanks = tuple(blank for blank in offer.blanks if (offer.type, blank.name) not in ADDED)
    assert not any(blank.required for blank in offer.blanks if blank not in blanks)
    older = (tuple(each for each in blank.choices if each.value not in ADDED_CHOICES) for blank in blanks)
    return replace(offer, blanks=tuple(replace(blank, choices=each) for blank, each in zip(blanks, older, strict=True)))


def require_same(then, now, where):
    now = json.loads(msgspec.json.encode(now))
    # Wording is not promised.
    assert unworded(now) == unworded(then), f"{where}. If a corrected rule changes an offer, add it to CORRECTED."


@pytest.mark.parametrize("name", NAMES)
def test_every_entry_has_the_offers_and_the_story_that_it_had(name):
    game = name.partition("-")[0]
    table, offers, compared = MemoryTable(GAMES[game], []), {}, compared_moves(game)
    for seq, line in enumerate(released(name), 1):
        replay(table.history, Row("", seq, 1, json.dumps(line["entry"])))
        require_same(line["story"], story.passages(table.history, table.history.step(seq)), f"Entry {seq}")
        offers |= line["offers"]
        for seat in table.table.seats:
            then = [offer for offer in offers[str(seat)] if offer["type"] in compared]
            require_same(
                then, [less_additions(each) for each in table.offers(seat) if each.type in compared], f"Entry {seq}"
            )
    assert table.over
