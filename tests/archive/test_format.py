"""What an archive holds, and what is refused."""

import asyncio
from contextlib import closing
from itertools import islice
from random import Random

import msgspec
import pytest

from gonzo_table.kit import Refusal
from gonzo_table.store import Store
from gonzo_table.table import archive, story
from gonzo_table.table.archive import validation
from gonzo_table.table.rules.decide import MOST_MOVES
from gonzo_table.table.rules.moves import Say
from gonzo_table.table.runtime.live_tables import LiveTables
from gonzo_table.table.views import SeatViews
from gonzo_table.web.page_check import PageCheck
from tests.archive.forging import meddle, opened, sealed
from tests.contract.evenings import EVERY_GAME, evening, sit_down
from tests.toy.gonzo_toy.rules.hosting import Start

CODE = "BCDFGH"
PROOFS = PageCheck(EVERY_GAME)


def read(content):
    return archive.read(EVERY_GAME, content)[1]


def shown(history):
    views = [SeatViews(history).of(seat) for seat in history.table.seats]
    return msgspec.json.encode([views, story.after(history, 0, most=10**9)])


@pytest.fixture(scope="module")
def content():
    table = sit_down(EVERY_GAME["wizards"], 2)
    table.play(1, "say", text="Żółć 🦖\u2028שלום\r\x85\0!")
    return archive.write(CODE, table.play_until(lambda: table.history.seq > 20).history)


@pytest.mark.parametrize("game", EVERY_GAME)
@pytest.mark.parametrize("seed", range(4))
def test_any_evening_comes_back_the_same_for_every_seat(game, seed):
    *_, table = islice(evening(EVERY_GAME[game], seed), 60 * (seed + 1))
    brought = read(archive.write(CODE, table.history))
    validation.try_out(brought, lambda _: None)
    assert shown(brought) == shown(table.history)


@pytest.mark.parametrize(
    "saved",
    [
        lambda content: b"\xef\xbb\xbf" + content,
        lambda content: content.replace(b"\n", b"\r\n"),
        lambda content: content.replace(b"\n", b"\r"),
        lambda content: b"\n" + content.replace(b"\n", b" \n\n"),
        lambda content: content.rstrip(),
    ],
)
def test_a_byte_order_mark_line_ends_and_blank_lines_make_no_difference(content, saved):
    assert archive.write(CODE, read(saved(content))) == content


def test_an_archive_cut_short_anywhere_is_refused(content):
    lines = content.splitlines(keepends=True)
    cuts = [b"".join(lines[:count]) for count in range(1, len(lines))] + [content[:200], content[:-3]]
    for cut in cuts:
        with pytest.raises(Refusal, match="cut short"):
            read(cut)


def test_any_changed_byte_is_noticed(content):
    rng = Random(0)
    for _ in range(300):
        at = rng.randrange(len(content) - 1)
        with pytest.raises(Refusal):
            read(content[:at] + bytes([content[at] ^ 0x40]) + content[at + 1 :])


@pytest.mark.parametrize(
    ("other", "why"),
    [
        (b"", "not a table’s archive"),
        (b'game = "wizards"', "not a table’s archive"),
        (b"SQLite format 3\0", "not a table’s archive"),
        (b'{"x":' + b"[" * 100_000, "not a table’s archive"),
        ('{"archive": "gonzo-table"}'.encode("utf-16"), "not UTF-8"),
        (b'{"archive": "gonzo-table", "version": 2, "novelty": true}', r"newer Gonzo Table \(archive version 2\)"),
    ],
    ids=range(6),
)
def test_other_files_are_refused_by_name(other, why):
    with pytest.raises(Refusal, match=why):
        read(other)


def test_the_limits(content, monkeypatch):
    with pytest.raises(Refusal, match="50 MB"):
        read(content.ljust(archive.MOST_BYTES + 1))
    with pytest.raises(Refusal, match="200,000 moves"):
        read(content + b"{}\n" * MOST_MOVES)
    history = read(content)
    monkeypatch.setattr(archive.file, "MOST_BYTES", len(content) - 1)
    with pytest.raises(Refusal, match="Use gonzo backup"):
        archive.write(CODE, history)


@pytest.mark.parametrize(
    ("cover", "why"),
    [
        ({"log_format": 99}, r"newer Gonzo Table \(log format 99\)"),
        ({"game": "chess"}, "plays “chess”"),
        ({"code": "../etc"}, "no table’s code"),
    ],
)
def test_a_cover_that_will_not_do(content, cover, why):
    old, *entries = opened(content)
    with pytest.raises(Refusal, match=why):
        read(sealed([old | cover, *entries]))


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        ({"keys": {"1": "0" * 32}}, "no keys"),
        ({"at": 10**15}, "date"),
        ({"seat": 9}, "nobody sat there"),
        ({"table": [{"type": "seat_removed", "seat": 1}]}, "no play could have led there"),
        ({"table": [{"type": "seat_taken", "seat": {"id": 1, "name": "Eve"}}]}, "in order"),
        ({"table": [{"type": "seat_taken", "seat": {"id": 4, "name": "Eve", "role": "gm"}}]}, "too many seats"),
        ({"table": [{"type": "went_away", "seat": 2, "bot": "genius"}]}, "no such bot"),
        ({"table": [{"type": "renamed", "seat": 2, "name": "x" * 101}]}, "too long"),
        ({"table": [{"type": "said", "text": "x" * 100_000}]}, "too long"),
        ({"table": [{"type": "undo_asked", "seat": 1, "seq": 500}]}, "no such move"),
        ({"table": [{"type": "rewound", "seq": 0}]}, "no such move"),
        ({"table": [{"type": "passage_veiled", "seq": -1}]}, "no such passage"),
        ({"game": [{"type": "harm_taken", "seat": 1, "boxes": 10**12, "fate": "destroyed"}]}, "out of range"),
        ({"game": [{"type": "harm_taken", "seat": 7, "boxes": 1, "fate": "deterred"}]}, "no play could have led there"),
        ({"game": [{"type": "moon_exploded"}]}, "moon_exploded"),
    ],
)
def test_a_forged_entry_is_refused_by_its_number(content, entry, why):
    documents = [*opened(content), {"seat": 1, "at": 0, **entry}]
    with pytest.raises(Refusal, match=f"entry {len(documents) - 1}: .*{why}"):
        read(sealed(documents))


@pytest.mark.parametrize("game", ["wizards", "cowboys"])
def test_a_meddled_archive_is_refused_or_can_be_shown(game):
    table = sit_down(EVERY_GAME[game], 3)
    content, refused = archive.write(CODE, table.play_until(lambda: table.history.seq > 60).history), 0
    for seed in range(25):
        documents = opened(content)
        meddle(documents, Random(seed))
        try:
            history = read(sealed(documents))
            validation.try_out(history, lambda _: None)
        except Refusal:
            refused += 1
        else:
            PROOFS.draw(history)
    assert 0 < refused < 25


def test_a_page_that_would_break_later_in_the_evening_stops_the_import(content):
    def break_at_the_end(trial):
        assert not trial.over

    history = read(content)
    with pytest.raises(Refusal, match="damaged at its end"):
        validation.try_out(history, break_at_the_end)
    assert archive.write(CODE, history) == content


def test_a_move_that_trips_at_an_imported_table_is_refused_and_play_goes_on(content, tmp_path, monkeypatch):
    async def play(store):
        tables = LiveTables(store, EVERY_GAME)
        code, tokens = archive.bring_in(store, CODE, read(content))
        imported, (homemade, token) = await tables.open(code), await tables.create("wizards", "Ann", "player", {})
        monkeypatch.setattr(type(imported.game), "decide", lambda *_: [][0])
        with pytest.raises(Refusal, match="as it was imported"):
            await imported.submit(tokens[1], 1, None, Start())
        assert await imported.submit(tokens[1], 2, None, Say("Odd.")) == 22
        # Anywhere else, that is a fault in the game, and is not dressed up as anything less.
        with pytest.raises(IndexError):
            await homemade.submit(token, 1, None, Start())

    with closing(Store(tmp_path / "tables.db")) as store:
        asyncio.run(play(store))
