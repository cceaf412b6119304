"""Keeping a socket up to date with its table. The API's sockets and the pages' share this."""

import asyncio
import logging
from collections.abc import Awaitable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any, Protocol

from msgspec.json import encode
from starlette.routing import Match, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from gonzo_table.kit import Refusal
from gonzo_table.table.rules.parsing import Envelope, read_json, shaped
from gonzo_table.table.runtime.live_table import LiveTable
from gonzo_table.web import errors
from gonzo_table.web.security import limits
from gonzo_table.web.site import OUT_OF_SIGHT, is_in_sight

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 15
PING = '{"type":"ping"}'
# Starlette raises the second for a send after the close, and uvicorn the third for a lost connection.
GONE = (WebSocketDisconnect, RuntimeError, OSError)


class Sockets:
    """Takes each socket straight to its endpoint.

    Starlette's routers and error handlers would stay in memory for as long as it is open, and in every frame's way.
    """

    def __init__(self, app: ASGIApp, routes: Sequence[WebSocketRoute]) -> None:
        self.app = app
        self.routes = routes

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        for route in self.routes if scope["type"] == "websocket" else ():
            match, found = route.matches(scope)
            if match == Match.FULL:
                scope.update(found)
                served: Awaitable[None] = route.endpoint(WebSocket(scope, receive, send))
                return served
        return self.app(scope, receive, send)


async def receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    frame: str | bytes = message.get("text") or message.get("bytes") or ""
    return frame


def send(socket: WebSocket, frame: str | bytes) -> Awaitable[None]:
    return socket.send({"type": "websocket.send", "text" if isinstance(frame, str) else "bytes": frame})


async def turn_away(socket: WebSocket, refusal: Refusal) -> None:
    """The close code is 4000 plus the HTTP status that the refusal would have had."""
    with suppress(*GONE):
        await send(socket, encode({"type": "error", "id": None, "error": errors.error(refusal)}).decode())
        await socket.close(4000 + errors.status(refusal))


class Follower(Protocol):
    """Whoever is at the other end of a socket."""

    live: LiveTable
    # It may say that its tab is hidden.
    can_look_away: bool

    def version(self) -> object:
        """It changes whenever there is something new to send."""

    def frame(self) -> str | bytes: ...

    async def play(self, envelope: Envelope) -> int: ...

    def refused(self, refusal: Refusal) -> dict[str, Any]:
        """The fields of an `error` frame."""


async def follow(socket: WebSocket, follower: Follower, seats: Collection[int]) -> None:
    """Send a frame now and for each new version, and take moves, until the holder of `seats` leaves or is refused."""
    # Links need the host. The other headers have done their work, and would take over 1 KB for each open socket.
    socket.scope["headers"][:] = [each for each in socket.scope["headers"] if each[0] == b"host"]
    pushing = asyncio.create_task(_push(socket, follower))
    try:
        with suppress(*GONE), follower.live.presence.connected(seats, is_in_sight(socket)) as visit:
            while True:
                if (received := await receive(socket)) == OUT_OF_SIGHT and follower.can_look_away:
                    follower.live.presence.look_away(visit)
                else:
                    await send(socket, encode(await _answer(follower, received)).decode())
    finally:
        pushing.cancel()


async def _answer(follower: Follower, frame: str | bytes) -> dict[str, Any]:
    request_id = None
    try:
        document = read_json(frame, dict[str, Any])
        request_id = document.get("id")
        if len(frame.encode() if isinstance(frame, str) else frame) > limits.REQUEST_BYTES:
            raise limits.too_large()
        return {"type": "ack", "id": request_id, "seq": await follower.play(shaped(document, Envelope))}
    except Refusal as refusal:
        return {"type": "error", "id": request_id, **follower.refused(refusal)}


async def _push(socket: WebSocket, follower: Follower) -> None:
    """A send waits for a slow client, which then gets only the latest frame. So nothing queues up for it."""
    live, loop, sent = follower.live, asyncio.get_running_loop(), None

    def wake() -> None:
        if not woken.done():
            woken.set_result(None)

    live.watchers.add(wake)
    try:
        while True:
            woken: asyncio.Future[None] = loop.create_future()
            # Woken with nothing new, it sends the heartbeat.
            now = follower.version()
            frame = follower.frame() if live.deleted or sent != now else PING
            try:
                await send(socket, frame)
            except GONE:
                return
            del frame  # Or every idle socket would hold its last.
            sent = now
            await woken
    except Refusal as refusal:
        await turn_away(socket, refusal)
    except Exception:
        log.exception("Table %s could not be shown", live.code)
        await turn_away(socket, errors.fault())
    finally:
        live.watchers.discard(wake)


async def send_heartbeats(tables: Mapping[str, LiveTable]) -> None:
    """Browsers cannot see protocol pings, so a sleeping phone needs these to tell that its socket has died."""
    while True:
        await asyncio.sleep(HEARTBEAT_SECONDS)
        for live in tables.values():
            live.wake_watchers()
