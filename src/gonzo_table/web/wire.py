"""A WebSocket's sending side, one level below ASGI.

Through ASGI, each frame would be decoded, awaited down through every middleware, encoded again and written alone.
That costs more than the rules do.
"""

from collections.abc import Callable
from typing import Any

from msgspec.json import encode
from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State


class Wire(WebSocketsSansIOProtocol):
    # Called when a client that had fallen behind has caught up.
    on_drained: Callable[[], None] | None = None

    async def run_asgi(self) -> None:
        self.scope["state"]["wire"] = self
        await super().run_asgi()

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.on_drained:
            self.loop.call_soon(self.on_drained)

    def push(self, frame: Any) -> None:
        self._hold(frame)
        self._flush()

    def answer(self, frame: Any) -> None:
        """An answer waits a moment, to share one write with the news of its move."""
        self._hold(frame)
        self.loop.call_soon(self._flush)

    def _hold(self, frame: Any) -> None:
        if self.conn.state is State.OPEN:
            self.conn.send_text(encode(frame))

    def _flush(self) -> None:
        if (data := self.conn.data_to_send()) and not self.transport.is_closing():
            self.transport.write(b"".join(data))


def wire_of(socket: WebSocket) -> Wire:
    wire: Wire = socket.state.wire
    return wire
