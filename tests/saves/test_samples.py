"""Every kind of event that a log may hold has a sample, which must be read for as long as there are such logs.

A format's samples come from many evenings, since no one evening has every kind. Add lines, and never change one.
"""

import json
import operator
from functools import reduce
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from gonzo_table.kit.values import tag
from gonzo_table.table.model.entry import FORMAT
from gonzo_table.table.model.events import TableEvent
from tests.support.games import GAMES

FOLDERS = {1: "0.1.0", 2: "format-2"}


def samples(game, format):
    path = Path(__file__).parent / FOLDERS[format] / f"{game}-events.jsonl"
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def kinds(game, format):
    rules = GAMES[game].rules
    return {tag(kind): kind for kind in get_args(TableEvent)} | {**rules.events, **rules.old_events(format)}


def holds(read, written):
    """It may have gained fields since."""
    if isinstance(written, dict):
        return all(key in read and holds(read[key], each) for key, each in written.items())
    if isinstance(written, list):
        return len(read) == len(written) and all(map(holds, read, written))
    return read == written


@pytest.mark.parametrize("format", FOLDERS)
@pytest.mark.parametrize("game", GAMES)
def test_every_sample_is_read_whole(game, format):
    shape = reduce(operator.or_, kinds(game, format).values())
    for written in samples(game, format):
        read = msgspec.json.decode(json.dumps(written), type=shape)
        assert holds(json.loads(msgspec.json.encode(read)), written), written


@pytest.mark.parametrize("game", GAMES)
def test_every_event_has_a_released_or_a_new_sample(game):
    sampled = {kinds(id, format)[each["type"]] for id in GAMES for format in FOLDERS for each in samples(id, format)}
    lacking = {name for format in FOLDERS for name, kind in kinds(game, format).items() if kind not in sampled}
    assert not lacking, f"add one of each, as a line of JSON, to tests/saves/{FOLDERS[FORMAT]}/{game}-events.jsonl"
