"""Bringing a database up to date: all at once or not at all, and once however many servers start together."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect, text

from gonzo_table.store.errors import StoreError

ADVISORY_LOCK = int.from_bytes(b"gonzo")
CREATEDB = "createdb --owner USER --encoding UTF8 --template template0 NAME"
FOREIGN = "it is some other program’s database"


def migrate(connection: Connection, create: bool) -> None:
    """A reader leaves an older one as it is, since it may be a backup, or read-only."""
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
    if not create:
        return
    if not sqlite:
        _require_usable(connection)
    # Left to itself, SQLite's driver commits each CREATE, so a failed migration would leave half behind.
    connection.exec_driver_sql("BEGIN IMMEDIATE" if sqlite else f"SELECT pg_advisory_xact_lock({ADVISORY_LOCK})")
    command.upgrade(config, "head")


def _require_usable(postgres: Connection) -> None:
    if postgres.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
        raise StoreError(f"it could not hold every name. Make one with: {CREATEDB}")
    # Since PostgreSQL 15, only a database's owner may, unless somebody has granted it.
    if not postgres.exec_driver_sql("SELECT has_schema_privilege(current_schema(), 'CREATE')").scalar():
        mend = "SELECT 'ALTER DATABASE ' || quote_ident(current_database()) || ' OWNER TO ' || quote_ident(user)"
        raise StoreError(f"this user may not make tables in it. As a superuser, run: {postgres.scalar(text(mend))}")
