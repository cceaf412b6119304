"""A whole table as one file of JSON lines: a header, each entry of the log, and a checksum. See docs/tables.md."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import reduce
from itertools import islice
from typing import Annotated, Literal, TypeVar

import msgspec

from gonzo_table.kit import AnyGame, Refusal, Value, replace, require
from gonzo_table.store import Overtaken, Row, Store, StoreError, listings
from gonzo_table.table.archive import validation
from gonzo_table.table.model import keys
from gonzo_table.table.model.entry import FORMAT, from_row, to_row
from gonzo_table.table.model.history import History
from gonzo_table.table.model.replay import game_called
from gonzo_table.table.rules.decide import MOST_MOVES
from gonzo_table.table.views import SeatViews, listing

T = TypeVar("T")

VERSION = 1
MOST_BYTES = 50 * 1024 * 1024
# It may hold a pack, with its gaps filled.
LONGEST_LINE = 4 * 1024 * 1024
TOO_LARGE = f"over the limit of {MOST_BYTES // 1024**2} MB for an archive"


class Signature(Value, forbid_unknown_fields=False):
    """All that the header of every later version is sure to have."""

    archive: Literal["gonzo-table"]
    version: Annotated[int, msgspec.Meta(ge=1)]


class Header(Signature, forbid_unknown_fields=True):
    log_format: Annotated[int, msgspec.Meta(ge=1)]
    game: Annotated[str, msgspec.Meta(max_length=100)]
    code: str


class Checksum(Value):
    sha256: str


def write(code: str, history: History) -> bytes:
    header = Header("gonzo-table", VERSION, FORMAT, history.game.id, code)
    entries = (replace(step.entry, receipt=None, keys={}, spare_keys={}, recall="") for step in history.steps)
    lines = [msgspec.json.encode(each) for each in (header, *entries)]
    content = b"\n".join([*lines, msgspec.json.encode(_checksum(lines)), b""])
    require(len(content) <= MOST_BYTES, f"Table {code} is {TOO_LARGE}. Use gonzo backup.", code="too_large")
    return content


def read(games: Mapping[str, AnyGame], content: bytes) -> tuple[str, History]:
    """The table's old code, and the table, replayed and checked."""
    header, lines = _verified(content)
    code = keys.read_code(header.code)
    if code is None:
        raise _damaged("its cover has no table’s code")
    history = History(game_called(games, header.game))
    for seq, line in enumerate(lines, 1):
        with validation.blaming(f"entry {seq}"):
            require(len(line) <= LONGEST_LINE, "it is longer than any move")
            validation.admit(history, from_row(history.game, Row(code, seq, header.log_format, line.decode())))
    return code, history


def bring_in(store: Store, code: str, history: History) -> tuple[str, dict[int, str]]:
    """Keep a table under its old code, or a new one if that is taken. Returns the code, and a token for each person."""
    tokens = {seat.id: keys.new_token() for seat in history.table.seats.values() if seat.owned}
    # The new keys ride on the last entry, so that every `seq` and the story stay as they were.
    *entries, last = (step.entry for step in history.steps)
    entries.append(replace(last, keys={seat: keys.digest(token) for seat, token in tokens.items()}))
    while True:
        with suppress(Overtaken):
            rows = [to_row(code, seq, entry) for seq, entry in enumerate(entries, 1)]
            store.create(code, history.game.id, rows)
            break
        code = keys.new_code()
    history.keyring.note(history.seq, entries[-1])
    # The table is in, so its links must be given out. A server makes any listing that is missing.
    with suppress(StoreError, Overtaken):
        listings.keep(store, [listing.to_row(code, SeatViews(history), reduce(listings.summed, rows, 0))])
    return code, tokens


def _verified(content: bytes) -> tuple[Header, list[bytes]]:
    require(len(content) <= MOST_BYTES, f"That file is {TOO_LARGE}.", code="too_large")
    utf8 = "That file is not UTF-8 text. Export it again with --output, or save it with UTF-8 as its encoding."
    require(b"\0" not in content[:4], utf8, code="malformed")
    found = re.finditer(rb"\S[^\r\n]*", content.removeprefix(b"\xef\xbb\xbf"))
    lines = [line[0].rstrip() for line in islice(found, MOST_MOVES + 3)]
    signature = _decoded(lines[0], Signature) if lines else None
    if signature is None:
        raise Refusal("malformed", "That is not a table’s archive, as gonzo export writes them.")
    _require_known("archive version", signature.version, VERSION)
    require(len(lines) <= MOST_MOVES + 2, f"That archive is over the limit of {MOST_MOVES:,} moves.", code="too_large")
    if (checksum := _decoded(lines.pop(), Checksum)) is None:
        raise _damaged("it is cut short, or has something after its end")
    if checksum != _checksum(lines):
        raise _damaged("it has changed since it was exported")
    if (header := _decoded(lines[0], Header)) is None or len(lines) == 1:
        raise _damaged("it lacks a whole cover, or any entry")
    _require_known("log format", header.log_format, FORMAT)
    return header, lines[1:]


def _checksum(lines: Sequence[bytes]) -> Checksum:
    return Checksum(hashlib.sha256(b"\n".join([*lines, b""])).hexdigest())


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
