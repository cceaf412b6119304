"""A table of four as its clients see it: ours by JSON, ours as browsers take it, and boardgame.io's."""

import asyncio
import itertools
import json
import time
from random import Random

import msgspec
import websockets
from servers import HOST

from gonzo_table.games.wizards.rules.sequel import BeginSequel
from gonzo_table.kit import HOUSE, Picker
from gonzo_table.table import installed
from gonzo_table.table.model.history import History
from gonzo_table.table.model.replay import replay
from gonzo_table.table.rules import decide
from gonzo_table.table.runtime import live_table

SEATS = 4
NARRATION = "the lantern keeper crosses the old bridge and bargains with the ferryman for one stolen map by dawn."


def seated(tokens=("",) * SEATS):
    history = History(installed.games()["wizards"])
    for number, token in enumerate(tokens, 1):
        history.append(live_table.seated(decide.join(history, f"Player {number}", "player"), token))
    return history


def evenings(seed, history=None):
    """Seats and their moves, for as long as anyone likes: a real evening of Muscle Wizards, and then its sequels."""
    history, picker = history or seated(), Picker(Random(seed))
    game = history.game
    while True:
        # Whoever is rewriting a hero is listed last. Taking them first leaves the server's own bot nothing to do.
        seat = 1 if history.over else history.awaited[-1]
        move = BeginSequel() if history.over else game.suggest(history.view(seat), picker, "casual")
        history.append(decide.move(history, seat, move))
        yield seat - 1, msgspec.to_builtins(move)


class Http:
    """A kept-alive connection. It costs the client little, which leaves the other core to the server."""

    def __init__(self, server):
        self.server, self.streams, self.used_at = server, None, 0

    async def call(self, method, path, body=None, header="X-None: 0"):
        # The server hangs up on a connection that has been idle for long.
        if time.monotonic() - self.used_at > 60:
            self.close()
            self.streams = await asyncio.open_connection(HOST, self.server.port)
        (reader, writer), self.used_at = self.streams, time.monotonic()
        content = b"" if body is None else msgspec.json.encode(body)
        head = f"{method} {path} HTTP/1.1\r\nHost: {HOST}\r\nContent-Length: {len(content)}\r\n{header}\r\n\r\n"
        writer.write(head.encode() + content)
        head = await reader.readuntil(b"\r\n\r\n")
        answer = json.loads(await reader.readexactly(int(head.split(b"content-length: ")[1].split()[0])))
        if "error" in answer:
            raise RuntimeError(answer["error"])
        return answer

    def close(self):
        if self.streams:
            self.streams[1].close()


class Frame(msgspec.Struct):
    type: str
    seq: int = 0
    error: dict | None = None


class Table:
    """Each move is pushed to all four sockets before the next is sent."""

    def __init__(self, server, script):
        self.server, self.script = server, iter(script)
        self.sockets, self.position, self.pushed, self.reached = [], 0, 0, {}

    async def connect(self, path, **options):
        url = f"ws://{HOST}:{self.server.port}{path}"
        # A table may sit unread for minutes while others are set up, and a full queue would stop its pongs.
        unlimited = {"max_size": None, "max_queue": None}
        self.sockets.append(await websockets.connect(url, proxy=None, ping_interval=None, **unlimited, **options))
        return self.sockets[-1]

    async def move(self):
        """Seconds from sending a move until the last seat has it."""
        began = time.perf_counter()
        await self.send(*next(self.script))
        self.position += 1
        for socket in self.sockets:
            await self.reach(socket)
        return time.perf_counter() - began

    def leave(self):
        for socket in self.sockets:
            socket.transport.abort()


class JsonTable(Table):
    hello, settings = {}, {}

    async def open(self):
        http = Http(self.server)
        new = {"game": "wizards", "name": "Player 1", "settings": self.settings}
        host = await http.call("POST", "/api/v1/tables", new)
        path = f"/api/v1/tables/{host['code']}/seats"
        guests = [await http.call("POST", path, {"name": f"Player {seat + 1}"}) for seat in range(1, SEATS)]
        http.close()
        return await self.sit(host["code"], [seat["token"] for seat in (host, *guests)], SEATS + bool(self.settings))

    async def sit(self, code, tokens, position):
        self.code, self.tokens, self.position = code, tokens, position
        for seat in range(SEATS):
            await self.reach(await self.watch(seat))
        return self

    async def watch(self, seat):
        socket = await self.connect(f"/api/v1/tables/{self.code}/live")
        await socket.send(json.dumps({"token": self.tokens[seat], **self.hello}))
        return socket

    def envelope(self, move):
        return {"id": f"move-{self.position}", "seen": self.position, "move": move}

    async def send(self, seat, move):
        await self.sockets[seat].send(json.dumps(self.envelope(move)))

    async def reach(self, socket):
        while self.reached.get(socket, -1) < self.position:
            self.pushed += len(raw := await socket.recv(decode=False))
            frame = msgspec.json.decode(raw, type=Frame)
            if frame.error:
                raise RuntimeError(frame.error)
            if frame.type in ("state", "changes", "panels"):
                self.reached[socket] = frame.seq


class ChangesTable(JsonTable):
    hello = {"frames": "changes"}


class BrowserTable(JsonTable):
    """As the page's own script does it: a cookie, moves up the socket, and HTML down it."""

    def cookie(self, seat):
        return f"seat-{self.code}-{seat + 1}={self.tokens[seat]}"

    async def watch(self, seat):
        return await self.connect(
            f"/t/{self.code}/{seat + 1}/live?pieces", additional_headers={"Cookie": self.cookie(seat)}
        )


class SecondEditionTable(BrowserTable):
    """The server deals this edition's cards, so no script can foresee it. The client follows the log on disk instead.

    The deals and twists that a move brings on are part of its cost, and are not counted as moves.
    """

    settings, seeds = {"edition": 2}, itertools.count()

    async def open(self):
        self.history, self.picker = History(installed.games()["wizards"]), Picker(Random(next(self.seeds)))
        return await super().open()

    async def move(self):
        history = self.history
        self.read_on()
        seat = 1 if history.over else history.awaited[-1]
        move = BeginSequel() if history.over else history.game.suggest(history.view(seat), self.picker, "casual")
        self.script = iter([(seat - 1, msgspec.to_builtins(move))])
        took = await super().move()
        while self.read_on() > self.position or HOUSE in history.awaited:
            self.position = max(history.seq, self.position + 1)
            for socket in self.sockets:
                await self.reach(socket)
        return took

    def read_on(self):
        for row in self.server.store.read(self.code, self.history.seq):
            replay(self.history, row)
        return self.history.seq


class PeerTable(Table):
    """socket.io's framing: 40 joins a namespace, 42 is an event, and 2 and 3 are ping and pong."""

    matches = itertools.count()

    async def open(self):
        self.match = f"m{next(self.matches)}"
        for seat in range(SEATS):
            socket = await self.connect("/socket.io/?EIO=4&transport=websocket")
            await socket.recv()
            await socket.send("40/bench,")
            await socket.recv()
            await socket.send("42/bench," + json.dumps(["sync", self.match, str(seat), None, SEATS]))
            await self.reach(socket)
        return self

    async def send(self, seat, _):
        payload = {"type": "narrate", "args": [self.position % 28, NARRATION], "playerID": str(seat)}
        update = ["update", {"type": "MAKE_MOVE", "payload": payload}, self.position, self.match, str(seat)]
        await self.sockets[seat].send("42/bench," + json.dumps(update))

    async def reach(self, socket):
        while f'"_stateID":{self.position}' not in (frame := await socket.recv()):
            if frame == "2":
                await socket.send("3")
        self.pushed += len(frame)
