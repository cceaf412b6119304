"""Every table in one store: making them, opening them on demand, and letting idle ones leave memory."""

import asyncio
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any

from gonzo_table.game import AnyGame, Refusal, Role
from gonzo_table.store import Overtaken, Row, Scribe, Store
from gonzo_table.table import bots, decide, keys, nodes, seating
from gonzo_table.table.chronicle import Chronicle
from gonzo_table.table.entry import to_row
from gonzo_table.table.moves import SetManner
from gonzo_table.table.outlook import suggestion
from gonzo_table.table.reading import read, read_move
from gonzo_table.table.replay import no_such_table, saved
from gonzo_table.table.room import Room, fetch, seated

IDLE_SECONDS = 120


class Hall:
    def __init__(self, store: Store, games: Mapping[str, AnyGame], pace: float = 1) -> None:
        """`pace` scales the pause that bots leave for reading, when somebody is watching."""
        self.store = store
        self.games = games
        self.pace = pace
        self.rooms: dict[str, Room] = {}
        self._scribe = Scribe(store)
        self._opening: dict[str, asyncio.Task[Room]] = {}
        self._bots: dict[str, asyncio.Task[None]] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        chores = [asyncio.create_task(self._sweep_for_ever())]
        if self.store.shared:
            chores.append(asyncio.create_task(nodes.keep_in_step(self.store, self.rooms)))
        try:
            yield
        finally:
            for task in (*chores, *self._bots.values()):
                task.cancel()
            await self._scribe.close()

    async def create(
        self, game_id: str, name: str, role: Role, settings: Mapping[str, Any], *, typed: bool = False
    ) -> tuple[Room, str]:
        """A new table, with the token of its host, who has seat 1."""
        if game_id not in self.games:
            raise Refusal("malformed", f"The games here are: {', '.join(self.games)}.", field="game")
        chronicle, token = Chronicle(self.games[game_id]), keys.new_token()
        chronicle.append(seated(decide.join(chronicle, name, role), token))
        for move in _setting_moves(chronicle.game, dict(settings), typed):
            chronicle.append(decide.move(chronicle, chronicle.table.owner, move))
        while True:
            code = keys.new_code()
            with suppress(Overtaken):
                rows = [to_row(code, step.seq, step.entry) for step in chronicle.steps]
                await fetch(self.store.create, code, game_id, rows)
                return await self._furnish(code, chronicle.game, rows), token

    async def play_now(self, game_id: str, name: str) -> tuple[Room, str]:
        """A table for one, already started, with a ready-made character and bots in the other chairs."""
        room, token = await self.create(game_id, name, "player", {"manner": "typing"})
        seat = room.seat_of(token)
        while room.game.stage(room.chronicle.state) == "lobby":
            await room.submit(token, f"play-now-{room.chronicle.seq}", None, suggestion(room.chronicle, seat))
        return room, token

    async def open(self, typed_code: str) -> Room:
        code = typed_code if typed_code in self.rooms else keys.read_code(typed_code)
        if code is None:
            raise no_such_table()
        room = self.rooms.get(code)
        if room is None:
            if code not in self._opening:
                self._opening[code] = asyncio.create_task(self._load(code))
            room = await asyncio.shield(self._opening[code])
        room.used_at = time.monotonic()
        if room.shared:
            # Whoever asks may have heard of a move from another server before this one has.
            await room.catch_up()
        # A deleted room has left the hall, and an import may have brought its code back.
        return await self.open(code) if room.deleted else room

    async def delete(self, room: Room, seat: int) -> None:
        # A write that was reading the log meanwhile would take the table to be still there.
        async with room.lock:
            seating.require_owner(room.chronicle.table, seat)
            await fetch(self.store.delete, room.code)
            room.deleted = True
        room.announce()

    async def _load(self, code: str) -> Room:
        try:
            return await self._furnish(code, *await fetch(saved, self.store, self.games, code))
        finally:
            del self._opening[code]

    async def _furnish(self, code: str, game: AnyGame, rows: list[Row]) -> Room:
        room = Room(code, Chronicle(game), self._scribe, self._changed, self.store.shared)
        await room.replay(rows)
        room = self.rooms.setdefault(code, room)
        self._wake_bots(room)
        return room

    def _changed(self, room: Room) -> None:
        if not room.deleted:
            self._wake_bots(room)
        elif self.rooms.get(room.code) is room:
            self._close(room.code)

    def _close(self, code: str) -> None:
        del self.rooms[code]
        if task := self._bots.pop(code, None):
            task.cancel()

    def _wake_bots(self, room: Room) -> None:
        running = self._bots.get(room.code)
        if (running is None or running.done()) and bots.due(room.chronicle) is not None:
            self._bots[room.code] = asyncio.create_task(bots.take_turns(room, self.pace))

    async def _sweep_for_ever(self) -> None:
        while True:
            await asyncio.sleep(IDLE_SECONDS / 4)
            self.sweep(time.monotonic() - IDLE_SECONDS)

    def sweep(self, unused_since: float) -> None:
        for code, room in list(self.rooms.items()):
            if room.used_at <= unused_since and not room.watchers and not room.lock.locked():
                self._close(code)


def _setting_moves(game: AnyGame, settings: dict[str, Any], typed: bool) -> list[Any]:
    """`manner` is the table's own setting, and the rest are the game's."""
    moves: list[Any] = [read({"manner": settings.pop("manner")}, SetManner)] if "manner" in settings else []
    return [*moves, read_move(game, {**settings, "type": "configure"}, typed=typed)] if settings else moves
