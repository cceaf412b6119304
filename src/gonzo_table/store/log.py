"""Reading and writing the log. Every method blocks, and every write is one transaction."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, exc, insert, inspect, select

from gonzo_table.store import notices
from gonzo_table.store.engines import engine_for
from gonzo_table.store.errors import Overtaken, StoreError, Unreachable
from gonzo_table.store.migrate import migrate
from gonzo_table.store.notices import Notice
from gonzo_table.store.schema import entries, tables

APPEND = "INSERT INTO entries (code, seq, format, body) VALUES "
# An old SQLite takes 999 values in a statement.
ROWS_IN_A_STATEMENT = 200
READ = (
    select(entries)
    .where(entries.c.code == bindparam("code"), entries.c.seq > bindparam("after"))
    .order_by("seq")
    .limit(bindparam("most"))
)
ALL = 2**31 - 1


class Row(NamedTuple):
    code: str
    seq: int
    format: int
    body: str


class Store:
    def __init__(self, where: str | Path, create: bool = True) -> None:
        """Open a SQLite file or a database URL, and with `create` make or migrate its schema as needed."""
        self.engine = engine_for(str(where), create)
        # Other servers may be writing to a shared store, and each tells the rest when it has.
        self.shared = self.engine.name == "postgresql"
        url = self.engine.url
        self.name = str(url.set(drivername="postgresql", query={}) if self.shared else url.database)
        try:
            with self.transaction() as connection:
                migrate(connection, create)
                # The names of its SQL tables. A reader may find an older schema, which lacks some.
                self.has = frozenset(inspect(connection).get_table_names())
            if create and not self.shared:
                self._write_ahead()
        except StoreError as error:
            self.close()
            raise StoreError(f"Cannot open {self.name}: {error}.") from error

    def _write_ahead(self, tries: int = 50) -> None:
        """Alone among statements, this one does not wait for another process that has the file locked."""
        try:
            with self.transaction() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        except StoreError as error:
            if not tries or "locked" not in str(error):
                raise
            time.sleep(0.1)
            self._write_ahead(tries - 1)

    def close(self) -> None:
        self.engine.dispose()

    def create(self, code: str, game: str, rows: Sequence[Row]) -> None:
        with self.transaction() as connection:
            connection.execute(insert(tables), {"code": code, "game": game})
            self._insert(connection, rows)

    def append(self, rows: Sequence[Row]) -> None:
        with self.transaction() as connection:
            # In order, so that two servers that race for the same keys cannot each wait for the other.
            self._insert(connection, sorted(rows))
            if self.shared:
                notices.post(connection, [Notice("grew", row.code, row.seq) for row in rows])

    def _insert(self, connection: Connection, rows: Sequence[Row]) -> None:
        """Many to a statement, since the driver gives up Python's one lock for each, and must then queue for it."""
        marks = "(%s, %s, %s, %s)" if self.shared else "(?, ?, ?, ?)"
        for first in range(0, len(rows), ROWS_IN_A_STATEMENT):
            some = rows[first : first + ROWS_IN_A_STATEMENT]
            connection.exec_driver_sql(APPEND + ", ".join([marks] * len(some)), tuple(chain(*some)))

    def delete(self, code: str) -> None:
        with self.transaction() as connection:
            connection.execute(delete(tables).where(tables.c.code == code))
            if self.shared:
                notices.post(connection, [Notice("gone", code)])

    def tell_watched(self, codes: Sequence[str]) -> None:
        with self.transaction() as connection:
            notices.post(connection, [Notice("watched", code) for code in codes])

    def tell_online(self, seats: Sequence[tuple[str, int, bool]]) -> None:
        """Each with whether somebody is looking."""
        with self.transaction() as connection:
            told = [Notice("looking" if looking else "online", code, seat) for code, seat, looking in seats]
            notices.post(connection, told)

    def ask_for_listings(self, codes: Sequence[str]) -> None:
        with self.transaction() as connection:
            notices.post(connection, [Notice("wanted", code) for code in codes])

    def games(self) -> dict[str, str]:
        """Every table's game, by its code."""
        with self.transaction() as connection:
            return {row.code: row.game for row in connection.execute(select(tables).order_by("code"))}

    def game_at(self, code: str) -> str | None:
        with self.transaction() as connection:
            game: str | None = connection.scalar(select(tables.c.game).where(tables.c.code == code))
            return game

    def read(self, code: str, after: int = 0, most: int = ALL) -> list[Row]:
        with self.transaction() as connection:
            return [Row(*row) for row in connection.execute(READ, {"code": code, "after": after, "most": most}).all()]

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self.engine.begin() as connection:
                yield connection
        except exc.IntegrityError as error:
            raise Overtaken from error
        except exc.TimeoutError as error:
            raise StoreError("the database is too busy") from error
        except exc.DBAPIError as error:
            lost = self.shared and (error.connection_invalidated or error.statement is None)
            # The driver's own first line names the cause, and unlike SQLAlchemy's it quotes nobody's moves.
            raise (Unreachable if lost else StoreError)(str(error.orig).partition("\n")[0]) from error
