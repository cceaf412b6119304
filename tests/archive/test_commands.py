"""gonzo tables, export, import and backup."""

import json
import re
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from gonzo_table.store import Store
from gonzo_table.table import archive
from gonzo_table.table.model import keys
from gonzo_table.web.page_check import PageCheck
from tests.contract import recipes
from tests.contract.evenings import sit_down
from tests.faults.crowd import Crowd
from tests.support import command
from tests.support.games import GAMES
from tests.support.in_process import complaint, output
from tests.support.server import Server, follow_suggestions, ok

CODE = "BCDFGH"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Drawing an evening's pages is most of an import's time. The real command does it once, below.
    monkeypatch.setattr(PageCheck, "draw", lambda *_: None)


@pytest.fixture
def kept(tmp_path):
    """An archive of a lobby."""
    table = sit_down(GAMES["wizards"], 2)
    table.play(2, "rename", name="Bo\x1b[2J\nBobson")
    table.play(1, "add_bot")
    (tmp_path / "kept.jsonl").write_bytes(archive.write(CODE, table.history))
    return tmp_path / "kept.jsonl"


def listed(database):
    return [json.loads(line) for line in output("tables", "--json", "--db", database).splitlines()]


def rows(database):
    with closing(Store(database)) as store:
        return {code: store.read(code) for code in store.games()}


def test_tables_with_a_choice_sealed_play_on_at_a_fresh_server_as_they_were(server, database, tmp_path):
    with Server(database, "--no-rate-limit") as fresh:
        for game, recipe in (("wizards", recipes.wizards), ("cowboys", recipes.a_cowboys_hand)):
            table = sit_down(GAMES[game], 3)
            sealer, choice, _ = recipe(table)
            (tmp_path / game).write_bytes(archive.write(keys.new_code(), table.history))
            old = server.bring_in(game, output)
            ok(old[sealer - 1].send(json.loads(json.dumps(choice))))
            old[0].play("jot", text="It was the horse.")

            exported = output("export", old[0].code.lower(), "--db", server.db)
            secrets = [secret for seat in old for secret in (seat.token, keys.digest(seat.token))]
            assert not any(secret in exported for secret in [*secrets, '"keys"', '"receipt"'])
            (tmp_path / game).write_text(exported, "utf-8")
            assert replace(old[0], server=fresh).request("GET").status_code == 404
            new = fresh.bring_in(game, output)

            assert [(seat.get(), seat.story()) for seat in new] == [(seat.get(), seat.story()) for seat in old]
            assert replace(old[0], server=fresh).request("GET").status_code == 401
            assert len(follow_suggestions(new, most=20)) == 20


def test_the_printed_links_seat_each_person_and_no_bot(server, kept):
    home = server.db
    printed = command.output("import", kept, "--db", home, "--public-url", f"{server.url}/")
    links = re.findall(r"^(http\S+)#(\S+)  (.*)$", printed, re.MULTILINE)
    assert [name for *_, name in links] == ["Ann", "Bo\ufffd[2J Bobson", "Wanda"]
    for seat, (page, token, _) in enumerate(links, 1):
        assert server.http.post(page, data={"token": token}).headers["location"].endswith(f"/{seat}")
    server.http.cookies.clear()


def test_an_import_never_overwrites_a_table(kept, database):
    output("import", kept, "--db", database)
    before = rows(database)
    assert f"already a table {CODE}" in output("import", kept, "--db", database)
    after = rows(database)
    assert (len(after), after[CODE]) == (2, before[CODE])


def test_a_refused_archive_changes_nothing_and_makes_no_database(kept, tmp_path):
    output("import", kept, "--db", "tables.db")
    before = rows("tables.db")
    kept.write_bytes(kept.read_bytes().replace(b"Ann", b"Eve"))
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(100 * archive.MOST_BYTES)
    for db in ("tables.db", "new.db"):
        assert "changed since it was exported" in complaint("import", kept, "--db", db)
        assert "50 MB" in complaint("import", "huge", "--db", db)
        assert "No such file" in complaint("import", "mistyped", "--db", db)
    assert (rows("tables.db"), (tmp_path / "new.db").exists()) == (before, False)


def test_the_list_of_tables(kept, database):
    output("import", kept, "--db", database)
    [table] = listed(database)
    assert (table["code"], table["game"], table["status"], table["moves"]) == (CODE, "wizards", "lobby", 6)
    assert [seat["bot"] for seat in table["seats"]] == ["", "", "", "casual"]
    _, line = output("tables", "--db", database).splitlines()
    assert re.fullmatch(rf"{CODE}  wizards +lobby +6  [-\d]+ \d\d:\d\d  Ann, Bo\ufffd\[2J Bobson, Wanda", line)


@pytest.mark.parametrize("asked", [["tables"], ["export", CODE], ["backup", "copy.db"]])
def test_reading_makes_no_database_at_a_mistyped_path(asked, tmp_path):
    assert "no database at" in complaint(*asked, "--db", "mistyped/tables.db")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("asked", [["export", CODE, "--output"], ["backup"]])
def test_files_are_private_and_never_overwritten(asked, kept, tmp_path):
    output("import", kept, "--db", "tables.db")
    (tmp_path / "out").mkdir()
    output(*asked, "out", "--db", "tables.db")
    [made] = (tmp_path / "out").iterdir()
    assert made.stat().st_mode & 0o777 == 0o600
    made.write_text("Dear diary")
    for taken in (made, "tables.db"):
        assert "already there" in complaint(*asked, taken, "--db", "tables.db")
    assert "Cannot write nowhere/file" in complaint(*asked, "nowhere/file", "--db", "tables.db")
    assert made.read_text() == "Dear diary"


def test_reading_a_backup_leaves_it_as_it_was(kept, database, tmp_path):
    output("import", kept, "--db", database)
    output("backup", "copy.db", "--db", database)
    before = (tmp_path / "copy.db").read_bytes()
    assert output("export", CODE, "--db", "copy.db") == kept.read_text("utf-8")
    assert (tmp_path / "copy.db").read_bytes() == before


def test_a_backup_will_not_lie_beside_another_databases_log(kept, tmp_path):
    output("import", kept, "--db", "tables.db")
    (tmp_path / "copy.db-wal").touch()
    assert "copy.db-wal" in complaint("backup", "copy.db", "--db", "tables.db")
    assert not (tmp_path / "copy.db").exists()


def test_an_unknown_code(kept):
    output("import", kept, "--db", "tables.db")
    for code in ("CCCCCC", "no such"):
        assert f"no table {code}" in complaint("export", code, "--db", "tables.db")


def test_a_newer_database_is_refused_by_every_command_and_left_untouched(kept, tmp_path):
    output("import", kept, "--db", "tables.db")
    with closing(sqlite3.connect("tables.db")) as newer, newer:
        newer.execute("UPDATE alembic_version SET version_num = '9999'")
    before = (tmp_path / "tables.db").read_bytes()
    for asked in (["tables"], ["export", CODE], ["import", kept], ["backup", "copy.db"]):
        assert "newer Gonzo Table (schema 9999)" in complaint(*asked, "--db", "tables.db")
    assert (tmp_path / "tables.db").read_bytes() == before


def test_a_backup_made_in_mid_play_is_served_to_the_same_links(database, tmp_path):
    with Server(database, "--no-rate-limit") as server, Crowd([server], tables=2) as crowd:
        crowd.let_play()
        promised = list(crowd.promises)
        output("backup", "copy.db", "--db", database)
        crowd.let_play()
    copy, whole = rows("copy.db"), rows(database)
    assert all(len(copy[code]) >= seq for code, seq, *_ in promised)
    assert all(log == whole[code][: len(log)] for code, log in copy.items())
    with Server(tmp_path / "copy.db") as restored:
        assert replace(crowd.seats[0], server=restored).play("say", text="Where were we?")


def test_a_backup_goes_into_an_empty_postgresql_and_no_other(kept, database, postgres):
    output("import", kept, "--db", database)
    target = postgres.new_database()
    output("backup", target, "--db", database)
    assert rows(target) == rows(database)
    assert "tables of its own" in complaint("backup", target, "--db", database)
