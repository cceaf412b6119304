"""Keeping a socket up to date with its table. The API's sockets and the pages' share this."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from gonzo_table.game import Refusal
from gonzo_table.table.room import Room
from gonzo_table.web import errors

HEARTBEAT_SECONDS = 15
# Starlette raises the second for a send after the close, and uvicorn the third for a lost connection.
GONE = (WebSocketDisconnect, RuntimeError, OSError)


def send(socket: WebSocket, frame: Any) -> Awaitable[None]:
    sending: Awaitable[None] = socket.scope["state"]["send_text"](msgspec.json.encode(frame))
    return sending


async def receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    frame: str | bytes = message.get("text") or message.get("bytes") or ""
    return frame


async def turn_away(socket: WebSocket, refusal: Refusal) -> None:
    """The close code is 4000 plus the HTTP status that the refusal would have had."""
    with suppress(*GONE):
        await send(socket, {"type": "error", "id": None, "error": errors.error(refusal)})
        await socket.close(4000 + errors.status(refusal))


async def attend(
    socket: WebSocket,
    room: Room,
    frame: Callable[[], Any],
    on_frame: Callable[[str | bytes], Awaitable[None]] | None = None,
) -> None:
    """Send `frame()` now and after each change, until the client leaves or `frame` refuses."""
    changed = asyncio.Event()
    changed.set()
    room.watchers.add(changed)
    pushing = asyncio.create_task(_push(socket, room, changed, frame))
    try:
        with suppress(*GONE):
            while True:
                received = await receive(socket)
                if on_frame:
                    await on_frame(received)
    finally:
        room.watchers.discard(changed)
        pushing.cancel()


async def _push(socket: WebSocket, room: Room, changed: asyncio.Event, frame: Callable[[], Any]) -> None:
    sent = None
    try:
        while True:
            await changed.wait()
            changed.clear()
            # Woken with nothing new, it is the heartbeat. Sending waits on a slow client, which then skips ahead.
            news, sent = room.deleted or sent != room.chronicle.seq, room.chronicle.seq
            await send(socket, frame() if news else {"type": "ping"})
    except Refusal as refusal:
        await turn_away(socket, refusal)
    except GONE:
        pass


async def beat_for_ever(rooms: dict[str, Room]) -> None:
    """Browsers cannot see protocol pings, so a sleeping phone needs these to tell that its socket has died."""
    while True:
        await asyncio.sleep(HEARTBEAT_SECONDS)
        for room in rooms.values():
            for watcher in room.watchers:
                watcher.set()
