"""Copying a whole store as it was at one moment, while servers go on writing to it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import delete, insert, select

from gonzo_table.store.errors import StoreError
from gonzo_table.store.log import Store
from gonzo_table.store.schema import checkpoints, metadata, server_keys

ROWS_AT_ONCE = 2000


def copy_to_file(source: Store, path: Path) -> None:
    if source.shared:
        with closing(Store(path)) as target:
            copy(source, target)
    try:
        with closing(sqlite3.connect(path)) as file:
            file.execute("PRAGMA fullfsync=ON")
            if not source.shared:
                # Page by page, so that one damaged table cannot stop the rest from being saved.
                with source.transaction() as reading:
                    reading.connection.backup(file)
            # Then it can be read where nothing can be written beside it.
            file.execute("PRAGMA journal_mode=DELETE")
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error


def copy(source: Store, target: Store) -> None:
    """All or nothing, into a store that has no tables."""
    if target.games():
        raise StoreError("it has tables of its own")
    with source.transaction() as reading, target.transaction() as writing:
        reading.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if source.shared else "BEGIN")
        # A server that has no tables may still have made a key, which the copied subscriptions would not accept.
        writing.execute(delete(server_keys))
        # Checkpoints are large, and a server makes them again.
        for table in (each for each in metadata.sorted_tables if each.name in source.has and each is not checkpoints):
            with reading.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE)) as found:
                for rows in found.partitions():
                    try:
                        writing.execute(insert(table), [row._asdict() for row in rows])
                    except UnicodeError as error:
                        raise StoreError("a table is damaged, and gonzo tables shows which") from error
