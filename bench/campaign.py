"""How long a campaign takes to open, by its number of evenings: one request, to a server that has not seen the table.

The logs are played in this process and put in the store. A first server replays each one whole, and leaves its
checkpoint. A second is timed, once it has drawn the pages of another table, and the median of some copies is shown.
"""

import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

import click
import httpx
import servers
from sqlalchemy import func, select

from gonzo_table.kit import Picker, replace
from gonzo_table.store import Store
from gonzo_table.store.schema import checkpoints
from gonzo_table.table import installed
from gonzo_table.table.model import keys
from gonzo_table.table.model.entry import Receipt, to_row
from gonzo_table.table.model.history import History
from gonzo_table.table.rules import decide
from gonzo_table.table.rules.parsing import read_move
from gonzo_table.table.runtime.checkpoints import LONG
from gonzo_table.table.runtime.live_table import seated

SEQUELS = {"cowboys": "next_adventure", "wizards": "begin_sequel"}
PLAYERS, COPIES = 4, 5


def campaign(game, evenings):
    """Its history, and the `seq` at which each evening ended."""
    history, picker, ends = History(game), Picker(Random(0)), []

    def play(seat, move):
        receipt = Receipt(keys.digest(f"request {history.seq}"), keys.digest(f"move {history.seq}"))
        history.append(replace(decide.move(history, seat, move, by_bot=True), receipt=receipt))

    for seat in range(1, PLAYERS + 1):
        history.append(seated(decide.join(history, f"Player {seat}", "player"), f"key{seat}"))
    play(1, read_move(game, {"type": "configure", **game.settings_for_people}))
    for _ in range(evenings):
        if history.over:
            play(1, read_move(game, {"type": SEQUELS[game.id]}))
        while not history.over:
            play(seat := history.awaited[-1], game.suggest(history.view(seat), picker))
        ends.append(history.seq)
    return history, ends


def stored(store, history, entries):
    code = keys.new_code()
    store.create(code, history.game.id, [to_row(code, step.seq, step.entry) for step in history.steps[:entries]])
    return code


def opening(http, code, page):
    """In milliseconds."""
    headers, began = {"Authorization": "Bearer key1", "Cookie": f"seat-{code}-1=key1"}, time.perf_counter()
    http.get(f"/t/{code}/1" if page else f"/api/v1/tables/{code}", headers=headers).raise_for_status()
    return (time.perf_counter() - began) * 1000


def client(server):
    return httpx.Client(base_url=f"http://{servers.HOST}:{server.port}", trust_env=False, timeout=120)


def sizes(store):
    with store.transaction() as connection:
        return dict(connection.execute(select(checkpoints.c.code, func.length(checkpoints.c.body))).all())


def measure(game, lengths, db):
    history, ends = campaign(game, max(lengths))
    with closing(Store(db)) as store:
        other = stored(store, history, ends[0])
        codes = {each: [stored(store, history, ends[each - 1]) for _ in range(2 * COPIES)] for each in lengths}
        long = {code for each in lengths if ends[each - 1] > LONG for code in codes[each]}
        with servers.gonzo(db) as server, client(server) as http:
            whole = {each: median(opening(http, code, False) for code in codes[each]) for each in lengths}
            patience = time.monotonic() + 120
            while not long <= (kept := sizes(store)).keys():
                if time.monotonic() > patience:
                    raise RuntimeError("The server wrote no checkpoints")
                time.sleep(0.5)
    with servers.gonzo(db) as server, client(server) as http:
        print(f"{game.id}: the server's first page, of one evening, took {opening(http, other, True):.0f} ms")
        print("  Evenings  Entries  API (ms)  Page (ms)  Checkpoint (KB)  Without one, at most (ms)")
        for each, copies in codes.items():
            api, page = (median(opening(http, code, page) for code in copies[page::2]) for page in (False, True))
            size = kept.get(copies[0], 0) / 1024
            print(f"  {each:8}  {ends[each - 1]:7}  {api:8.0f}  {page:9.0f}  {size:15.0f}  {whole[each]:25.0f}")


@click.command(help=__doc__)
@click.option("--evenings", multiple=True, default=[1, 3, 10, 30, 100], show_default=True)
def main(evenings):
    for game in SEQUELS:
        with tempfile.TemporaryDirectory() as folder:
            measure(installed.games()[game], evenings, Path(folder, "tables.db"))


if __name__ == "__main__":
    main()
