"""Limits on a connection before it has made a request. Left to itself, uvicorn's fast parser sets none."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from gonzo_table.web.limits import PATIENCE_SECONDS, REQUEST_BYTES


class Connection(HttpToolsProtocol):
    _header_bytes = 0
    _impatience: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_request()

    def data_received(self, data: bytes) -> None:
        self._await_request()
        self._header_bytes += len(data)
        super().data_received(data)
        if self._header_bytes > REQUEST_BYTES and not self.transport.is_closing():
            self.send_400_response(f"The headers are over the limit of {REQUEST_BYTES // 1024} KB.")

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
