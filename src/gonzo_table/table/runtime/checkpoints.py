"""Writing checkpoints of long tables, and opening from them. Whatever goes wrong with one, the log is still there."""

import asyncio
import logging
from collections.abc import Mapping
from functools import partial
from weakref import WeakKeyDictionary

from gonzo_table.kit import AnyGame
from gonzo_table.store import Overtaken, StoreError, Writer, checkpoints
from gonzo_table.store.errors import Unreachable
from gonzo_table.table import story
from gonzo_table.table.model import checkpoint
from gonzo_table.table.model.fingerprint import fingerprint
from gonzo_table.table.model.history import History
from gonzo_table.table.runtime import folding
from gonzo_table.table.runtime.live_table import LiveTable
from gonzo_table.table.runtime.pacing import finish, paced

log = logging.getLogger(__name__)

# A shorter log is replayed in a few hundredths of a second.
LONG = 500
# A new one is due after so many entries, or when an evening has begun.
EVERY = 128
TICK_SECONDS = 5


class Checkpoints:
    def __init__(self, writer: Writer, games: Mapping[str, AnyGame], in_memory: Mapping[str, LiveTable]) -> None:
        self._writer = writer
        self._in_memory = in_memory
        # Taken now, since an upgrade may replace the files while this server still runs.
        self._fingerprints = {game.id: fingerprint(game) for game in games.values()}
        self._kept_at: WeakKeyDictionary[History, int] = WeakKeyDictionary()

    async def read(self, code: str, game: AnyGame) -> tuple[History, checkpoints.Kept] | None:
        try:
            kept = await asyncio.to_thread(checkpoints.read, self._writer.store, code, self._fingerprints[game.id])
            if not kept:
                return None
            [history] = [each async for each in paced(checkpoint.decoding(game, kept.body)) if each]
        except Exception as error:  # noqa: BLE001 - the log will do instead, or will say what is wrong
            log.warning("The checkpoint of table %s cannot be read (%s)", code, type(error).__name__)
            return None
        self._kept_at[history] = history.seq
        return history, kept

    async def write_for_ever(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            await self.write()

    async def write(self) -> None:
        """All that are due."""
        for live in [live for live in self._in_memory.values() if self._is_due(live.history)]:
            # What the store will not take now is still due next time.
            try:
                await self._write(live)
            except Unreachable:
                return
            except (StoreError, Overtaken):
                continue

    def _is_due(self, history: History) -> bool:
        if history.seq <= LONG or not history.foldable:
            return False
        kept_at = self._kept_at.get(history, 0)
        return history.seq >= kept_at + EVERY or history.began > kept_at

    async def _write(self, live: LiveTable) -> None:
        history = live.history
        await finish(folding.folding(history))
        async with live.lock:
            # A replay that failed may have left half of an entry behind.
            if live.stale or live.deleted:
                return
            # An undo or a veil may have opened it again.
            await finish(folding.folding(history))
            with folding.giving_up(history):
                body = checkpoint.encode(history, partial(story.text, history))
            if not (history.foldable and live.first_row and live.last_row):
                return
            kept = checkpoints.Kept(live.first_row, live.last_row, live.checksum, body)
        await self._writer.run(checkpoints.keep, self._fingerprints[history.game.id], kept)
        self._kept_at[history] = kept.last.seq
