from contextlib import closing
from multiprocessing import get_context

import pytest
from alembic import command, op
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import NullPool, create_engine, insert, inspect

from gonzo_table.store import Row, Store, StoreError, listings, migrate
from gonzo_table.store.schema import entries, metadata
from gonzo_table.table.model.entry import to_row
from gonzo_table.table.model.history import History
from gonzo_table.table.rules import decide
from gonzo_table.table.runtime.live_table import seated
from tests.support.games import GAMES
from tests.support.in_process import output
from tests.support.server import Seat, Server


def test_a_new_database_has_the_schema_and_the_number_of_the_last_migration(store):
    with store.engine.connect() as connection:
        context, last = MigrationContext.configure(connection), ScriptDirectory.from_config(configured(connection))
        assert (compare_metadata(context, metadata), context.get_current_revision()) == ([], last.get_current_head())


def configured(connection):
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "gonzo_table.store:migrations")
    return config


def names_in(database):
    return inspect(create_engine(database, poolclass=NullPool)).get_table_names()


def test_a_failure_in_making_a_database_leaves_nothing(database, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(migrate.VERSION, "create", lambda connection: connection.exec_driver_sql("NOT SQL"))
        with pytest.raises(StoreError):
            Store(database)
    assert names_in(database) == []
    with closing(Store(database)) as store:
        assert store.game_at("BCDFGH") is None


@pytest.mark.parametrize("revision", ["0001"])
def test_a_failed_migration_leaves_the_database_as_it_was(database, released, monkeypatch):
    create_table, before = op.create_table, names_in(database)

    def fail_at_the_last(name, *columns):
        return op.execute("NOT SQL") if name == "checkpoints" else create_table(name, *columns)

    with monkeypatch.context() as broken:
        broken.setattr(op, "create_table", fail_at_the_last)
        with pytest.raises(StoreError):
            Store(database)
    assert names_in(database) == before
    with closing(Store(database)) as store:
        assert store.read("BCDFGH") == released


@pytest.fixture(params=["0001", "0002", "0003"])
def revision(request):
    return request.param


@pytest.fixture
def released(database, revision):
    """A database with an older schema and one table, and that table's log."""
    history = History(GAMES["wizards"])
    history.append(seated(decide.join(history, "Ann", "player"), "key"))
    rows = [to_row("BCDFGH", 1, history.step(1).entry)]
    with create_engine(database, poolclass=NullPool).begin() as connection:
        command.upgrade(configured(connection), revision)
        connection.exec_driver_sql("INSERT INTO tables VALUES ('BCDFGH', 'wizards')")
        connection.execute(insert(entries), [row._asdict() for row in rows])
    return rows


def test_a_released_database_is_migrated_whole_and_its_tables_are_listed(database, released):
    with Server(database) as server:
        front = server.http.get("/", headers={"Cookie": "seat-BCDFGH-1=key"}).text
        assert Seat(server, "BCDFGH", 1, "key").page("GET", "/push").json()["key"]
    assert "Your move" in front
    with closing(Store(database)) as store, store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert (store.read("BCDFGH"), [row.seq for row in listings.read(store)]) == (released, [1])


def test_commands_that_only_read_leave_a_released_database_fit_for_its_own_version(
    database, released, revision, tmp_path
):
    assert "Ann" in output("tables", "--db", database)
    assert "Ann" in output("export", "BCDFGH", "--db", database)
    output("backup", tmp_path / "copy.db", "--db", database)
    assert "Ann" in output("story", "BCDFGH", "--db", tmp_path / "copy.db")
    with create_engine(database, poolclass=NullPool).connect() as connection:
        assert MigrationContext.configure(connection).get_current_revision() == revision


def test_a_newer_schema_is_refused_by_name_and_left_untouched(database, store):
    row = Row("BCDFGH", 1, 1, "{}")
    store.create(row.code, "toy", [row])
    with store.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match=r"newer Gonzo Table \(schema 9999\)"):
        Store(database)
    with store.engine.connect() as connection:
        assert MigrationContext.configure(connection).get_current_revision() == "9999"
    assert store.read(row.code) == [row]


@pytest.mark.parametrize("revision", ["0001", None])
def test_servers_that_start_together_migrate_once(database, revision, request):
    def start():
        together.wait()
        Store(database).close()

    if revision:
        request.getfixturevalue("released")
    forks = get_context("fork")
    together = forks.Barrier(4)
    servers = [forks.Process(target=start) for _ in range(4)]
    for server in servers:
        server.start()
    for server in servers:
        server.join()
    assert [server.exitcode for server in servers] == [0] * 4
    with closing(Store(database)) as store, store.transaction() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM alembic_version").scalar() == 1


def test_a_reader_makes_no_schema(database):
    with pytest.raises(StoreError, match=r"no database at|no Gonzo Table has used it"):
        Store(database, create=False)
    assert names_in(database) == []


def test_a_database_that_another_program_migrates_is_not_taken_for_a_newer_one(database):
    with create_engine(database, poolclass=NullPool).begin() as connection:
        connection.exec_driver_sql("CREATE TABLE alembic_version AS SELECT 'ae1027a6acf' AS version_num")
    with pytest.raises(StoreError, match="other program"):
        Store(database)
