"""Every table in one store: making them, opening them on demand, and letting idle ones leave memory."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any

from gonzo_table.kit import AnyGame, Refusal, Role, require
from gonzo_table.kit.packs.layout import Document
from gonzo_table.store import Overtaken, Row, Store, Writer
from gonzo_table.table.model import keys
from gonzo_table.table.model.entry import to_row
from gonzo_table.table.model.history import History
from gonzo_table.table.model.replay import first_rows, game_at, no_such_table
from gonzo_table.table.rules import decide
from gonzo_table.table.rules.moves import SetManner
from gonzo_table.table.rules.parsing import read, read_move
from gonzo_table.table.runtime import bots, folding, nodes
from gonzo_table.table.runtime.checkpoints import Checkpoints
from gonzo_table.table.runtime.directory import Directory
from gonzo_table.table.runtime.live_table import LiveTable, fetch, reaching, seated
from gonzo_table.table.runtime.pacing import finish, paced
from gonzo_table.table.views import suggestion

log = logging.getLogger(__name__)

QUIET_SECONDS, IDLE_SECONDS = 30, 120
ROLL_CALL_SECONDS = 2
# A long log that was read in one go would keep one of the few threads that every table's reads share.
ROWS_AT_ONCE = 500


class LiveTables:
    def __init__(self, store: Store, games: Mapping[str, AnyGame], pace: float = 1) -> None:
        """`pace` scales the pause that bots leave for reading, when somebody is watching."""
        self.store = store
        self.games = games
        self.pace = pace
        self.in_memory: dict[str, LiveTable] = {}
        self.writer = Writer(store)
        self.directory = Directory(self.writer, self.in_memory)
        self.checkpoints = Checkpoints(self.writer, games, self.in_memory)
        # Each is called once a change to a table is on disk, whichever server made it. None may block.
        self.after_commit: list[Callable[[LiveTable], None]] = [
            self._wake_bots,
            self._forget_if_deleted,
            self.directory.note_new_keys,
        ]
        # Each is called when a table has been read from the store.
        self.after_reading: list[Callable[[LiveTable], None]] = []
        self._opening: dict[str, asyncio.Task[LiveTable]] = {}
        self._bots: dict[str, asyncio.Task[None]] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        work = [self._sweep_for_ever(), self._call_the_roll(), self.directory.write_for_ever()]
        work += [folding.fold_for_ever(self.in_memory), self.checkpoints.write_for_ever()]
        work += [nodes.keep_in_step(self.store, self.in_memory, self.directory.note)] if self.store.shared else []
        chores = [asyncio.create_task(chore) for chore in work]
        try:
            yield
        finally:
            for task in (*chores, *self._bots.values()):
                task.cancel()
            for live in self.in_memory.values():
                self.directory.note(live)
            await self.directory.write()
            await self.checkpoints.write()
            await self.writer.close()

    async def rebuild_directory(self) -> None:
        await self.directory.rebuild(self._read)

    async def create(
        self,
        game_id: str,
        name: str,
        role: Role,
        settings: Mapping[str, Any],
        *,
        token: str = "",
        pack: Document | None = None,
        featuring: Mapping[str, Any] | None = None,
    ) -> tuple[LiveTable, str]:
        """A new table, with the token of its host, who has seat 1. Giving the same token again gets the same table.

        The settings in `featuring` may name things in the `pack`.
        """
        token = token or keys.new_token()
        history = self._opening_moves(game_id, name, role, settings, token)
        if pack:
            history.append(decide.bring_pack(history, history.table.owner, pack))
            for move in _setting_moves(history.game, dict(featuring or {})):
                history.append(decide.move(history, history.table.owner, move))
        return await self._keep(history, token), token

    async def play_now(self, game_id: str, name: str, token: str = "") -> tuple[LiveTable, str]:
        """A table for one, already started, with a ready-made character and bots in the other chairs."""
        token = token or keys.new_token()
        settings = {**self.game(game_id).settings_for_people, "manner": "typing"}
        history = self._opening_moves(game_id, name, "player", settings, token)
        while history.status == "lobby":
            history.append(decide.move(history, history.table.owner, suggestion(history, history.table.owner)))
        return await self._keep(history, token), token

    def game(self, game_id: str) -> AnyGame:
        if game_id not in self.games:
            raise Refusal("malformed", f"The games here are: {', '.join(self.games)}.", field="game")
        return self.games[game_id]

    def _opening_moves(self, game_id: str, name: str, role: Role, settings: Mapping[str, Any], token: str) -> History:
        history = History(self.game(game_id))
        history.append(seated(decide.join(history, name, role), token))
        for move in _setting_moves(history.game, dict(settings)):
            history.append(decide.move(history, history.table.owner, move))
        return history

    async def _keep(self, history: History, token: str) -> LiveTable:
        codes = keys.codes_for(token)
        while True:
            code = next(codes)
            rows = [to_row(code, step.seq, step.entry) for step in history.steps]
            with suppress(Overtaken):
                await reaching(self.writer.create(code, history.game.id, rows))
                self.directory.note(live := self._hold(await self._replayed(code, history.plain_game, rows)))
                return live
            with suppress(Refusal):
                if (live := await self.open(code)).opens(token):
                    return live

    async def open(self, typed_code: str) -> LiveTable:
        code = typed_code if typed_code in self.in_memory else keys.read_code(typed_code)
        if code is None:
            raise no_such_table()
        live = self.in_memory.get(code)
        if live is None:
            if code not in self._opening:
                self._opening[code] = asyncio.create_task(self._load(code))
            live = await asyncio.shield(self._opening[code])
        live.used_at = time.monotonic()
        if live.shared:
            # Whoever asks may have heard of a move from another server before this one has.
            await live.catch_up()
        # A deleted table has left memory, and an import may have brought its code back.
        return await self.open(code) if live.deleted else live

    async def delete(self, live: LiveTable, token: str) -> None:
        # A write that was reading the log meanwhile would take the table to be still there.
        async with live.lock:
            only = "Only the host can do that, and not a stand-in or a spare link."
            require(live.owned_by(token), only, code="forbidden")
            await reaching(self.writer.delete(live.code))
            live.deleted = True
        live.announce()

    async def _load(self, code: str) -> LiveTable:
        try:
            return self._hold(await self._read(code))
        finally:
            del self._opening[code]

    async def _read(self, code: str) -> LiveTable:
        game = await fetch(game_at, self.store, self.games, code)
        if live := await self._from_checkpoint(code, game):
            more = True
        else:
            live = await self._replayed(code, game, rows := await fetch(first_rows, self.store, code, ROWS_AT_ONCE))
            more = len(rows) == ROWS_AT_ONCE
        while more:
            await live.replay(rows := await fetch(self.store.read, code, live.history.seq, ROWS_AT_ONCE))
            if more := len(rows) == ROWS_AT_ONCE:
                await finish(folding.folding(live.history))
        for hook in self.after_reading:
            hook(live)
        return live

    async def _from_checkpoint(self, code: str, game: AnyGame) -> LiveTable | None:
        if not (found := await self.checkpoints.read(code, game)):
            return None
        history, kept = found
        live = LiveTable(code, history, self.writer, self._committed, self.store.shared)
        live.first_row, live.last_row, live.checksum = kept.first, kept.last, kept.log_checksum
        return live

    async def _replayed(self, code: str, game: AnyGame, rows: list[Row]) -> LiveTable:
        live = LiveTable(code, History(game), self.writer, self._committed, self.store.shared)
        await live.replay(rows)
        return live

    def _hold(self, live: LiveTable) -> LiveTable:
        live = self.in_memory.setdefault(live.code, live)
        self._wake_bots(live)
        return live

    def _committed(self, live: LiveTable) -> None:
        for hook in self.after_commit:
            try:
                hook(live)
            except Exception:
                # The move is saved, so whoever made it must not be told that it failed.
                log.exception("A hook failed after a move at table %s", live.code)

    def _forget_if_deleted(self, live: LiveTable) -> None:
        if live.deleted and self.in_memory.get(live.code) is live:
            self._close(live.code)

    def _close(self, code: str) -> None:
        del self.in_memory[code]
        if task := self._bots.pop(code, None):
            task.cancel()

    def _wake_bots(self, live: LiveTable) -> None:
        running = self._bots.get(live.code)
        if not live.deleted and (running is None or running.done()) and bots.due(live.history) is not None:
            self._bots[live.code] = asyncio.create_task(bots.take_turns(live, self.pace))

    async def _call_the_roll(self) -> None:
        while True:
            await asyncio.sleep(ROLL_CALL_SECONDS)
            for live in self.in_memory.values():
                live.review_presence(time.monotonic())

    async def _sweep_for_ever(self) -> None:
        while True:
            await asyncio.sleep(QUIET_SECONDS)
            await self.sweep(time.monotonic() - IDLE_SECONDS)

    async def sweep(self, unused_since: float) -> None:
        """List the tables that have gone quiet, and let go of the idle ones. A long one takes a while to free."""
        async for code in paced(list(self.in_memory)):
            if live := self.in_memory.get(code):
                idle = live.used_at <= unused_since and not live.watchers and not live.lock.locked()
                if idle or live.history.steps[-1].entry.at <= time.time() - QUIET_SECONDS:
                    self.directory.note(live)
                if idle:
                    self._close(code)


def _setting_moves(game: AnyGame, settings: dict[str, Any]) -> list[Any]:
    """`manner` is the table's own setting, and the rest are the game's."""
    moves: list[Any] = [read({"manner": settings.pop("manner")}, SetManner)] if "manner" in settings else []
    return [*moves, read_move(game, {**settings, "type": "configure"})] if settings else moves
