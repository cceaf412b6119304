"""The memory of a server whose tables have each finished an evening, and the longest pause of its garbage collector.

Every table is made and played through the server, with its four sockets open throughout. They take turns to move, so
all are in mid-play together. The moves are those of a few seeded evenings of Muscle Wizards, of about 250 entries.
"""

import asyncio
import sys
import tempfile
import time
from collections import deque
from itertools import count, cycle, islice
from pathlib import Path
from statistics import mean

import click
import servers
from tables import SEATS, BrowserTable, JsonTable, evenings, seated

SCRIPTS, ENTRIES = 12, range(220, 281)
AT_ONCE = 16
WRAPPER = Path(__file__).with_name("timed_collector.py")


def whole_evenings():
    for seed in count():
        history, script = seated(), []
        moves = evenings(seed, history)
        while not history.over:
            script.append(next(moves))
        if history.seq in ENTRIES:
            yield script


def peak_megabytes(server):
    return int(Path(f"/proc/{server.process.pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


async def play(waiting):
    while waiting:
        table, left = waiting.popleft()
        await table.move()
        if left > 1:
            waiting.append((table, left - 1))


async def measure(server, kind, scripts, pauses):
    empty = server.megabytes()
    pauses.write_text("")
    tables = [await kind(server, script).open() for script in scripts]
    lobby, began = server.megabytes(), time.perf_counter()
    waiting = deque(zip(tables, map(len, scripts), strict=True))
    await asyncio.gather(*(play(waiting) for _ in range(AT_ONCE)))
    pace, done = sum(map(len, scripts)) / (time.perf_counter() - began), server.megabytes()
    peak, seconds = peak_megabytes(server), [[*map(float, line.split())] for line in pauses.read_text().splitlines()]
    longest, cpu = (1000 * max((each[part] for each in seconds), default=0) for part in (0, 1))
    entries = mean(map(len, scripts)) + SEATS
    print(f"{kind.__name__}: {len(tables):,} tables of {entries:.0f} entries, played at {pace:.0f} moves a second")
    print(f"  RSS: {empty:.0f} MB empty, {lobby:.0f} MB seated, {done:.0f} MB finished, {peak:.0f} MB at the most")
    print(f"  Playing added {(done - lobby) * 1024 / len(tables):.0f} KB a table")
    print(f"  The longest of {len(seconds)} pauses of the collector: {longest:.0f} ms. The most CPU: {cpu:.0f} ms")
    for table in tables:
        table.leave()


@click.command(help=__doc__)
@click.option("--tables", default=1000, show_default=True)
@click.option("--clients", type=click.Choice(["json", "browser"]), multiple=True, default=["json", "browser"])
def main(tables, clients):
    scripts = list(islice(cycle(islice(whole_evenings(), SCRIPTS)), tables))
    for kind in ({"json": JsonTable, "browser": BrowserTable}[each] for each in clients):
        with tempfile.TemporaryDirectory() as folder:
            flags = "--port", "{port}", "--db", Path(folder, "tables.db"), "--no-rate-limit"
            with servers.running(sys.executable, WRAPPER, pauses := Path(folder, "pauses"), "serve", *flags) as server:
                asyncio.run(asyncio.wait_for(measure(server, kind, scripts, pauses), 60 + 4 * tables))


if __name__ == "__main__":
    main()
