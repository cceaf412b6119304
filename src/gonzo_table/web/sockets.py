"""Keeping a socket up to date with its table. The API's sockets and the pages' share this."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from typing import Any

from msgspec.json import encode
from starlette.websockets import WebSocket, WebSocketDisconnect

from gonzo_table.kit import Refusal
from gonzo_table.table.runtime.live_table import LiveTable
from gonzo_table.web import errors
from gonzo_table.web.site import OUT_OF_SIGHT, is_in_sight

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 15
# Starlette raises the second for a send after the close, and uvicorn the third for a lost connection.
GONE = (WebSocketDisconnect, RuntimeError, OSError)


async def receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    frame: str | bytes = message.get("text") or message.get("bytes") or ""
    return frame


async def send(socket: WebSocket, frame: Any) -> None:
    await socket.send_text(encode(frame).decode())


async def turn_away(socket: WebSocket, refusal: Refusal) -> None:
    """The close code is 4000 plus the HTTP status that the refusal would have had."""
    with suppress(*GONE):
        await send(socket, {"type": "error", "id": None, "error": errors.error(refusal)})
        await socket.close(4000 + errors.status(refusal))


async def follow(
    socket: WebSocket,
    live: LiveTable,
    seats: Collection[int],
    frame: Callable[[], Any],
    version: Callable[[], object],
    answer: Callable[[str | bytes], Awaitable[Any]] | None = None,
) -> None:
    """Send `frame()` now and for each new `version()`, until the holder of `seats` leaves or `frame` refuses."""
    pushing = asyncio.create_task(_push(socket, live, frame, version))
    try:
        with suppress(*GONE), live.presence.connected(seats, is_in_sight(socket)) as visit:
            while True:
                received = await receive(socket)
                if answer:
                    await send(socket, await answer(received))
                elif received == OUT_OF_SIGHT:
                    live.presence.look_away(visit)
    finally:
        pushing.cancel()


async def _push(socket: WebSocket, live: LiveTable, frame: Callable[[], Any], version: Callable[[], object]) -> None:
    """A send waits for a slow client, which then gets only the latest frame. So nothing queues up for it."""
    woken, sent = asyncio.Event(), None
    live.watchers.add(woken.set)
    try:
        while True:
            # Woken with nothing new, it sends the heartbeat.
            now = version()
            news, sent = live.deleted or sent != now, now
            if not await _delivered(socket, frame() if news else {"type": "ping"}):
                return
            await woken.wait()
            woken.clear()
    except Refusal as refusal:
        await turn_away(socket, refusal)
    except Exception:
        log.exception("Table %s could not be shown", live.code)
        await turn_away(socket, errors.fault())
    finally:
        live.watchers.discard(woken.set)


async def _delivered(socket: WebSocket, frame: Any) -> bool:
    with suppress(*GONE):
        await send(socket, frame)
        return True
    return False


async def send_heartbeats(tables: Mapping[str, LiveTable]) -> None:
    """Browsers cannot see protocol pings, so a sleeping phone needs these to tell that its socket has died."""
    while True:
        await asyncio.sleep(HEARTBEAT_SECONDS)
        for live in tables.values():
            live.wake_watchers()
