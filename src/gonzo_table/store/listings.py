"""Each table's listing, which spares a list of tables from reading their logs. Every function blocks."""

from collections.abc import Collection, Sequence
from zlib import crc32

from sqlalchemy import Text, bindparam, cast, func, select, text

from gonzo_table.store.log import Row, Store
from gonzo_table.store.schema import entries, listings, tables

# Never for a table that has been deleted, nor over a later listing from another server.
KEEP = text(
    "INSERT INTO listings (code, seq, format, body) SELECT code, seq, :format, :body FROM entries"
    " WHERE code = :code AND seq = :seq ON CONFLICT (code) DO UPDATE"
    " SET seq = excluded.seq, format = excluded.format, body = excluded.body WHERE excluded.seq >= listings.seq"
)
LATEST = select(func.max(entries.c.seq)).where(entries.c.code == tables.c.code).scalar_subquery()
LINES = (
    select((cast(entries.c.seq, Text) + " " + cast(entries.c.format, Text) + " " + entries.c.body).label("line"))
    .where(entries.c.code == bindparam("code"))
    .order_by(entries.c.seq)
    .subquery()
)
WHOLE_LOG = select(func.aggregate_strings(LINES.c.line, ""))


def keep(store: Store, rows: Sequence[Row]) -> None:
    with store.transaction() as connection:
        # In order, so that two servers cannot each wait for the other.
        connection.execute(KEEP, [row._asdict() for row in sorted(rows)])


def read(store: Store, codes: Collection[str] | None = None) -> list[Row]:
    if listings.name not in store.has:
        return []
    with store.transaction() as connection:
        chosen = select(listings) if codes is None else select(listings).where(listings.c.code.in_(codes))
        return [Row(*row) for row in connection.execute(chosen)]


def latest(store: Store, codes: Collection[str]) -> dict[str, int]:
    """The `seq` that each table has reached."""
    with store.transaction() as connection:
        found = connection.execute(select(tables.c.code, LATEST).where(tables.c.code.in_(codes)))
        return {code: seq or 0 for code, seq in found}


def outdated(store: Store, format: int) -> list[str]:
    """The tables with no listing in this format that is as late as their log."""
    listed = select(listings.c.seq).where(listings.c.code == tables.c.code, listings.c.format == format)
    with store.transaction() as connection:
        return list(
            connection.scalars(select(tables.c.code).where(func.coalesce(listed.scalar_subquery(), 0) < LATEST))
        )


def summed(checksum: int, row: Row) -> int:
    """A log's checksum, with one more row."""
    return crc32(f"{row.seq} {row.format} {row.body}".encode(), checksum)


def checksum(store: Store, code: str) -> int:
    """The same, for a log as it is now on disk."""
    with store.transaction() as connection:
        return crc32((connection.scalar(WHOLE_LOG, {"code": code}) or "").encode(errors="surrogateescape"))
