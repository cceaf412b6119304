"""A whole table as one file of JSON lines: a cover, each entry of the log, and a seal. docs/tables.md describes it."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Annotated, Literal, TypeVar

import msgspec

from gonzo_table.game import AnyGame, Refusal, Value, replace, require
from gonzo_table.store import Overtaken, Row, Store
from gonzo_table.table import keys, vetting
from gonzo_table.table.chronicle import Chronicle
from gonzo_table.table.decide import MOST_MOVES
from gonzo_table.table.entry import FORMAT, from_row, to_row
from gonzo_table.table.replay import game_called

T = TypeVar("T")

VERSION = 1
MOST_BYTES = 50 * 1024 * 1024
LONGEST_LINE = 1024 * 1024
TOO_LARGE = f"over the limit of {MOST_BYTES // 1024**2} MB for an archive"


class Mark(Value, forbid_unknown_fields=False):
    """All that the cover of every later version is sure to have."""

    archive: Literal["gonzo-table"]
    version: Annotated[int, msgspec.Meta(ge=1)]


class Cover(Mark, forbid_unknown_fields=True):
    log_format: Annotated[int, msgspec.Meta(ge=1)]
    game: Annotated[str, msgspec.Meta(max_length=100)]
    code: str


class Seal(Value):
    sha256: str


def write(code: str, chronicle: Chronicle) -> bytes:
    cover = Cover("gonzo-table", VERSION, FORMAT, chronicle.game.id, code)
    entries = (replace(step.entry, receipt=None, keys={}) for step in chronicle.steps)
    lines = [msgspec.json.encode(each) for each in (cover, *entries)]
    content = b"\n".join([*lines, msgspec.json.encode(_seal(lines)), b""])
    require(len(content) <= MOST_BYTES, f"Table {code} is {TOO_LARGE}. Use gonzo backup.", code="too_large")
    return content


def read(games: Mapping[str, AnyGame], content: bytes) -> tuple[str, Chronicle]:
    """The table's old code, and the table, replayed and vetted."""
    cover, lines = _unsealed(content)
    code = keys.read_code(cover.code)
    if code is None:
        raise _damaged("its cover has no table’s code")
    chronicle = Chronicle(game_called(games, cover.game))
    for seq, line in enumerate(lines, 1):
        with vetting.blaming(f"entry {seq}"):
            require(len(line) <= LONGEST_LINE, "it is longer than any move")
            vetting.admit(chronicle, from_row(chronicle.game, Row(code, seq, cover.log_format, line.decode())))
    return code, chronicle


def bring_in(store: Store, code: str, chronicle: Chronicle) -> tuple[str, dict[int, str]]:
    """Keep a table under its old code, or a new one if that is taken. Returns the code, and a token for each person."""
    tokens = {seat.id: keys.new_token() for seat in chronicle.table.seats.values() if seat.owned}
    # The new keys ride on the last entry, so that every `seq` and the story stay as they were.
    *entries, last = (step.entry for step in chronicle.steps)
    entries.append(replace(last, keys={seat: keys.digest(token) for seat, token in tokens.items()}))
    while True:
        with suppress(Overtaken):
            store.create(code, chronicle.game.id, [to_row(code, seq, entry) for seq, entry in enumerate(entries, 1)])
            return code, tokens
        code = keys.new_code()


def _unsealed(content: bytes) -> tuple[Cover, list[bytes]]:
    require(len(content) <= MOST_BYTES, f"That file is {TOO_LARGE}.", code="too_large")
    utf8 = "That file is not UTF-8 text. Export it again with --output, or save it with UTF-8 as its encoding."
    require(b"\0" not in content[:4], utf8, code="malformed")
    found = re.finditer(rb"\S[^\r\n]*", content.removeprefix(b"\xef\xbb\xbf"))
    lines = [line[0].rstrip() for line in islice(found, MOST_MOVES + 3)]
    mark = _decoded(lines[0], Mark) if lines else None
    if mark is None:
        raise Refusal("malformed", "That is not a table’s archive, as gonzo export writes them.")
    _require_known("archive version", mark.version, VERSION)
    require(len(lines) <= MOST_MOVES + 2, f"That archive is over the limit of {MOST_MOVES:,} moves.", code="too_large")
    if (seal := _decoded(lines.pop(), Seal)) is None:
        raise _damaged("it is cut short, or has something after its end")
    if seal != _seal(lines):
        raise _damaged("it has changed since it was exported")
    if (cover := _decoded(lines[0], Cover)) is None or len(lines) == 1:
        raise _damaged("it lacks a whole cover, or any entry")
    _require_known("log format", cover.log_format, FORMAT)
    return cover, lines[1:]


def _seal(lines: Sequence[bytes]) -> Seal:
    return Seal(hashlib.sha256(b"\n".join([*lines, b""])).hexdigest())


def _decoded(line: bytes, shape: type[T]) -> T | None:
    try:
        return msgspec.json.decode(line, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None


def _require_known(what: str, found: int, latest: int) -> None:
    newer = f"That archive was written by a newer Gonzo Table ({what} {found}). Upgrade to import it."
    require(found <= latest, newer, code="newer_format")


def _damaged(why: str) -> Refusal:
    return Refusal("damaged", f"That archive is damaged: {why}.")
