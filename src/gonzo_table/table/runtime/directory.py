"""Finding how a device's seats stand without opening their tables, and keeping the listings that this takes.

A table in memory answers for itself, so no move need write a listing. One is written when a table's keys change, when
it has gone quiet, when another server asks, and when this server stops.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

from gonzo_table.kit import Refusal, replace
from gonzo_table.store import Overtaken, Row, StoreError, Writer, listings
from gonzo_table.table.model import keys
from gonzo_table.table.runtime.live_table import LiveTable, fetch
from gonzo_table.table.views import listing
from gonzo_table.table.views.listing import Listing, Standing

log = logging.getLogger(__name__)

UNKNOWN = "Open it to see whose move it is"
# The pauses between looks for another server's answer. A dead one gives none.
PATIENCE_SECONDS = (0.02, 0.05, 0.1, 0.3)


class Found(NamedTuple):
    game: str
    standing: Standing


class Noted(NamedTuple):
    seq: int
    keys: dict[str, int]


class Directory:
    def __init__(self, writer: Writer, in_memory: Mapping[str, LiveTable]) -> None:
        # While this is set, a token that is not found may yet be good.
        self.rebuilding = False
        self._writer = writer
        self._in_memory = in_memory
        self._noted: WeakKeyDictionary[LiveTable, Noted] = WeakKeyDictionary()
        self._unwritten: dict[str, Row] = {}
        self._due = asyncio.Event()
        self._writing = asyncio.Lock()

    async def find(self, held: Collection[tuple[str, str]]) -> dict[tuple[str, str], Found]:
        """By code and token. A wrong token gets just what a wrong code does, so this helps nobody to guess."""
        stored: dict[str, Listing] = {}
        latest: dict[str, int] = {}
        # Without the store, the tables in memory can still be shown.
        with suppress(Refusal):
            if held:
                latest = await fetch(listings.latest, self._writer.store, {code for code, _ in held})
                stored = await self._read(latest)
                if self._writer.store.shared:
                    await self._hear_from_others(held, stored, latest)
        found = {each: self._found(*each, stored, latest) for each in held}
        return {each: seat for each, seat in found.items() if seat}

    def _found(self, code: str, token: str, stored: Mapping[str, Listing], latest: Mapping[str, int]) -> Found | None:
        if live := self._in_memory.get(code):
            seat = live.opens(token)
            return Found(live.game.id, Standing.of(live.views, seat)) if seat else None
        if (listed := stored.get(code)) and (standing := listed.by_key.get(keys.digest(token))):
            behind = listed.seq < latest[code]
            return Found(listed.game, replace(standing, headline=UNKNOWN, to_move=False) if behind else standing)
        return None

    async def _hear_from_others(
        self, held: Collection[tuple[str, str]], stored: dict[str, Listing], latest: Mapping[str, int]
    ) -> None:
        """Another server may have played on at these tables."""
        for code, seq in latest.items():
            if live := self._in_memory.get(code):
                await live.catch_up(seq)
        ours = {code for code, token in held if code in stored and keys.digest(token) in stored[code].by_key}

        def behind() -> list[str]:
            return [code for code in ours if code not in self._in_memory and stored[code].seq < latest[code]]

        if behind():
            await fetch(self._writer.store.ask_for_listings, behind())
        for pause in PATIENCE_SECONDS:
            if behind():
                await asyncio.sleep(pause)
                stored |= await self._read(behind())

    async def latest(self, most: int) -> dict[str, Listing]:
        """The tables that were played last, by code. This is for whoever runs the server."""
        await self.write()
        found = listing.from_rows(await fetch(listings.read, self._writer.store))
        return dict(sorted(found.items(), key=lambda each: -each[1].played_at)[:most])

    async def _read(self, codes: Collection[str]) -> dict[str, Listing]:
        return listing.from_rows(await fetch(listings.read, self._writer.store, codes))

    def note(self, live: LiveTable) -> None:
        """Have the table's listing written soon, unless it has been already."""
        history, noted = live.history, self._noted.get(live)
        if live.deleted or (noted and noted.seq == history.seq):
            return
        self._noted[live] = Noted(history.seq, dict(history.keyring.seats))
        try:
            self._unwritten[live.code] = listing.to_row(live.code, live.views, live.checksum)
        except Exception:
            # A fault in one game must not leave every other table unlisted.
            log.exception("Table %s cannot be listed", live.code)
        self._due.set()

    def note_new_keys(self, live: LiveTable) -> None:
        if not (noted := self._noted.get(live)) or noted.keys != live.history.keyring.seats:
            self.note(live)

    async def write(self) -> None:
        async with self._writing:
            if rows := dict(self._unwritten):
                # What the store will not take now goes with the next write.
                with suppress(StoreError, Overtaken):
                    await self._writer.keep_listings(list(rows.values()))
                    self._unwritten = {code: row for code, row in self._unwritten.items() if row is not rows.get(code)}

    async def write_for_ever(self) -> None:
        while await self._due.wait():
            self._due.clear()
            await self.write()

    async def rebuild(self, read: Callable[[str], Awaitable[LiveTable]]) -> None:
        """List the tables that an older version, or a server that was killed, left unlisted. It holds one at a time."""
        self.rebuilding = True
        try:
            for code in await fetch(listings.outdated, self._writer.store, listing.FORMAT):
                # A damaged table says so to whoever opens it.
                with suppress(Refusal):
                    self.note(self._in_memory.get(code) or await read(code))
            await self.write()
        except Refusal as refusal:
            log.warning("Tables cannot be listed: %s", refusal.message)
        finally:
            self.rebuilding = False
