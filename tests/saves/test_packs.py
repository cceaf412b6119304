"""Pack files as people have them, and tables that were part of the way into one. None of these is ever made again."""

import pytest

from gonzo_table.table import archive
from tests.packs.files import FROZEN, TIME_TRAIN, WEDDING, checked
from tests.support.games import GAMES
from tests.support.memory_table import MemoryTable


@pytest.mark.parametrize(("game", "path"), [("cowboys", TIME_TRAIN), ("wizards", WEDDING)])
def test_a_released_pack_file_passes_with_nothing_to_remark(game, path):
    assert checked(path, GAMES[game]).remarks == []


@pytest.mark.parametrize(("game", "told"), [("cowboys", "Clockwork Basilisk"), ("wizards", "Bridezilla Prime")])
def test_a_table_that_stored_a_pack_opens_and_plays_it_to_the_end(game, told):
    table = MemoryTable(GAMES[game], [])
    _, table.history = archive.read(GAMES, (FROZEN / f"{game}.jsonl").read_bytes())
    seen = len(table.told())
    assert told in " ".join(table.play_out().told()[seen:])
