"""One row of a table's log: all that one move brought about."""

import operator
from functools import cache, reduce
from typing import Any, Generic, TypeVar

import msgspec

from gonzo_table.kit import AnyGame, Refusal, Rules, Value
from gonzo_table.store import Row
from gonzo_table.table.model.events import TableEvent

E = TypeVar("E")

# Rows are never rewritten. When a stored shape changes, raise this, and give the old shape to `Rules.old_formats`.
FORMAT = 2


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
    spare_keys: dict[int, str] = {}
    # And of the one that leads everyone back to their seats.
    recall: str = ""


def to_row(code: str, seq: int, entry: Entry[Any]) -> Row:
    return Row(code, seq, FORMAT, msgspec.json.encode(entry).decode())


def from_row(game: AnyGame, row: Row) -> Entry[Any]:
    if row.format > FORMAT:
        message = f"This table was saved by a newer Gonzo Table (log format {row.format}). Upgrade to open it."
        raise Refusal("newer_format", message)
    return _decoder(game.rules, row.format).decode(row.body)


# The cache saves 59% of opening a table.
@cache
def _decoder(rules: Rules[Any, Any, Any], format: int) -> msgspec.json.Decoder[Entry[Any]]:
    shape: Any = Entry
    return msgspec.json.Decoder(shape[event_type(rules, format)])


def event_type(rules: Rules[Any, Any, Any], format: int = FORMAT) -> Any:
    """Any of a game's events."""
    return reduce(operator.or_, {**rules.events, **rules.old_events(format)}.values())
