"""gonzo backup"""

from datetime import datetime
from pathlib import Path

import click

from gonzo_table.cli import database
from gonzo_table.cli.saving import new_file
from gonzo_table.kit.plain import plain
from gonzo_table.store import Overtaken, Store, StoreError, copying
from gonzo_table.store.engines import is_url


@click.command("backup")
@click.argument("dest")
@database.option
def command(dest: str, db: str) -> None:
    """Copy every table, even while the server runs.

    DEST is a new SQLite file, a folder to put a dated one in, or the URL of an empty PostgreSQL database.
    The copy can be served with --db, and everyone's links still work there.
    """
    with database.opened(db, create=False) as store:
        try:
            name = _to_database(store, dest) if is_url(dest) else _to_file(store, Path(dest))
        except StoreError as error:
            raise click.ClickException(f"No copy was made: {error}.") from error
        except Overtaken as error:
            raise click.ClickException("No copy was made: another server is using that database.") from error
        click.echo(plain(f"Every table in {store.name} is copied to {name}."))


def _to_database(store: Store, url: str) -> str:
    with database.opened(url) as target:
        copying.copy(store, target)
        return target.name


def _to_file(store: Store, path: Path) -> str:
    if path.is_dir():
        path /= f"tables-{datetime.now():%Y-%m-%d-%H%M%S}.db"
    with new_file(path) as draft:
        if Path(f"{path}-wal").exists():
            raise StoreError(f"{path}-wal is left from another database, and SQLite would mix the two")
        copying.copy_to_file(store, draft)
    return str(path)
