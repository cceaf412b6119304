"""Whatever passes the check can be played to its end, stored and shown. SEEDS says how many packs to try."""

import os
from random import Random

import msgspec
import pytest

from gonzo_table.table import archive, packs, workshop
from gonzo_table.table.rules import decide
from tests.contract.evenings import html
from tests.packs import any_pack
from tests.packs.files import COWBOYS, WIZARDS
from tests.support.memory_table import MemoryTable

SEEDS = int(os.environ.get("SEEDS", "10"))
GAMES = pytest.mark.parametrize("game", [COWBOYS, WIZARDS], ids=lambda game: game.id)
SEQUELS = {"cowboys": "next_adventure", "wizards": "begin_sequel"}
JUNK = (None, 7, -1, 1.5, True, "", "word", [], [[]], [None], {}, {"name": []}, [{"type": 3}])


@GAMES
@pytest.mark.parametrize("seed", range(SEEDS))
def test_bots_play_any_pack_that_passes_for_three_evenings_and_its_words_stay_text(game, seed):
    rng = Random(seed)
    pack = any_pack.passing(game, rng)
    table = MemoryTable(game, ["player"] * rng.choice([1, 2, 6]) + ["gm"] * game.has_gm, seed, edition=2)
    table.history.append(decide.bring_pack(table.history, 1, pack))
    for evening in range(3 if game is COWBOYS else 1):
        if evening:
            table.play(1, SEQUELS[game.id])
        while not table.over:
            table.follow_suggestion()
            assert table.history.seq < 5000
            if table.history.seq % 25 == 0:
                seat = rng.choice(list(table.table.seats))
                assert "<script>" not in "".join(html(table, seat, ["", "/drawers/trail"]).values())
    assert max(len(line) for line in table.told()) < 10_000
    _, imported = archive.read({game.id: game}, archive.write("BCDFGH", table.history))
    assert (imported.state, imported.pack_events) == (table.state, table.history.pack_events)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_the_workshop_appraises_any_adventure_that_passes(seed):
    pack = any_pack.passing(COWBOYS, Random(seed))
    for index in range(min(2, len(pack["adventures"]))):
        assert list(workshop.findings(COWBOYS, pack, index, 1 + seed % 6))[-1].label in ("Never called on", "Abilities")


@GAMES
@pytest.mark.parametrize("seed", range(SEEDS))
def test_junk_anywhere_in_a_pack_is_a_fault_and_never_a_crash(game, seed):
    rng = Random(seed)

    def spoilt(value):
        if rng.random() < 0.02:
            return rng.choice(JUNK)
        if isinstance(value, dict):
            return {key: spoilt(each) for key, each in value.items() if rng.random() > 0.02}
        return [spoilt(each) for each in value] if isinstance(value, list) else value

    for _ in range(10):
        pack = {key: spoilt(each) for key, each in any_pack.at_random(game, rng).items()}
        found = packs.check(game, pack)
        assert bool(found.errors) == (found.finished is None)
        assert msgspec.json.encode(found.remarks)
        assert packs.parsed(packs.written(game, found.draft))["game"] == game.id
