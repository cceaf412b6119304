"""Deciding who is due an alert or has missed a deadline, whether or not their table is in memory.

A move only notes that its table has changed. All the rest happens a moment later, and nothing waits for it.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Collection, Iterator, Mapping
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from gonzo_table.alerts import messages
from gonzo_table.alerts.addresses import LOOPBACK
from gonzo_table.alerts.messages import Message
from gonzo_table.alerts.recipients import Recipients
from gonzo_table.kit import HOUSE, Refusal
from gonzo_table.store import Overtaken, StoreError, alerts, timers
from gonzo_table.store.alerts import Recipient, Sent
from gonzo_table.store.log import ALL
from gonzo_table.table.runtime.deadlines import cover_the_late
from gonzo_table.table.runtime.live_table import LiveTable, fetch
from gonzo_table.table.runtime.live_tables import LiveTables
from gonzo_table.table.story.evenings import ended_by
from gonzo_table.table.story.spans import DAY
from gonzo_table.table.views import waits

log = logging.getLogger(__name__)

TICK_SECONDS, SWEEP_SECONDS = 1, 60
# Before each further try, unless the service asks for longer.
RETRY_SECONDS = (10, 60, 600, 3600)
LONGEST_REST = 7 * DAY
STORE_TROUBLE = (StoreError, Overtaken)


class Occasion(NamedTuple):
    """A wait, or the end of an evening."""

    seq: int
    due_at: float


class Reminders:
    def __init__(
        self, tables: LiveTables, allowed_hosts: Collection[str], after: float, site: Callable[[], str]
    ) -> None:
        """An alert waits `after` so many seconds. `site` gives the server's public address, if it has one."""
        self.recipients = Recipients(tables.writer, allowed_hosts)
        self._tables = tables
        self._after = after
        self._site = site
        self._changed: set[str] = set()
        self._with_deadlines: set[str] = set()
        self._sending: set[asyncio.Task[None]] = set()
        tables.after_commit.append(self._note_change)
        tables.after_reading.append(self._note_deadline)

    def _note_change(self, live: LiveTable) -> None:
        self._changed.add(live.code)
        self._note_deadline(live)

    def _note_deadline(self, live: LiveTable) -> None:
        if live.history.table.deadline:
            self._with_deadlines.add(live.code)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        ticking = asyncio.create_task(self._tick_for_ever())
        try:
            yield
        finally:
            for task in (ticking, *self._sending):
                task.cancel()
            await asyncio.wait([ticking, *self._sending])
            with suppress(*STORE_TROUBLE):
                await self._start_timers()
            await self.recipients.courier.close()

    async def _tick_for_ever(self) -> None:
        swept_at = -float("inf")
        while True:
            await asyncio.sleep(TICK_SECONDS)
            # Whatever the store cannot do now is still due when it is back.
            with suppress(Refusal, *STORE_TROUBLE):
                if time.monotonic() - swept_at >= SWEEP_SECONDS:
                    self._changed.update(await fetch(timers.behind, self._tables.store))
                    swept_at = time.monotonic()
                await self._tick()

    async def _start_timers(self) -> None:
        if codes := set(self._with_deadlines):
            await self._tables.writer.run(timers.start, codes)
            self._with_deadlines -= codes

    async def _tick(self) -> None:
        await self._start_timers()
        changed, self._changed = self._changed, set()
        try:
            for code, was in (await fetch(timers.due, self._tables.store, time.time(), changed)).items():
                await self._review_or_set_aside(code, was)
        except Exception:
            self._changed |= changed
            raise

    async def _review_or_set_aside(self, code: str, was: float | None) -> None:
        try:
            if not await self._review(await self._tables.open(code), was):
                self._changed.add(code)
        except Exception as error:
            if isinstance(error, STORE_TROUBLE) or (isinstance(error, Refusal) and error.code == "unavailable"):
                raise
            if not (isinstance(error, Refusal) and error.code == "no_such_table"):
                log.exception("Table %s gets no alerts until its next move", code)
                await self._tables.writer.run(timers.reset, code, was, ALL, None)

    async def _review(self, live: LiveTable, was: float | None) -> bool:
        """Whether its timer could be set for next time."""
        history, writer = live.history, self._tables.writer
        await cover_the_late(live, covered_until := time.time())
        found = await self.recipients.at(live.code)
        recipients = [each for each in found if each.is_chat or history.keyring.seats.get(each.key) == each.seat]
        await self.recipients.drop([each.id for each in found if each not in recipients])
        if not (recipients or history.table.deadline):
            return await writer.run(timers.stop, live.code, was)
        await self.recipients.get_ready(recipients)
        sent = {(each.recipient, each.seat): each for each in await fetch(alerts.sent_at, writer.store, live.code)}
        seq, now = history.seq, time.time()
        later: list[float] = [at for at in waits.deadlines(history).values() if at > covered_until]
        for recipient in recipients:
            unsent = dict(_unsent(recipient, self._occasions(live, recipient, now), sent))
            later += (due_at for due_at in unsent.values() if due_at > now)
            if due := [alert for alert, due_at in unsent.items() if due_at <= now]:
                self._send(live, recipient, await writer.run(alerts.claim, due))
        return await writer.run(timers.reset, live.code, was, seq, min(later, default=None))

    def _occasions(self, live: LiveTable, recipient: Recipient, now: float) -> dict[int, Occasion]:
        """By seat. The end of an evening is the house's."""
        chat, found = recipient.is_chat, {}
        for seat, began in waits.waits(live.history).items():
            if chat or seat == recipient.seat:
                unseen_at = now + live.presence.until_unseen_for(seat, self._after, live.shared)
                found[seat] = Occasion(began.seq, max(began.entry.at + self._after, unseen_at))
        if chat and live.history.over:
            ending = ended_by(live.history, live.history.in_force)
            if ending.entry.at >= int(recipient.added_at):
                found[HOUSE] = Occasion(ending.seq, now)
        return found

    def _send(self, live: LiveTable, recipient: Recipient, claimed: list[Sent]) -> None:
        if claimed:
            message = self._message(live, recipient, [each.seat for each in claimed])
            self._sending.add(task := asyncio.create_task(self._deliver(recipient, message, claimed)))
            task.add_done_callback(self._sending.discard)

    def _message(self, live: LiveTable, recipient: Recipient, seats: list[int]) -> Message:
        # A device on the server's own machine keeps its seats at the address that it used.
        local = not recipient.is_chat and urlsplit(recipient.site).hostname in LOOPBACK
        link = f"{recipient.site if local else self._site() or recipient.site}/t/{live.code}"
        if HOUSE in seats:
            return messages.the_end(live.history, link)
        return messages.your_move(live.history, seats, link if recipient.is_chat else f"{link}/{recipient.seat}")

    async def _deliver(self, recipient: Recipient, message: Message, claimed: list[Sent]) -> None:
        try:
            outcome = await self.recipients.tell(recipient, message)
            if outcome.kind == "gone":
                await self.recipients.drop([recipient.id])
            elif outcome.kind == "later":
                again = [each for each in claimed if each.tries <= len(RETRY_SECONDS)]
                pause = RETRY_SECONDS[min(each.tries for each in again) - 1] if again else 0
                until = time.time() + min(max(pause, outcome.retry_after), LONGEST_REST)
                await self._tables.writer.run(alerts.put_off, recipient, until, again)
            if outcome.cause:
                kind = "chat" if recipient.is_chat else "push"
                log.warning("An alert for table %s failed: its %s service %s", recipient.code, kind, outcome.cause)
        except (Refusal, *STORE_TROUBLE) as error:
            log.warning("An alert for table %s failed: %s", recipient.code, error)


def _unsent(
    recipient: Recipient, occasions: Mapping[int, Occasion], sent: Mapping[tuple[str, int], Sent]
) -> Iterator[tuple[Sent, float]]:
    """Each next try, and when it is due."""
    for seat, occasion in occasions.items():
        last = sent.get((recipient.id, seat))
        tries = last.tries if last and last.seq == occasion.seq else 0
        if not last or last.seq < occasion.seq or (tries and last.again):
            yield Sent(recipient.id, seat, occasion.seq, tries + 1), max(occasion.due_at, recipient.rests_until)
