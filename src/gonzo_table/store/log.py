"""Reading and writing the log. Every method blocks, and every write is one transaction."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection, Engine, create_engine, delete, event, insert, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from gonzo_table.store.errors import Overtaken, StoreError
from gonzo_table.store.migrate import migrate
from gonzo_table.store.schema import entries, tables

APPEND = insert(entries)


class Row(NamedTuple):
    code: str
    seq: int
    format: int
    body: str


class Store:
    def __init__(self, where: str | Path) -> None:
        """Open a SQLite file or a database URL, making or migrating its schema as needed."""
        self.engine = _engine(str(where))
        url = self.engine.url
        self.name = url.database if url.drivername == "sqlite" else url.render_as_string(hide_password=True)
        try:
            with self._transaction() as connection:
                migrate(connection)
            if url.drivername == "sqlite":
                with self._transaction() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        except StoreError as error:
            self.close()
            raise StoreError(f"Cannot open {self.name}: {error}.") from error

    def close(self) -> None:
        self.engine.dispose()

    def create(self, code: str, game: str, rows: Sequence[Row]) -> None:
        with self._transaction() as connection:
            connection.execute(insert(tables), {"code": code, "game": game})
            connection.execute(APPEND, [row._asdict() for row in rows])

    def append(self, rows: Sequence[Row]) -> None:
        with self._transaction() as connection:
            connection.execute(APPEND, [row._asdict() for row in rows])

    def delete(self, code: str) -> None:
        with self._transaction() as connection:
            connection.execute(delete(tables).where(tables.c.code == code))

    def game_at(self, code: str) -> str | None:
        with self._transaction() as connection:
            game: str | None = connection.scalar(select(tables.c.game).where(tables.c.code == code))
            return game

    def read(self, code: str, after: int = 0) -> list[Row]:
        query = select(entries).where(entries.c.code == code, entries.c.seq > after).order_by(entries.c.seq)
        with self._transaction() as connection:
            return [Row(*row) for row in connection.execute(query)]

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        try:
            with self.engine.begin() as connection:
                yield connection
        except IntegrityError as error:
            raise Overtaken from error
        except DBAPIError as error:
            # The driver's own first line names the cause, and unlike SQLAlchemy's it quotes nobody's moves.
            raise StoreError(str(error.orig).partition("\n")[0]) from error


def _engine(where: str) -> Engine:
    try:
        url = make_url(where) if "://" in where else URL.create("sqlite", database=str(Path(where).expanduser()))
    except (ArgumentError, ValueError, RuntimeError) as error:
        raise StoreError("That is not a database URL. Give a file's path, or postgresql://USER@HOST/NAME.") from error
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:") or url.host or url.query:
        raise StoreError("The store is a SQLite file. Give its path.")
    try:
        Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(f"Cannot open {url.database}: {error.strerror}.") from error
    engine = create_engine(URL.create("sqlite", database=url.database))
    event.listen(engine, "connect", _make_durable)
    return engine


def _make_durable(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")
