"""Keeping one server's open tables in step with the other servers on its store."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from contextlib import suppress

from gonzo_table.kit import Refusal
from gonzo_table.store import Notice, Store, listen
from gonzo_table.table.runtime.live_table import POLL_GRACE, LiveTable, fetch
from gonzo_table.table.runtime.presence import GRACE_SECONDS

log = logging.getLogger(__name__)

RETRY_SECONDS = 1


async def keep_in_step(store: Store, tables: Mapping[str, LiveTable], list_it: Callable[[LiveTable], None]) -> None:
    def on_notice(notice: Notice) -> None:
        if live := tables.get(notice.code):
            if notice.kind == "watched":
                live.watched_elsewhere_at = time.monotonic()
            elif notice.kind == "wanted":
                list_it(live)
            elif notice.kind in ("online", "looking"):
                live.presence.hear_elsewhere(notice.seq or 0, notice.kind == "looking")
            else:
                tasks.create_task(_catch_up(live, notice.seq))

    def on_connect() -> None:
        for live in tables.values():
            tasks.create_task(_catch_up(live))

    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(_tell_who_is_watched(store, tables))
        tasks.create_task(_tell_who_is_online(store, tables))
        await listen(store.engine, on_notice, on_connect)


async def _catch_up(live: LiveTable, seq: int | None = None) -> None:
    while True:
        try:
            return await live.catch_up(seq)
        except Exception as error:  # noqa: BLE001 - one table's trouble must not deafen the server to the rest
            if not (isinstance(error, Refusal) and error.code == "unavailable"):
                return log.error("Table %s cannot be followed: %s", live.code, error)
        await asyncio.sleep(RETRY_SECONDS)


async def _tell_who_is_watched(store: Store, tables: Mapping[str, LiveTable]) -> None:
    """Any server may make a bot's move, so each must know to leave time for reading."""
    while True:
        await asyncio.sleep(POLL_GRACE / 4)
        if codes := [code for code, live in tables.items() if live.watched_here]:
            with suppress(Refusal):
                await fetch(store.tell_watched, codes)


async def _tell_who_is_online(store: Store, tables: Mapping[str, LiveTable]) -> None:
    while True:
        await asyncio.sleep(GRACE_SECONDS / 3)
        now = time.monotonic()
        seats = [
            (code, seat, seat in live.presence.looking_here(now))
            for code, live in tables.items()
            for seat in live.presence.here(now)
        ]
        if seats:
            with suppress(Refusal):
                await fetch(store.tell_online, seats)
