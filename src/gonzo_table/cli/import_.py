"""gonzo import"""

import json

import click

from gonzo_table.cli import database
from gonzo_table.cli.arguments import USUAL_PORT, json_option, read_file, web_address
from gonzo_table.kit.plain import plain
from gonzo_table.table import archive, installed
from gonzo_table.table.archive import validation
from gonzo_table.web.page_check import PageCheck

USUAL_ADDRESS = f"http://127.0.0.1:{USUAL_PORT}"


@click.command("import")
@click.argument("file")
@database.option
@click.option(
    "--public-url",
    default="",
    metavar="URL",
    callback=web_address,
    help=f"The address that players use, for their links. By default {USUAL_ADDRESS}.",
)
@json_option
def command(file: str, db: str, public_url: str, as_json: bool) -> None:
    """Add a table from an archive, and print each person's new link."""
    old_code, history = archive.read(installed.games(), read_file(file, archive.MOST_BYTES))
    validation.try_out(history, PageCheck(installed.games()).draw)
    with database.opened(db) as store:
        code, tokens = archive.bring_in(store, old_code, history)
    seats = [history.table.seats[seat] for seat in tokens]
    links = {seat: f"{public_url or USUAL_ADDRESS}/t/{code}/rejoin#{token}" for seat, token in tokens.items()}
    if as_json:
        people = [
            {"seat": seat.id, "name": seat.name, "role": seat.role, "token": tokens[seat.id], "link": links[seat.id]}
            for seat in seats
        ]
        click.echo(json.dumps({"code": code, "game": history.game.id, "seats": people}))
        return
    click.echo(plain(f"Table {code} is now in {store.name}: {history.game.title}, at move {history.seq:,}."))
    if code != old_code:
        click.echo(f"It has a new code, since there is already a table {old_code}, which is as it was.")
    click.echo("Send each person their own link. These are shown only once.\n")
    for seat in seats:
        click.echo(plain(f"{links[seat.id]}  {' '.join(seat.name.split())}"))
    if not public_url:
        click.echo(f"\nIf your server is not at {USUAL_ADDRESS}, put its address in place of that.")
