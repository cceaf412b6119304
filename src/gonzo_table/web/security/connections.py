"""Limits on a connection before it has made a request. Left to itself, uvicorn's fast parser sets none."""

import asyncio

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from gonzo_table.web.errors import JSON, Error, Failure
from gonzo_table.web.security.limits import PATIENCE_SECONDS, REQUEST_BYTES

TOO_LARGE = Failure(Error("too_large", f"The headers are over the limit of {REQUEST_BYTES // 1024} KB."))


class Connection(HttpToolsProtocol):
    _header_bytes = 0
    _impatience: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_request()

    def data_received(self, data: bytes) -> None:
        self._await_request()
        # One read can bring more than the limit, so the parser gets no more at a time than would fit.
        while data and not self.transport.is_closing() and self.transport.get_protocol() is self:
            room = REQUEST_BYTES - self._header_bytes
            piece, data = data[:room], data[room:]
            self._header_bytes += len(piece)
            super().data_received(piece)
            if self._header_bytes == REQUEST_BYTES and not self.transport.is_closing():
                self._turn_away()

    def on_headers_complete(self) -> None:
        if self._impatience:
            self._impatience.cancel()
        self._header_bytes, self._impatience = 0, None
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def _await_request(self) -> None:
        if not self._impatience and (self.cycle is None or self.cycle.response_complete):
            self._impatience = self.loop.call_later(PATIENCE_SECONDS, self.transport.close)

    def _turn_away(self) -> None:
        response = JSON(TOO_LARGE, headers={"connection": "close"})
        headers = b"".join(b"%s: %s\r\n" % each for each in response.raw_headers)
        self.transport.write(STATUS_LINE[431] + headers + b"\r\n" + response.body)
        self.transport.close()
