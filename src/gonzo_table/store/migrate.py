"""Bringing a database up to date: all at once or not at all, and once however many servers start together."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from gonzo_table.store.errors import StoreError

ADVISORY_LOCK = int.from_bytes(b"gonzo")


def migrate(connection: Connection) -> None:
    config = Config()
    config.set_main_option("script_location", "gonzo_table.store:migrations")
    config.attributes["connection"] = connection
    scripts = ScriptDirectory.from_config(config)
    found = MigrationContext.configure(connection).get_current_revision()
    if found == scripts.get_current_head():
        return
    if found and found not in {script.revision for script in scripts.walk_revisions()}:
        raise StoreError(f"it was written by a newer Gonzo Table (schema {found}). Upgrade to open it")
    sqlite = connection.dialect.name == "sqlite"
    if sqlite and (names := inspect(connection).get_table_names()) and "alembic_version" not in names:
        raise StoreError("it is some other program’s database")
    # Left to itself, SQLite's driver commits each CREATE, so a failed migration would leave half behind.
    connection.exec_driver_sql("BEGIN IMMEDIATE" if sqlite else f"SELECT pg_advisory_xact_lock({ADVISORY_LOCK})")
    command.upgrade(config, "head")
