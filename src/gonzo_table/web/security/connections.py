"""Limits on a connection before it has made a request. Left to itself, uvicorn's fast parser sets none.

So that it outlasts uvicorn's releases, this uses none of uvicorn's own methods or attributes. It extends only the
callbacks that asyncio and httptools define.
"""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from gonzo_table.web.errors import JSON, Error, Failure
from gonzo_table.web.security.limits import PATIENCE_SECONDS, REQUEST_BYTES

TOO_LARGE = Failure(Error("too_large", f"The headers are over the limit of {REQUEST_BYTES // 1024} KB."))


class Connection(HttpToolsProtocol):
    _header_bytes = 0
    _hang_up: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self._socket = transport
        self._allow(PATIENCE_SECONDS)
        super().connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._allow(None)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if not self._hang_up:
            self._allow(PATIENCE_SECONDS)
        # One read can bring more than the limit, so the parser gets no more at a time than would fit.
        while data and not self._socket.is_closing() and self._socket.get_protocol() is self:
            room = REQUEST_BYTES - self._header_bytes
            piece, data = data[:room], data[room:]
            self._header_bytes += len(piece)
            super().data_received(piece)
            if self._header_bytes == REQUEST_BYTES and not self._socket.is_closing():
                self._turn_away()

    def on_headers_complete(self) -> None:
        self._header_bytes = 0
        # A route answers a slow body with 408 well before this. It is for a body that no route is reading.
        self._allow(2 * PATIENCE_SECONDS)
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._allow(None)
        super().on_message_complete()

    def _allow(self, seconds: float | None) -> None:
        if self._hang_up:
            self._hang_up.cancel()
        self._hang_up = asyncio.get_running_loop().call_later(seconds, self._socket.close) if seconds else None

    def _turn_away(self) -> None:
        response = JSON(TOO_LARGE, headers={"connection": "close"})
        headers = b"".join(b"%s: %s\r\n" % each for each in response.raw_headers)
        self._socket.write(b"HTTP/1.1 431 Request Header Fields Too Large\r\n" + headers + b"\r\n" + response.body)
        self._socket.close()
