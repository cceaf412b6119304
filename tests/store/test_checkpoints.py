"""A long table opens from its checkpoint, and from its log whenever that cannot be trusted."""

import asyncio
from contextlib import closing
from dataclasses import replace
from functools import cache

import httpx
import pytest
from sqlalchemy import delete, select, update

from gonzo_table.kit import Refusal
from gonzo_table.store import Store, StoreError, checkpoints, copying, listings, schema
from gonzo_table.table import story
from gonzo_table.table.model import blocks, replay
from gonzo_table.table.model.entry import to_row
from gonzo_table.table.model.fingerprint import fingerprint
from gonzo_table.table.model.steps import BLOCK
from gonzo_table.table.rules import decide
from gonzo_table.table.rules.moves import AnswerUndo, Say, Undo
from gonzo_table.table.runtime import bots
from gonzo_table.table.runtime.checkpoints import EVERY, LONG
from gonzo_table.table.runtime.live_tables import LiveTables
from gonzo_table.table.views import waits
from gonzo_table.web.app import create_app
from gonzo_table.web.site import Options
from tests.support.campaigns import campaign
from tests.support.games import GAMES
from tests.support.in_process import output

CODE = "BCDFGH"
on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


@cache
def long_log(game="wizards"):
    """An old veil is still waiting for its answer, and the watcher has not moved since the start."""
    table = campaign(GAMES[game], LONG)
    for seq in range(5, 30):
        if not table.history.unanswered and story.can_be_veiled(table.history, table.history.step(seq)):
            table.play(1, "veil_passage", seq=seq)
    table.play_until(lambda: table.history.seq > table.history.began + 40 and bots.due(table.history) is None)
    return [to_row(CODE, step.seq, step.entry) for step in table.history.steps]


def serve(store, visit=None):
    """One server's life, in which the table is opened."""

    async def life():
        async with tables.running(), asyncio.timeout(30):
            live = await tables.open(CODE)
            if visit:
                await visit(tables, live)
            return live

    tables = LiveTables(store, GAMES)
    return asyncio.run(life())


def kept_at(store):
    with store.transaction() as connection:
        return connection.scalar(select(schema.checkpoints.c.seq))


def change(store, statement):
    with store.transaction() as connection:
        connection.execute(statement)


@pytest.fixture
def kept(store):
    """The table as a server left it, which replayed it whole."""
    store.create(CODE, "wizards", long_log())
    return serve(store)


@pytest.fixture
def replayed(monkeypatch):
    """The `seq` of each row that is decoded."""
    seqs, from_row = [], replay.from_row
    monkeypatch.setattr(replay, "from_row", lambda game, row: seqs.append(row.seq) or from_row(game, row))
    return seqs


@on_sqlite
@pytest.mark.parametrize("game", GAMES)
def test_opening_a_campaign_and_moving_decodes_nothing_from_far_back(store, game, replayed, monkeypatch):
    async def visit(tables, live):
        transport = httpx.ASGITransport(create_app(tables, Options()))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as http:
            for seat, token in ((1, "key"), (3, "watcher")):
                headers = {"Cookie": f"seat-{CODE}-{seat}={token}", "Authorization": f"Bearer {token}"}
                for page in ("", "/stage", "/poll?after=1", "/drawers/undo"):
                    (await http.get(f"/t/{CODE}/{seat}{page}", headers=headers)).raise_for_status()
                (await http.get(f"/api/v1/tables/{CODE}", headers=headers)).raise_for_status()
        await live.submit("key", "hello", None, Say("Hello"))
        assert waits.waits(live.history)
        assert story.heard(live.history).startswith(heard[:1000])

    store.create(CODE, game, rows := long_log(game))
    heard = story.heard(serve(store).history)
    assert len(replayed) == len(rows)
    replayed.clear()
    unfolded, unfold = [], blocks.unfold
    monkeypatch.setattr(blocks, "unfold", lambda *asked: unfolded.append(asked[-1]) or unfold(*asked))
    assert serve(store, visit).history.unanswered
    assert replayed == []
    assert min(unfolded) > len(rows) - 2 * BLOCK


def test_only_what_came_after_it_is_replayed_and_old_requests_still_count_once(store, kept, replayed):
    async def talk(tables, live):
        for number in range(EVERY + 3):
            assert await live.submit("key", number, None, Say("Hello")) == began + number + 1
            if number in (EVERY - 2, EVERY - 1):
                await tables.checkpoints.write()
                written.append(kept_at(store))

    began, written = kept.history.seq, []
    serve(store, talk)
    assert written == [began, began + EVERY]
    live = serve(store, talk)
    assert replayed == [began + EVERY + more for more in (1, 2, 3)]
    assert live.checksum == listings.checksum(store, CODE)


def test_a_server_with_an_older_checkpoint_follows_an_undo_into_an_earlier_evening(store, kept):
    async def undo(_, live):
        await live.submit("key", "undo", None, Undo(live.history.in_force[50].seq))
        await live.write(lambda: decide.move(live.history, 2, AnswerUndo(live.history.table.undo.seq, agree=True)))

    serve(store, undo)
    assert kept_at(store) == kept.history.seq
    opened, whole = serve(store).history, replay.load(store, GAMES, CODE)
    assert (opened.evening, opened.state, story.heard(opened)) == (1, whole.state, story.heard(whole))


@on_sqlite
@pytest.mark.parametrize(
    "spoilt", [{"fingerprint": "of another version"}, {"body": b"garbled"}, {"seq": 400}, {"seq": 9999}, {"seal": 1}]
)
def test_one_that_cannot_be_trusted_is_ignored_and_replaced(store, kept, replayed, spoilt):
    change(store, update(schema.checkpoints).values(spoilt))
    assert serve(store).history.state == serve(store).history.state == kept.history.state
    assert len(replayed) == kept.history.seq


@on_sqlite
def test_one_that_is_sealed_but_cannot_be_decoded_is_ignored(store, kept, caplog):
    nonsense = checkpoints.Kept(kept.first_row, kept.last_row, 0, b"nonsense")
    checkpoints.keep(store, fingerprint(GAMES["wizards"]), nonsense)
    assert serve(store).history.state == kept.history.state
    assert "cannot be read" in caplog.text


@on_sqlite
@pytest.mark.parametrize("place", [0, -1])
def test_it_is_not_used_for_a_log_with_another_row_at_either_end(store, kept, place):
    change(store, update(schema.entries).filter_by(seq=(seq := long_log()[place].seq)).values(body="{"))
    with pytest.raises(Refusal, match=f"damaged at entry {seq}"):
        serve(store)


@on_sqlite
def test_damage_behind_it_stops_no_play_and_is_still_reported(store, kept, database):
    change(store, delete(schema.entries).filter_by(seq=100))
    assert serve(store).history.state == kept.history.state
    assert "damaged at entry 101" in output("tables", "--db", database)


def test_it_goes_with_its_table_and_is_not_written_afterwards(store, kept):
    store.delete(CODE)
    checkpoints.keep(store, "any", checkpoints.Kept(kept.first_row, kept.last_row, 0, b"late"))
    assert kept_at(store) is None


def test_a_copy_of_the_store_opens_without_it(store, kept, tmp_path):
    with closing(Store(tmp_path / "copy.db")) as target:
        copying.copy(store, target)
        assert kept_at(target) is None
        assert serve(target).history.state == kept.history.state


@on_sqlite
def test_a_short_log_gets_none(store):
    store.create(CODE, "wizards", long_log()[:LONG])
    serve(store)
    assert kept_at(store) is None


@on_sqlite
def test_one_that_the_store_refuses_is_written_later(store, monkeypatch):
    def full(*_):
        raise StoreError("database or disk is full")

    async def visit(tables, _):
        with monkeypatch.context() as broken:
            broken.setattr(checkpoints, "keep", full)
            await tables.checkpoints.write()
        assert kept_at(store) is None

    store.create(CODE, "wizards", long_log())
    assert serve(store, visit).history.seq == kept_at(store)


def test_the_fingerprint_follows_a_games_code_and_content_but_not_its_looks(tmp_path, monkeypatch):
    def with_files(name, files):
        for path, text in {"__init__.py": "", "content/lines.toml": "a", "static/look.css": "a", **files}.items():
            (tmp_path / name / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name / path).write_text(text)
        monkeypatch.syspath_prepend(tmp_path)
        return fingerprint(replace(GAMES["wizards"], package=name))

    changes = ({}, {"static/look.css": "b"}, {"content/lines.toml": "b"}, {"__init__.py": "# Changed"})
    plain, *others = (with_files(f"fingerprinted_{nth}", files) for nth, files in enumerate(changes))
    assert [each == plain for each in others] == [True, False, False]
