"""What each cache saves of a move's CPU, in the app itself, with no server or client in the way.

Two tables of four play the same evenings of Muscle Wizards, one with the cache and one without. They take turns move by
move, so a machine whose speed drifts slows both alike. Moves are committed to SQLite, and every seat gets every frame.
"""

import asyncio
import gc
import json
import tempfile
import time
from contextlib import closing, nullcontext
from itertools import islice
from pathlib import Path
from unittest.mock import patch

import click
from jinja2 import Environment
from msgspec.json import encode
from msgspec.structs import asdict
from tables import SEATS, evenings

from gonzo_table.games.wizards import rules
from gonzo_table.store import Store
from gonzo_table.table import installed
from gonzo_table.table.model.step import Step
from gonzo_table.table.runtime.live_table import LiveTable
from gonzo_table.table.runtime.live_tables import LiveTables
from gonzo_table.table.views import SeatViews
from gonzo_table.web.api import routes
from gonzo_table.web.app import create_app
from gonzo_table.web.rendering import drawings, renderer
from gonzo_table.web.site import Options

MOVES = 220


def plain_state(client):
    live = client.live
    return encode({"type": "state", **asdict(live.views.of(live.seat_of(client._token)))}).decode()


with patch.object(rules, "issubclass", lambda *_: True, create=True):
    EVERY_CHAPTER = {key: rules.Agenda(*key) for key in rules.AGENDAS}
WITHOUT = {
    "nothing (the noise)": nullcontext,
    "SeatViews": lambda: patch.object(LiveTable, "views", property(lambda live: SeatViews(live.history)), create=True),
    "Step.lines": lambda: patch.object(Step, "lines", property(lambda _: None, lambda *_: None)),
    "what a wizards' table waits for": lambda: patch.object(rules, "_owed", rules._owed.__wrapped__),
    "the phases of chapters": lambda: patch.object(rules, "AGENDAS", EVERY_CHAPTER),
    "shared parts of a state": lambda: patch.object(routes.Client, "frame", plain_state),
    "drawings": lambda: patch.object(drawings, "GENERATION", 0),
    "cached macros": lambda: patch.dict(renderer.FILTERS, cached=lambda macro: macro),
    "flat globals": lambda: patch.object(renderer._Environment, "make_globals", Environment.make_globals),
}


class Socket:
    """Straight into the ASGI app."""

    def __init__(self, app, path, cookie):
        self.inbox, self.outbox = asyncio.Queue(), asyncio.Queue()
        headers = [(b"host", b"127.0.0.1"), (b"cookie", cookie.encode())]
        scope = {"type": "websocket", "scheme": "ws", "path": path, "headers": headers, "query_string": b"pieces"}
        self.task = asyncio.create_task(app(scope, self.inbox.get, self.outbox.put))

    def send(self, kind, **message):
        self.inbox.put_nowait({"type": kind, **message})

    async def next_frame(self):
        while not (text := (await self.outbox.get()).get("text", "")).startswith(('{"type":"state', '{"type":"panels')):
            assert '"error"' not in text, text
        return text


async def moves(app, tables, seed, browser):
    """Opens a table, and then makes one move each time that it is asked to."""
    live, token = await tables.create("wizards", "Player 1", "player", {})
    tokens = [token, *[(await live.join(f"Player {seat + 1}", "player"))[1] for seat in range(1, SEATS)]]
    cookies, sockets = [f"seat-{live.code}-{seat}={token}" for seat, token in enumerate(tokens, 1)], []
    for seat, token in enumerate(tokens):
        path = f"/t/{live.code}/{seat + 1}/live" if browser else f"/api/v1/tables/{live.code}/live"
        sockets.append(socket := Socket(app, path, cookies[seat]))
        socket.send("websocket.connect")
        if not browser:
            socket.send("websocket.receive", text=json.dumps({"token": token}))
        await socket.next_frame()
    for number, (seat, move) in enumerate(list(islice(evenings(seed), MOVES))):
        yield
        sockets[seat].send("websocket.receive", text=json.dumps({"id": number, "move": move}))
        for socket in sockets:
            await socket.next_frame()
    yield


async def saving(tables, without, browser, seeds):
    apps, seconds = [create_app(tables, Options(rate_limit=False))], [0, 0]
    with without():
        apps.append(create_app(tables, Options(rate_limit=False)))
        # Or a thread would compile them later, with the cache back in place.
        apps[1].state.site.renderer._environments["wizards"].load_all()
    # The first evening only warms up.
    for seed in range(seeds + 1):
        pair = [moves(app, tables, seed, browser) for app in apps]
        for table in pair:
            await anext(table)
        for move in range(MOVES):
            for side in (0, 1) if move % 2 else (1, 0):
                with without() if side else nullcontext():
                    began = time.process_time()
                    await anext(pair[side])
                    seconds[side] += (time.process_time() - began) * bool(seed)
    return 1 - seconds[0] / seconds[1]


async def measure(store, seeds):
    tables = LiveTables(store, installed.games())
    print("| Cache | JSON | Browser |\n|---|--:|--:|")
    # The server's chores and the collector are left out, since either may land on one side alone.
    gc.disable()
    for name, without in WITHOUT.items():
        shares = [f"{await saving(tables, without, browser, seeds):.0%}" for browser in (False, True)]
        print(f"| {name} | {' | '.join(shares)} |", flush=True)
    await tables.writer.close()


@click.command(help=__doc__)
@click.option("--evenings", "seeds", default=4, show_default=True)
def main(seeds):
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder, "tables.db"))) as store:
        asyncio.run(asyncio.wait_for(measure(store, seeds), 900))


if __name__ == "__main__":
    main()
