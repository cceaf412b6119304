"""Bringing a database up to date: all at once or not at all, and once however many servers start together."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from gonzo_table.store.errors import StoreError

ADVISORY_LOCK = int.from_bytes(b"gonzo")
FOREIGN = "it is some other program’s database"


def migrate(connection: Connection, create: bool) -> None:
    config = Config()
    config.set_main_option("script_location", "gonzo_table.store:migrations")
    config.attributes["connection"] = connection
    scripts = ScriptDirectory.from_config(config)
    found = MigrationContext.configure(connection).get_current_revision()
    if found == scripts.get_current_head():
        return
    names, sqlite = inspect(connection).get_table_names(), connection.dialect.name == "sqlite"
    if found and found not in {script.revision for script in scripts.walk_revisions()}:
        newer = f"it was written by a newer Gonzo Table (schema {found}). Upgrade to open it"
        raise StoreError(newer if found.isdecimal() and len(found) == 4 else FOREIGN)
    if sqlite and names and "alembic_version" not in names:
        raise StoreError(FOREIGN)
    if not found and not create:
        raise StoreError("no Gonzo Table has used it yet")
    if not sqlite and connection.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
        raise StoreError("it could not hold every name. Make one with: createdb --encoding UTF8 --template template0")
    # Left to itself, SQLite's driver commits each CREATE, so a failed migration would leave half behind.
    connection.exec_driver_sql("BEGIN IMMEDIATE" if sqlite else f"SELECT pg_advisory_xact_lock({ADVISORY_LOCK})")
    command.upgrade(config, "head")
