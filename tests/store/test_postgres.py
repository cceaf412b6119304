"""Opening PostgreSQL, and failing to, without ever showing the password."""

import sys

import pytest

from gonzo_table.store import Store, StoreError
from tests.support.in_process import complaint, output
from tests.support.postgres import PASSWORD


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("postgresql://gonzo:hunter2@{at}/postgres", "password authentication failed"),
        ("postgres://gonzo@{at}/postgres?password=hunter2", "password authentication failed"),
        ("postgresql://gonzo:{password}@{at}/mistyped", '"mistyped" does not exist'),
        ("postgresql://gonzo:my@hunter2@{at}/postgres", "%40"),
        ("postgresql://gonzo:hunter2/postgres", "not a database URL"),
        ("postgresql:/gonzo:hunter2@{at}/postgres", "not a database URL"),
        ("host=127.0.0.1 password=hunter2", "not a database URL"),
        ("postgresql://gonzo:hunter2@{at}/postgres?colour=red", "invalid connection option"),
        ("mysql://gonzo:hunter2@{at}/postgres", "SQLite or PostgreSQL"),
    ],
)
def test_a_url_that_will_not_do(postgres, typed, why, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(StoreError, match=why) as refused:
        Store(typed.format(at=f"127.0.0.1:{postgres.port}", password=PASSWORD))
    assert "hunter2" not in str(refused.value)
    assert PASSWORD not in str(refused.value)
    assert list(tmp_path.iterdir()) == []


def test_a_database_that_could_not_hold_an_emoji(postgres):
    with pytest.raises(StoreError, match="UTF8"):
        Store(postgres.new_database("ENCODING LATIN1 TEMPLATE template0"))


def test_without_the_driver_the_extra_is_named(postgres, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StoreError, match=r"gonzo-table\[postgres\]"):
        Store(postgres.url("postgres"))


def test_commands_name_the_database_and_not_its_password(postgres):
    url = postgres.new_database()
    assert url.replace(PASSWORD, "***") in complaint("tables", "--db", url)
    Store(url).close()
    assert output("tables", "--db", url) == f"There are no tables in {url.replace(PASSWORD, '***')}.\n"
