"""One row of a table's log: all that one move brought about."""

from functools import cache
from typing import Any, Generic, TypeVar

import msgspec

from gonzo_table.game import AnyGame, Refusal, Value
from gonzo_table.store import Row
from gonzo_table.table.events import TableEvent

E = TypeVar("E")

# When a stored shape changes, raise this and upcast the older rows in `from_row`. Rows are never rewritten.
FORMAT = 1


class Receipt(Value, array_like=True):
    """Digests of a request's id and of its move, which answer a resend."""

    request: str
    move: str


class Entry(Value, Generic[E], omit_defaults=True):
    seat: int | None
    at: int
    table: tuple[TableEvent, ...] = ()
    game: tuple[E, ...] = ()
    receipt: Receipt | None = None
    # Digests of the tokens issued here, by seat.
    keys: dict[int, str] = {}


def to_row(code: str, seq: int, entry: Entry[Any]) -> Row:
    return Row(code, seq, FORMAT, msgspec.json.encode(entry).decode())


def from_row(game: AnyGame, row: Row) -> Entry[Any]:
    if row.format > FORMAT:
        message = f"This table was saved by a newer Gonzo Table (log format {row.format}). Upgrade to open it."
        raise Refusal("newer_format", message)
    return _decoder(game.events).decode(row.body)


@cache
def _decoder(events: Any) -> msgspec.json.Decoder[Entry[Any]]:
    return msgspec.json.Decoder(Entry[events])
