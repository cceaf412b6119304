"""Opening PostgreSQL, and failing to, without ever showing the password."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from gonzo_table.store import Store, StoreError
from tests.support.in_process import complaint, output
from tests.support.postgres import PASSWORD, programs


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


def test_the_terminal_makes_no_file_of_a_botched_url(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said = complaint("play", "wizards", "--name", "Ann", "--db", "postgres:me:hunter2@nowhere")
    assert ("not a database URL" in said, "hunter2" in said, list(tmp_path.iterdir())) == (True, False, [])


def test_a_database_that_could_not_hold_an_emoji(postgres):
    with pytest.raises(StoreError, match="UTF8"):
        Store(postgres.new_database("ENCODING LATIN1 TEMPLATE template0"))


def test_the_manuals_recipe_gives_an_ordinary_user_a_database_that_works(postgres):
    manual = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")
    [recipe] = re.findall(r"^createdb ([^#\n]*)", manual, re.MULTILINE)
    postgres.execute(f"CREATE USER ordinary PASSWORD '{PASSWORD}'")
    server = {"PGHOST": "127.0.0.1", "PGPORT": str(postgres.port), "PGUSER": "gonzo", "PGPASSWORD": PASSWORD}
    words = recipe.replace("gonzo", "ordinary").split()
    subprocess.run([programs() / "createdb", *words], env=os.environ | server, check=True)
    Store(url := postgres.url("ordinary").replace("//gonzo:", "//ordinary:")).close()
    assert "There are no tables" in output("tables", "--db", url)


def test_a_user_who_may_not_make_tables_is_given_a_statement_that_mends_it(postgres):
    postgres.execute(f"CREATE USER guest PASSWORD '{PASSWORD}'")
    url = postgres.new_database().replace("//gonzo:", "//guest:")
    with pytest.raises(StoreError, match="may not make tables") as refused:
        Store(url)
    postgres.execute(str(refused.value).partition("run: ")[2].removesuffix("."))
    Store(url).close()


def test_without_the_driver_the_advice_is_to_install_it_by_its_own_name(postgres, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StoreError, match=r'-m pip install "psycopg\[binary\]"$'):
        Store(postgres.url("postgres"))


def test_commands_name_the_database_and_not_its_password(postgres):
    url = postgres.new_database()
    assert url.replace(PASSWORD, "***") in complaint("tables", "--db", url)
    Store(url).close()
    assert output("tables", "--db", url) == f"There are no tables in {url.replace(PASSWORD, '***')}.\n"
