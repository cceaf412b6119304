"""When each table with alerts or a deadline must next be looked at. Every function blocks."""

from collections.abc import Collection

from sqlalchemy import delete, exists, select, text, update

from gonzo_table.store.listings import LATEST
from gonzo_table.store.log import Store
from gonzo_table.store.schema import recipients, tables, timers

# It is due at once. A table that has been deleted gets none.
START = text(
    "INSERT INTO timers (code, seq, due_at) SELECT code, 0, 0 FROM tables WHERE code = :code"
    " ON CONFLICT (code) DO UPDATE SET due_at = 0"
)


def start(store: Store, codes: Collection[str]) -> None:
    with store.transaction() as connection:
        connection.execute(START, [{"code": code} for code in sorted(codes)])


def due(store: Store, now: float, changed: Collection[str]) -> list[str]:
    with store.transaction() as connection:
        return list(
            connection.scalars(select(timers.c.code).where((timers.c.due_at <= now) | timers.c.code.in_(changed)))
        )


def behind(store: Store) -> list[str]:
    """The tables that have moved on since, as they have if a server was killed just after a move."""
    with store.transaction() as connection:
        return list(connection.scalars(select(tables.c.code).join(timers).where(timers.c.seq < LATEST)))


def reset(store: Store, code: str, seq: int, due_at: float | None) -> None:
    with store.transaction() as connection:
        connection.execute(update(timers).filter_by(code=code).values(seq=seq, due_at=due_at))


def stop(store: Store, code: str) -> None:
    """Unless it has just been given a recipient."""
    with store.transaction() as connection:
        connection.execute(delete(timers).where(timers.c.code == code, ~exists().where(recipients.c.code == code)))
