"""A table in memory, and the one write path: decide, commit, and only then tell anyone."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator
from typing import Any, Self, TypeVar

import msgspec

from gonzo_table.kit import AnyGame, Refusal, Role, replace, require
from gonzo_table.kit.packs.layout import Document
from gonzo_table.kit.show import Musing
from gonzo_table.store import Overtaken, Row, StoreError, Writer, listings
from gonzo_table.table.model import keys
from gonzo_table.table.model.entry import Entry, Receipt, to_row
from gonzo_table.table.model.events import PackBrought, SeatReclaimed, TokenReissued
from gonzo_table.table.model.history import History, revises
from gonzo_table.table.model.replay import no_such_table, replaying
from gonzo_table.table.rules import decide, packs
from gonzo_table.table.rules.moves import Anonymous
from gonzo_table.table.runtime.pacing import finish
from gonzo_table.table.runtime.presence import Presence
from gonzo_table.table.views import SeatViews

log = logging.getLogger(__name__)

T = TypeVar("T")

# A page that polls is taken to be watching for this many seconds after it last asked.
POLL_GRACE = 5


class Lapsed(Refusal):
    """A token that did open a seat here, and so is nobody's guess."""

    @classmethod
    def of(cls, history: History, token: str) -> Self | None:
        if not (ended := history.keyring.lapsed.get(keys.digest(token))):
            return None
        seat, step = ended[0], history.step(ended[1])
        name, by = step.table_before.name(seat), step.table_before.name(step.entry.seat)
        if seat not in step.table.seats:
            why = f"{name} has left this table." if step.entry.seat == seat else f"{by} removed {name} from this table."
        elif any(isinstance(each, TokenReissued) for each in step.entry.table):
            why = f"{by} made a new personal link for {name}, so the old one has stopped working."
        elif any(isinstance(each, SeatReclaimed) for each in step.entry.table):
            why = f"{name}’s seat was taken on another device. If that was not you, ask the host for a new link."
        else:
            why = f"{name} is back with their own link, so this spare has stopped working."
        return cls("unauthorized", why)


class LiveTable:
    def __init__(
        self,
        code: str,
        history: History,
        writer: Writer,
        after_commit: Callable[["LiveTable"], None],
        shared: bool = False,
    ) -> None:
        self.code = code
        self.history = history
        self.views = SeatViews(history)
        # Each only wakes a task, so whoever moved is answered first.
        self.watchers: set[Callable[[], None]] = set()
        self.presence = Presence()
        # Whether a stage has been opened on this server, and what it is to show for as long as that state lasts.
        self.staged = False
        self._musing: tuple[Any, int, Musing | None] = (None, 0, None)
        self.used_at = time.monotonic()
        self.polled_at = self.watched_elsewhere_at = -float("inf")
        self.deleted = False
        # Set when the store may hold entries that this server has not read.
        self.stale = False
        # Other servers write to this table too.
        self.shared = shared
        self.lock = asyncio.Lock()
        self.checksum = 0
        self.first_row: Row | None = None
        self.last_row: Row | None = None
        self._read_at = -float("inf")
        self._writer = writer
        self._after_commit = after_commit

    @property
    def game(self) -> AnyGame:
        return self.history.game

    @property
    def watched(self) -> bool:
        return self.watched_here or time.monotonic() - self.watched_elsewhere_at < POLL_GRACE

    @property
    def watched_here(self) -> bool:
        return bool(self.watchers) or time.monotonic() - self.polled_at < POLL_GRACE

    @property
    def musing(self) -> Musing | None:
        state, rewound_at, musing = self._musing
        return musing if state is self.history.state and rewound_at == self.history.rewound_at else None

    def muse(self, seat: int, musing: Musing | None) -> None:
        """With none, that seat has thought better of its own."""
        if musing != self.musing and (musing or (self.musing and self.musing.seat == seat)):
            self._musing = self.history.state, self.history.rewound_at, musing
            self.wake_watchers()

    @property
    def _imported(self) -> bool:
        """A table made here gave its host a key in its first entry."""
        return not self.history.step(1).entry.keys

    def seat_of(self, token: str) -> int:
        if self.deleted:
            raise no_such_table()
        if seat := self.opens(token):
            return seat
        unknown = "That is not the key to any seat here. Ask at the table for a new link."
        raise Lapsed.of(self.history, token) or Refusal("unauthorized", unknown)

    def opens(self, token: str) -> int | None:
        return self.history.keyring.seats.get(keys.digest(token))

    def is_spare(self, token: str) -> bool:
        return keys.digest(token) in self.history.keyring.spares

    def owned_by(self, token: str) -> bool:
        return self.seat_of(token) == self.history.table.owner and not self.is_spare(token)

    async def join(self, name: str, role: Role) -> tuple[int, str]:
        token = keys.new_token()
        await self.write(lambda: seated(decide.join(self.history, name, role), token))
        return self.seat_of(token), token

    async def reissue(self, asker: str, target: int, token: str | None = None) -> str:
        """A new token for a seat. Whoever has the owner's own token can never be locked out by somebody else."""
        token = token or keys.new_token()
        key = {target: keys.digest(token)}

        def compose() -> Entry[Any]:
            entry = decide.reissue(self.history, self.seat_of(asker), target)
            spare = target == self.history.table.owner and not self.owned_by(asker)
            return replace(entry, spare_keys=key) if spare else replace(entry, keys=key)

        await self.write(compose)
        return token

    async def bring_pack(self, token: str, pack: Document) -> int:
        """Bringing the very same one again changes nothing, so this is safe to repeat."""

        def compose() -> Entry[Any] | int:
            seat, name = self.seat_of(token), pack["pack"]
            packs.require_keeper(self.history.table, seat)
            copies = (
                (seq, each.pack)
                for seq, each in reversed(self.history.pack_events)
                if isinstance(each, PackBrought) and each.name == name
            )
            seq, in_use = next(copies) if name in self.history.table.packs else (0, None)
            return seq if in_use == pack else decide.bring_pack(self.history, seat, pack)

        return await self.write(compose)

    async def submit(self, token: str, request: str | int, seen: int | None, move: Any) -> int:
        """The `seq` of the move once it is committed, or of its first result if the request is a repeat."""
        history = self.history
        asked, key = keys.digest(msgspec.json.encode(move)), keys.digest(token)

        def compose() -> Entry[Any] | int:
            # `write` has seen that the table is still there, so `seat_of` is needed only to say why not.
            seat = history.keyring.seats.get(key) or self.seat_of(token)
            # A reader of the log could try each seat's number with each likely id, but has no token to try.
            named, unnamed = keys.digest(f"{seat}:{request}"), keys.digest(f"{token}:{request}")
            receipt = Receipt(unnamed if isinstance(move, Anonymous) else named, asked)
            if first := history.receipts.get(named) or history.receipts.get(unnamed):
                require(first.entry.receipt == receipt, "That id came before with another move.", code="id_reused")
                return first.seq
            spares = history.keyring.spares
            entry = replace(decide.move(history, seat, move, seen, spare=key in spares), receipt=receipt)
            # The owner has their own key after all, so whoever holds a spare has no more need of it.
            ends_spares = spares and entry.seat and history.keyring.has_spare(seat) and self.owned_by(token)
            return seated(entry, token) if ends_spares else entry

        self.stale |= (seen or 0) > history.seq
        return await self.write(compose)

    async def write(self, compose: Callable[[], Entry[Any] | int]) -> int:
        """Append what `compose` makes of the latest state. It answers with a `seq` if there is nothing to add."""
        async with self.lock:
            self.used_at = time.monotonic()
            while True:
                if self.stale:
                    await self._read_on()
                if self.deleted:
                    raise no_such_table()
                try:
                    entry = self._composed(compose)
                except Refusal:
                    # The log's key checks a yes. Nothing checks a no, and another server may have moved first.
                    if self.shared and await self._read_on():
                        continue
                    raise
                if isinstance(entry, int):
                    return entry
                row = to_row(self.code, self.history.seq + 1, entry)
                # Until the commit is confirmed, only the store knows whether it happened.
                self.stale = True
                try:
                    await self._writer.append(row)
                except Overtaken:
                    continue
                except StoreError as error:
                    message = (
                        f"The server could not save that ({error.for_players}). Try again: it will not count twice."
                    )
                    raise Refusal("unavailable", message) from error
                if revises(entry):
                    await finish(self.history.appending(entry))
                else:
                    self.history.append(entry)
                self.stale = False
                self._reach(row)
                self.announce()
                return self.history.seq

    def _composed(self, compose: Callable[[], Entry[Any] | int]) -> Entry[Any] | int:
        try:
            return compose()
        except Exception as error:
            # An import tries out only some of the moves that an edited archive might trip.
            if isinstance(error, Refusal) or not self._imported:
                raise
            log.exception("Imported table %s could not take a move", self.code)
            message = "That move does not work at this table, as it was imported. Try another, or undo."
            raise Refusal("unplayable", message) from error

    async def catch_up(self, seq: int | None = None) -> None:
        """Read as far as `seq`, or else all that was committed before this call."""
        asked_at = time.monotonic()
        async with self.lock:
            if not self.deleted and (self._read_at <= asked_at if seq is None else self.history.seq < seq):
                await self._read_on()

    async def _read_on(self) -> bool:
        """Whether there was any news."""
        self.stale, began_at = True, time.monotonic()
        rows = await fetch(self._writer.store.read, self.code, self.history.seq - 1)
        # Without our own last row, the table has been deleted, even if another has since been given its code.
        self.deleted |= rows[:1] != [self.last_row]
        if news := self.deleted or len(rows) > 1:
            await self.replay(() if self.deleted else rows[1:])
            self.announce()
        self.stale, self._read_at = False, began_at
        return news

    async def replay(self, rows: Iterable[Row]) -> None:
        await finish(self._replaying(rows))

    def _replaying(self, rows: Iterable[Row]) -> Iterator[None]:
        for row in rows:
            yield
            yield from replaying(self.history, row)
            self.first_row = self.first_row or row
            self._reach(row)

    def _reach(self, row: Row) -> None:
        self.last_row, self.checksum = row, listings.summed(self.checksum, row)

    def announce(self) -> None:
        self.wake_watchers()
        self._after_commit(self)

    def review_presence(self, now: float) -> None:
        if self.presence.review(self.history.table, now):
            self.wake_watchers()

    def wake_watchers(self) -> None:
        for watcher in self.watchers:
            watcher()


def seated(entry: Entry[Any], token: str) -> Entry[Any]:
    assert entry.seat is not None
    return replace(entry, keys={entry.seat: keys.digest(token)})


async def fetch(call: Callable[..., T], *args: Any) -> T:
    """Call the store without holding up other tables."""
    return await reaching(asyncio.to_thread(call, *args))


async def reaching(store_call: Awaitable[T]) -> T:
    try:
        return await store_call
    except StoreError as error:
        raise Refusal("unavailable", f"The server cannot reach its tables just now ({error.for_players}).") from error
