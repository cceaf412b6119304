"""The --db option, which every command that touches tables shares."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import click
from platformdirs import user_data_path

from gonzo_table.kit import Refusal
from gonzo_table.store import Store, StoreError
from gonzo_table.table import installed
from gonzo_table.table.model import keys, replay
from gonzo_table.table.model.history import History

option = click.option(
    "--db",
    metavar="PATH_OR_URL",
    envvar="GONZO_DB",
    default=lambda: str(user_data_path("gonzo-table", appauthor=False) / "tables.db"),
    help="Where tables are kept. By default, a SQLite file in your data folder.",
)


@contextmanager
def opened(db: str, create: bool = True) -> Iterator[Store]:
    """A command that only reads passes `create=False`, so that a mistyped path leaves nothing behind."""
    try:
        with closing(Store(db, create)) as store:
            yield store
    except StoreError as error:
        raise click.ClickException(str(error)) from error


def history_at(store: Store, typed_code: str) -> History:
    code = keys.read_code(typed_code)
    if code is None or store.game_at(code) is None:
        raise Refusal("no_such_table", f"There is no table {typed_code} in {store.name}. List them with: gonzo tables")
    return replay.load(store, installed.games(), code)
