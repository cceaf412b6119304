"""Bringing a database up to date: all at once or not at all, and once however many servers start together."""

from sqlalchemy import Column, Connection, MetaData, PrimaryKeyConstraint, String, Table, inspect, select, text

from gonzo_table.store.errors import StoreError
from gonzo_table.store.schema import metadata

# That of the last file in `migrations/versions`.
LATEST = "0004"
ADVISORY_LOCK = int.from_bytes(b"gonzo")
CREATEDB = "createdb --owner USER --encoding UTF8 --template template0 NAME"
FOREIGN = "it is some other program’s database"

# As Alembic makes it.
VERSION = Table(
    "alembic_version",
    MetaData(),
    Column("version_num", String(32), nullable=False),
    PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)


def migrate(connection: Connection, create: bool) -> None:
    """A reader leaves an older one as it is, since it may be a backup, or read-only."""
    names, sqlite = inspect(connection).get_table_names(), connection.dialect.name == "sqlite"
    found = connection.scalar(select(VERSION)) if VERSION.name in names else None
    if found == LATEST:
        return
    if found and not (found.isdecimal() and len(found) == len(LATEST) and int(found)):
        raise StoreError(FOREIGN)
    if found and found > LATEST:
        raise StoreError(f"it was written by a newer Gonzo Table (schema {found}). Upgrade to open it")
    if sqlite and names and VERSION.name not in names:
        raise StoreError(FOREIGN)
    if not found and not create:
        raise StoreError("no Gonzo Table has used it yet")
    if not create:
        return
    if not sqlite:
        _require_usable(connection)
    # Left to itself, SQLite's driver commits each CREATE, so a failed migration would leave half behind.
    connection.exec_driver_sql("BEGIN IMMEDIATE" if sqlite else f"SELECT pg_advisory_xact_lock({ADVISORY_LOCK})")
    # Another server may have had the lock first.
    if inspect(connection).has_table(VERSION.name):
        _upgrade(connection)
    else:
        metadata.create_all(connection, checkfirst=False)
        VERSION.create(connection)
        connection.execute(VERSION.insert().values(version_num=LATEST))


def _upgrade(connection: Connection) -> None:
    # Only an older database needs Alembic, which takes 10 MB and a fifth of a command's start.
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", "gonzo_table.store:migrations")
    config.attributes["connection"] = connection
    command.upgrade(config, "head")


def _require_usable(postgres: Connection) -> None:
    if postgres.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
        raise StoreError(f"it could not hold every name. Make one with: {CREATEDB}")
    # Since PostgreSQL 15, only a database's owner may, unless somebody has granted it.
    if not postgres.exec_driver_sql("SELECT has_schema_privilege(current_schema(), 'CREATE')").scalar():
        mend = "SELECT 'ALTER DATABASE ' || quote_ident(current_database()) || ' OWNER TO ' || quote_ident(user)"
        raise StoreError(f"this user may not make tables in it. As a superuser, run: {postgres.scalar(text(mend))}")
