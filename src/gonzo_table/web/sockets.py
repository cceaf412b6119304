"""Keeping a socket up to date with its table. The API's sockets and the pages' share this."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from gonzo_table.kit import Refusal
from gonzo_table.table.runtime.live_table import LiveTable
from gonzo_table.web import errors
from gonzo_table.web.wire import wire_of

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


async def turn_away(socket: WebSocket, refusal: Refusal) -> None:
    """The close code is 4000 plus the HTTP status that the refusal would have had."""
    with suppress(*GONE):
        wire_of(socket).push({"type": "error", "id": None, "error": errors.error(refusal)})
        await socket.close(4000 + errors.status(refusal))


async def attend(
    socket: WebSocket,
    live: LiveTable,
    frame: Callable[[], Any],
    answer: Callable[[str | bytes], Awaitable[Any]] | None = None,
) -> None:
    """Send `frame()` now and after each change, until the client leaves or `frame` refuses."""
    wire, sent, parting = wire_of(socket), None, None

    def push() -> None:
        nonlocal sent, parting
        # A slow client is skipped until it has read what it was sent, and then gets the latest.
        if parting or not wire.writable.is_set():
            return
        # Called with nothing new, it is the heartbeat.
        news, sent = live.deleted or sent != live.history.seq, live.history.seq
        try:
            wire.push(frame() if news else {"type": "ping"})
        except Refusal as refusal:
            parting = asyncio.create_task(turn_away(socket, refusal))
        except Exception:
            log.exception("Table %s could not be shown", live.code)
            parting = asyncio.create_task(turn_away(socket, errors.fault()))

    wire.on_drained = push
    live.watchers.add(push)
    try:
        push()
        with suppress(*GONE):
            while True:
                received = await receive(socket)
                if answer:
                    wire.answer(await answer(received))
                    await wire.writable.wait()
    finally:
        live.watchers.discard(push)
        wire.on_drained = None


async def beat_for_ever(rooms: dict[str, LiveTable]) -> None:
    """Browsers cannot see protocol pings, so a sleeping phone needs these to tell that its socket has died."""
    while True:
        await asyncio.sleep(HEARTBEAT_SECONDS)
        for live in rooms.values():
            live.tell_watchers()
