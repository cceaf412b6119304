"""How long another table's move and /healthz wait while seven seats do something long, and the memory that takes.

Each row has a server of its own. The long table has real evenings, with speeches among them that make an 8 MB story.
"""

import asyncio
import json
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from functools import cache, partial
from pathlib import Path

import click
import servers
from servers import HOST
from tables import NARRATION, Http, JsonTable, evenings, seated

from gonzo_table.store import Store
from gonzo_table.table import packs
from gonzo_table.table.installed import games
from gonzo_table.table.model.entry import to_row
from gonzo_table.table.rules import decide
from gonzo_table.table.rules.moves import Narrate
from gonzo_table.table.runtime import live_table

TOKENS = [f"token-{seat}" for seat in range(1, 8)]
CODES = [f"BBBBB{letter}" for letter in "BCDFGHJ"]
LONG = CODES[0]
ENTRIES, SPEECH_EVERY = 20_000, 12
UNREAD, UNREAD_SECONDS = 49, 40
PAUSE_SECONDS = 0.01


def stored(db):
    history = seated(TOKENS[:4])
    for token in TOKENS[4:]:
        history.append(live_table.seated(decide.join(history, token, "audience"), token))
    script = evenings(0, history)
    while history.seq < ENTRIES:
        if history.seq % SPEECH_EVERY:
            next(script)
        else:
            history.append(decide.move(history, 1, Narrate(f"{history.seq} {NARRATION * 39}")))
    with closing(Store(db)) as store:
        for code in CODES:
            store.create(code, "wizards", [to_row(code, step.seq, step.entry) for step in history.steps])


def request(path, seat, code=LONG):
    token = TOKENS[seat - 1]
    keys = f"Authorization: Bearer {token}\r\nCookie: seat-{code}-{seat}={token}"
    path = path.format(api=f"/api/v1/tables/{code}", page=f"/t/{code}/{seat}")
    return f"GET {path} HTTP/1.1\r\nHost: {HOST}\r\nConnection: close\r\n{keys}\r\n\r\n".encode()


async def get(server, *asked):
    """The bytes that came."""
    reader, writer = await asyncio.open_connection(HOST, server.port)
    with closing(writer):
        writer.write(request(*asked))
        if (status := await reader.readline()).split()[1] != b"200":
            raise RuntimeError(f"{asked}: {status}")
        size = 0
        while chunk := await reader.read(1 << 20):
            size += len(chunk)
    return size


async def together(paths, server, _):
    async def one_seat(seat):
        return sum([await get(server, path, seat) for path in paths])

    return f"{max(await asyncio.gather(*map(one_seat, range(1, 8)))) / 1e6:.1f} MB each"


async def unread(paths, server, _):
    """Connections with a small window, on which nothing is read."""
    held = [socket.socket() for _ in range(UNREAD)]
    for number, deaf in enumerate(held):
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        deaf.connect((HOST, server.port))
        deaf.send(request(paths[number % len(paths)], number % 7 + 1))
    await asyncio.sleep(UNREAD_SECONDS)
    for deaf in held:
        deaf.close()


async def opening(server, _):
    await asyncio.gather(*(get(server, "{api}", 1, code) for code in CODES[1:]))


async def veiling(server, _):
    """The four heroes of the first evening, who are in every later one."""
    with closing(Http(server)) as http:
        for seq in range(len(TOKENS) + 1, len(TOKENS) + 5):
            body = {"id": f"veil-{seq}", "move": {"type": "veil_passage", "seq": seq}}
            await http.call("POST", f"/api/v1/tables/{LONG}/moves", body, f"Authorization: Bearer {TOKENS[0]}")


async def send(server, path, body):
    reader, writer = await asyncio.open_connection(HOST, server.port)
    with closing(writer):
        head = request(path, 1).replace(b"GET", b"POST", 1).removesuffix(b"\r\n")
        writer.write(head + f"Content-Length: {len(body)}\r\n\r\n".encode() + body)
        if (answer := await reader.read()).split()[1] != b"200":
            raise RuntimeError(f"{path}: {answer[:400]}")


@cache
def heaviest():
    """A pack of nearly 1 MB, and the longest adventure with the most enemies, as the workshop sends it."""
    wizards = packs.everything(games()["wizards"])
    wizards["phrases"] |= {f"Trait {nth}": {"used": ["did so " * 40]} for nth in range(1500)}
    enemies = [{"name": f"Brute {nth}", "count": 6, "health": 60, "rating": 0, "weapon": "unarmed"} for nth in range(4)]
    fights = [{"type": "fight", "foes": [each["name"] for each in enemies]}] * 5
    adventure = {"title": "Long", "ticks": 20, "scenes": [{"title": "Again", "steps": fights}] * 2}
    draft = {"pack": "Long", "enemies": enemies, "adventures": [adventure]}
    return packs.written(games()["wizards"], wizards).encode(), json.dumps({"draft": draft, "players": 6}).encode()


async def writing(server, _):
    pack, trial = heaviest()
    brought = (send(server, "{api}/packs", pack.replace(b"All of", f"Copy {nth} of".encode(), 1)) for nth in range(7))
    await asyncio.gather(*brought, send(server, "/workshop/cowboys/trial", trial))
    return f"{len(pack) / 1e6:.1f} MB each"


async def commands(lines, _, db):
    for line in lines:
        words = [sys.executable, "-m", "gonzo_table", *line.format(db=db).split()]
        await asyncio.to_thread(subprocess.run, words, cwd=db.parent, check=True, stdout=subprocess.DEVNULL)


BURDENS = {
    "nothing": lambda *_: asyncio.sleep(2),
    "story.html": partial(together, ["{page}/story.html"]),
    "story.md": partial(together, ["{api}/story.md"]),
    "unread stories": partial(unread, ["{api}/story.html", "{api}/story.md"]),
    "API pages": partial(together, [f"{{api}}/story?after={seq}" for seq in range(0, ENTRIES, 100)]),
    "pages and paper": partial(together, ["{page}", "{page}/since/0", "{page}/before/900", "{page}/paper/heroes"] * 5),
    "odds": partial(together, [f"/odds/wizards?risk={n}&threat={n}&free=9" for n in (1, 2, 3, 4)] + ["/odds/cowboys"]),
    "opening six": opening,
    "veils": veiling,
    "packs": writing,
    "export, import": partial(
        commands, [f"export {LONG} -o a --db {{db}}", "import a --db {db}", "backup b --db {db}"]
    ),
    "simulate": partial(commands, ["simulate wizards --games 200"]),
}


async def measure(server, db, name):
    neighbour, http = await JsonTable(server, evenings(1)).open(), Http(server)
    await get(server, "{api}", 1)

    async def health():
        began = time.perf_counter()
        await http.call("GET", "/healthz")
        return time.perf_counter() - began

    async def slowest(ask):
        waits = []
        while not burden.done():
            waits.append(await ask())
            memory.append(server.megabytes())
            await asyncio.sleep(PAUSE_SECONDS)
        return max(waits) * 1000

    began, memory = time.perf_counter(), [server.megabytes()]
    burden = asyncio.create_task(BURDENS[name](server, db))
    move, healthz = await asyncio.gather(slowest(neighbour.move), slowest(health))
    size = burden.result() if isinstance(burden.result(), str) else ""
    took, grew = time.perf_counter() - began, max(memory) - memory[0]
    print(f"{name:16} move {move:5.0f} ms, /healthz {healthz:5.0f} ms, {grew:+4.0f} MB, over {took:4.1f} s  {size}")


@click.command(help=__doc__)
@click.argument("rows", nargs=-1, type=click.Choice(list(BURDENS)))
def main(rows):
    heaviest()
    with tempfile.TemporaryDirectory() as folder:
        stored(made := Path(folder, "made.db"))
        for name in rows or BURDENS:
            with tempfile.TemporaryDirectory() as own:
                db = shutil.copy(made, Path(own, "tables.db"))
                with servers.gonzo(db) as server:
                    asyncio.run(asyncio.wait_for(measure(server, db, name), 300))


if __name__ == "__main__":
    main()
