"""A slow link on loopback. Unlike a browser's own throttling, it delays the frames of a WebSocket too."""

import asyncio
import threading
from contextlib import suppress

from servers import HOST


class Relay:
    """It counts the `bytes` that cross it, both ways. A new connection costs a round trip, as TCP's handshake does."""

    def __init__(self, target_port, round_trip):
        self.target_port, self.round_trip, self.bytes = target_port, round_trip, 0

    def __enter__(self):
        listening = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(listening)))
        self._thread.start()
        listening.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    async def _serve(self, listening):
        self._loop, self._closing = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._join, HOST, 0)
        self.port = server.sockets[0].getsockname()[1]
        listening.set()
        await self._closing.wait()
        server.close()

    async def _join(self, from_phone, to_phone):
        with suppress(asyncio.CancelledError):
            await asyncio.sleep(self.round_trip)
            from_server, to_server = await asyncio.open_connection(HOST, self.target_port)
            await asyncio.gather(self._carry(from_phone, to_server), self._carry(from_server, to_phone))

    async def _carry(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                self.bytes += len(data)
                self._loop.call_later(self.round_trip / 2, lambda data=data: writer.is_closing() or writer.write(data))
        await asyncio.sleep(self.round_trip / 2)
        writer.close()
