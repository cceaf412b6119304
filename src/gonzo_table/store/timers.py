"""When each table with alerts or a deadline must next be looked at. Every function blocks."""

import time
from collections.abc import Collection

from sqlalchemy import Connection, delete, select, text, update

from gonzo_table.store.listings import LATEST
from gonzo_table.store.log import Store
from gonzo_table.store.schema import tables, timers

# A table that has been deleted gets none.
RING = text(
    "INSERT INTO timers (code, seq, due_at) SELECT code, 0, :now FROM tables WHERE code = :code"
    " ON CONFLICT (code) DO UPDATE SET due_at = excluded.due_at"
)

# SQLite's driver keeps a statement for each length of list. Lists of every busy table took 38 MB so.
CODES_AT_ONCE = 50


def ring(connection: Connection, codes: Collection[str]) -> None:
    """They are due at once."""
    connection.execute(RING, [{"code": code, "now": time.time()} for code in sorted(codes)])


def start(store: Store, codes: Collection[str]) -> None:
    with store.transaction() as connection:
        ring(connection, codes)


def due(store: Store, now: float, changed: Collection[str]) -> dict[str, float | None]:
    codes = list(changed)
    lots = (codes[first : first + CODES_AT_ONCE] for first in range(0, len(codes), CODES_AT_ONCE))
    wanted = [timers.c.due_at <= now, *map(timers.c.code.in_, lots)]
    with store.transaction() as connection:
        return {row.code: row.due_at for each in wanted for row in connection.execute(select(timers).where(each))}


def behind(store: Store) -> list[str]:
    """The tables that have moved on since, as they have if a server was killed just after a move."""
    with store.transaction() as connection:
        return list(connection.scalars(select(tables.c.code).join(timers).where(timers.c.seq < LATEST)))


def reset(store: Store, code: str, was: float | None, seq: int, due_at: float | None) -> bool:
    """Only if it is as it `was`. Whoever has changed it meanwhile may know of something that the caller does not."""
    with store.transaction() as connection:
        changed = connection.execute(update(timers).filter_by(code=code, due_at=was).values(seq=seq, due_at=due_at))
        return bool(changed.rowcount)


def stop(store: Store, code: str, was: float | None) -> bool:
    with store.transaction() as connection:
        return bool(connection.execute(delete(timers).filter_by(code=code, due_at=was)).rowcount)
