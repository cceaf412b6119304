"""Server CPU a move, latency and memory, beside boardgame.io in the same run. Needs Linux and npm.

We play real evenings of Muscle Wizards, a different one at each table, authenticated and committed to disk.
Programs play the first edition, with whole states or with changes, and browsers play the second.
The peer plays a toy game with a 3 KB view. Memory is read with 1,000 sockets connected.
"""

import asyncio
from functools import partial
from itertools import islice
from statistics import median, quantiles

import click
import servers
from tables import SEATS, ChangesTable, JsonTable, PeerTable, SecondEditionTable, evenings

SOCKETS = 1000
CONTENDERS = {
    "json": (servers.gonzo, JsonTable),
    "peer-memory": (partial(servers.boardgame_io, "memory"), PeerTable),
    "changes": (servers.gonzo, ChangesTable),
    "browser": (servers.gonzo, SecondEditionTable),
    "peer-disk": (partial(servers.boardgame_io, "flatfile-direct"), PeerTable),
}
RATIOS = [
    ("cpu", "json", "peer-memory"),
    ("cpu", "changes", "peer-memory"),
    ("cpu", "browser", "peer-disk"),
    ("memory", "json", "peer-memory"),
    ("memory", "browser", "peer-memory"),
]


async def measure(server, kind, scripts, sockets):
    """The first half of the scripts only warm the server up."""
    idle = [()] * (sockets // SEATS - len(scripts))
    tables = [await kind(server, script).open() for script in (*scripts, *idle)]
    moves, half = len(scripts[0]), len(scripts) // 2

    async def play(table):
        table.pushed = 0
        return [await table.move() for _ in range(moves)]

    for batch in (tables[:half], tables[half : 2 * half]):
        before = server.cpu_seconds()
        waits = [wait for table in await asyncio.gather(*map(play, batch)) for wait in table]
    figures = {"cpu": (server.cpu_seconds() - before) * 1000 / len(waits), "memory": server.megabytes()}
    for table in tables:
        table.leave()
    centiles = quantiles(waits, n=100)
    return figures | {
        "p50": centiles[49],
        "p99": centiles[98],
        "bytes": sum(each.pushed for each in batch) / len(waits),
    }


@click.command(help=__doc__)
@click.option("--tables", default=50, show_default=True, help="Tables that play at once, each as fast as it can.")
@click.option("--moves", default=80, show_default=True, help="Moves at each table.")
@click.option("--rounds", default=3, show_default=True)
@click.option("--only", multiple=True, type=click.Choice(CONTENDERS), help="Run these alone, as when profiling.")
def main(tables, moves, rounds, only):
    scripts = [list(islice(evenings(seed), moves)) for seed in range(2 * tables)]
    results = [{name: run(name, scripts) for name in only or CONTENDERS} for _ in range(rounds)]
    ratios = {
        f"{figure}, {ours} / {theirs}": median(each[ours][figure] / each[theirs][figure] for each in results)
        for figure, ours, theirs in RATIOS
        if {ours, theirs} <= results[0].keys()
    }
    for label, ratio in ratios.items():
        print(f"{label}: {ratio:.2f}")


def run(name, scripts):
    start, kind = CONTENDERS[name]
    # The peer on disk takes minutes to seat a crowd, and its memory is not compared.
    sockets = 0 if name == "peer-disk" else SOCKETS
    with start() as server:
        got = asyncio.run(asyncio.wait_for(measure(server, kind, scripts, sockets), 300))
    latency = f"last seat p50 {got['p50'] * 1000:4.0f} ms, p99 {got['p99'] * 1000:4.0f} ms"
    print(
        f"{name:12} {got['cpu']:5.2f} ms CPU a move  {got['bytes']:6.0f} B  {got['memory']:4.0f} MB  {latency}",
        flush=True,
    )
    return got


if __name__ == "__main__":
    main()
