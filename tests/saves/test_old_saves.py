"""Files that version 0.1.0 wrote, with what it showed for them in known.json.

They stand for the saves on people's disks. Never make them again: mend the code, and give a new format a new folder.
"""

import hashlib
import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from msgspec import to_builtins

from gonzo_table.games.cowboys import ruleset
from gonzo_table.kit import replace
from gonzo_table.store import Store
from gonzo_table.table import archive
from gonzo_table.table.model import replay
from tests.saves.gist import gist
from tests.support.games import GAMES
from tests.support.in_process import output
from tests.support.memory_table import MemoryTable
from tests.support.server import Seat, Server, follow_suggestions, ok

SAVES = Path(__file__).parent / "0.1.0"
KNOWN = json.loads((SAVES / "known.json").read_text("utf-8"))


@pytest.fixture
def copy(tmp_path):
    return shutil.copy(SAVES / "tables.sqlite", tmp_path)


def test_they_are_as_they_were_written():
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in sorted(SAVES.glob("[a-z]*"))))
    assert digest.hexdigest() == "3408285cd68975fb90ac00c84c181bc3cf2737dc8e817eba2cffe74b4f44461d"


@pytest.mark.parametrize("game", ["wizards", "cowboys"])
def test_a_database_with_a_choice_sealed_opens_to_its_old_links_and_plays_to_the_end(copy, game):
    known = KNOWN["tables.sqlite"][game]
    with Server(copy, "--no-rate-limit") as server:
        seats = [Seat(server, known["code"], id, token) for id, token in enumerate(known["tokens"], 1)]
        assert gist(seats) == known["gist"]
        # The last move's answer was lost, and its phone has waited all this time to send it again.
        assert ok(seats[1].send(known["last move"], id="last")) == {"seq": known["gist"]["seq"]}
        follow_suggestions(seats)
        assert seats[0].get()["over"]
        assert known["character"] in seats[0].request("GET", "/story.md").text
        # The log now has rows of both formats.
        ending = seats[0].get(), seats[0].story()
        server.kill()
        server.start()
        assert (seats[0].get(), seats[0].story()) == ending


@pytest.mark.parametrize("file", ["wizards.jsonl", "cowboys.jsonl"])
def test_an_archive_of_one_evening_and_half_its_sequel_plays_to_the_end(server, file):
    seats = server.bring_in(SAVES / file)
    assert gist(seats) == KNOWN[file]
    follow_suggestions(seats)
    assert seats[0].get()["over"]


@pytest.mark.parametrize(
    ("file", "game", "name", "detail"),
    [
        ("hero.toml", "wizards", "Żelazny Rex 🦖", "Protein Spells"),
        ("cowboy.toml", "cowboys", "Calamity Ñu", "Phobia (eels)"),
    ],
)
def test_a_character_file_is_legal_and_plays_an_evening(server, file, game, name, detail):
    verdict = json.loads(output("check", "--json", SAVES / file))
    assert (verdict["ok"], verdict["game"], verdict["name"]) == (True, game, name)
    [ann] = server.open_table(game, ["player"])
    brought = {"id": 1, "move": {"file": (SAVES / file).read_text("utf-8")}}
    ok(
        server.http.post(
            f"/t/{ann.code}/1/character", json=brought, headers={"Cookie": f"seat-{ann.code}-1={ann.token}"}
        )
    )
    assert all(kept in ann.request("GET", "/character").text for kept in (name, detail))
    follow_suggestions([ann])
    assert ann.get()["over"]


@pytest.mark.parametrize("change", [-1, 2])
def test_new_house_numbers_leave_the_past_as_it_was(copy, monkeypatch, change):
    game, standard = GAMES["cowboys"], ruleset.STANDARD

    def opened():
        with closing(Store(copy)) as store:
            kept = replay.load(store, GAMES, KNOWN["tables.sqlite"]["cowboys"]["code"])
        tables = [MemoryTable(game, []), MemoryTable(game, [])]
        tables[0].history, tables[1].history = kept, archive.read(GAMES, (SAVES / "cowboys.jsonl").read_bytes())[1]
        return tables

    def past(table):
        return table.story(), replace(table.state, evening=replace(table.state.evening, ruleset=standard))

    before = [past(table) for table in opened()]
    retuned = ruleset.overridden(
        {
            section: {key: max(int(key in ruleset.AT_LEAST_ONE), number + change) for key, number in numbers.items()}
            for section, numbers in to_builtins(standard).items()
        }
    )
    fresh = replace(game.rules.initial(), evening=replace(game.rules.initial().evening, ruleset=retuned))
    monkeypatch.setitem(ruleset.STANDARDS, 1, retuned)
    monkeypatch.setitem(vars(game.rules), "initial", lambda: fresh)
    tables = opened()
    assert [table.state.evening.ruleset.enemies for table in tables] == [retuned.enemies] * 2
    assert [past(table) for table in tables] == before
    assert all(table.play_out().over for table in tables)
