"""What a long log costs: opening a cold table, how long its neighbours wait meanwhile, and a move at its far end.

A move's cost depends on its kind, so whole stretches of play are compared: from entry 20 of several
young tables, and from the end of the long one, a sequel after sixty or so evenings.
"""

import asyncio
import tempfile
import time
from contextlib import closing
from itertools import islice
from pathlib import Path
from statistics import mean

import click
import servers
from tables import BrowserTable, Http, JsonTable, evenings, seated

from gonzo_table.store import Store
from gonzo_table.table.model.entry import to_row

YOUNG, STRETCH = 20, 300
TOKENS = ["one", "two", "three", "four"]


def stored(store, code, entries, moves):
    """A table played this far, as the arguments of `sit`, and the moves that come next."""
    history = seated(TOKENS)
    script = evenings(code, history)
    while history.seq < entries:
        next(script)
    store.create(code, "wizards", [to_row(code, step.seq, step.entry) for step in history.steps])
    return list(islice(script, moves)), (code, TOKENS, entries)


async def opening(server, code):
    """Seconds to open a cold table, and the longest that a move took at another meanwhile."""
    neighbour = await JsonTable(server, evenings(0)).open()
    began, waits = time.perf_counter(), []
    opened = asyncio.create_task(Http(server).call("GET", f"/api/v1/tables/{code}", None, "Authorization: Bearer one"))
    while not opened.done():
        waits.append(await neighbour.move())
    await opened
    return time.perf_counter() - began, max(waits)


async def compare(server, kind, long, young):
    """Moves alternate between the long table and a young one, so that both meet the same noise."""
    old, waits, pushed = await kind(server, long[0]).sit(*long[1]), {"young": [], "long": []}, 0
    old.pushed = 0
    for script, seating in young:
        table = await kind(server, script).sit(*seating)
        table.pushed = 0
        for _ in script:
            waits["young"].append(await table.move())
            waits["long"].append(await old.move())
        pushed += table.pushed
    early, late = mean(waits["young"]) * 1000, mean(waits["long"]) * 1000
    print(f"{kind.__name__}: a move takes {early:.2f} ms early and {late:.2f} ms late ({late / early:.2f})")
    early, late = pushed / len(waits["young"]), old.pushed / len(waits["long"])
    print(f"{kind.__name__}: a move pushes {early:.0f} B early and {late:.0f} B late ({late / early:.2f})")


async def measure(server, kind, long, young):
    took, wait = await opening(server, long[1][0])
    print(
        f"Opened {long[1][2]:,} entries in {took:.2f} s. Another table's slowest move meanwhile: {wait * 1000:.0f} ms"
    )
    await compare(server, kind, long, young)


@click.command(help=__doc__)
@click.option("--entries", default=20_000, show_default=True)
def main(entries):
    for kind in (JsonTable, BrowserTable):
        with tempfile.TemporaryDirectory() as folder:
            with closing(Store(db := Path(folder, "tables.db"))) as store:
                young = [stored(store, f"BBBBB{letter}", YOUNG, STRETCH) for letter in "CDFGHJ"]
                long = stored(store, "BBBBBB", entries, STRETCH * len(young))
            with servers.gonzo(db) as server:
                asyncio.run(asyncio.wait_for(measure(server, kind, long, young), 300))


if __name__ == "__main__":
    main()
