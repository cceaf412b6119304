"""The --db option, which every command that touches tables shares."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import click
from platformdirs import user_data_path

from gonzo_table.store import Store, StoreError

option = click.option(
    "--db",
    metavar="PATH_OR_URL",
    envvar="GONZO_DB",
    default=lambda: str(user_data_path("gonzo-table", appauthor=False) / "tables.db"),
    help="Where tables are kept. By default, a SQLite file in your data folder.",
)


@contextmanager
def opened(db: str) -> Iterator[Store]:
    try:
        with closing(Store(db)) as store:
            yield store
    except StoreError as error:
        raise click.ClickException(str(error)) from error
