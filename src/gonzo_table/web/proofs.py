"""Asking the real site for a table's pages, with no server, to learn whether they can be drawn."""

import asyncio
from collections.abc import Mapping
from typing import Any

from starlette.types import Message

from gonzo_table.game import AnyGame, require
from gonzo_table.table import keys
from gonzo_table.table.chronicle import Chronicle
from gonzo_table.table.hall import Hall
from gonzo_table.table.room import Room
from gonzo_table.web.app import create_app
from gonzo_table.web.site import Options

CODE = "BBBBBB"
# Nothing is read or written.
NO_STORE: Any = None


class Proofs:
    def __init__(self, games: Mapping[str, AnyGame]) -> None:
        self._hall = Hall(NO_STORE, games)
        self._app = create_app(self._hall, Options(rate_limit=False))

    def draw(self, chronicle: Chronicle) -> None:
        """It gives each seat a key that anyone could guess, so `chronicle` must be a copy."""
        chronicle.keys = {seat: keys.digest(str(seat)) for seat in chronicle.table.seats}
        self._hall.rooms[CODE] = Room(CODE, chronicle, NO_STORE, lambda _: None)
        pages = [(seat, page) for seat in chronicle.table.seats for page in ("", "/drawers/sheet")]
        pages += [(chronicle.table.owner, page) for page in ("/drawers/table", "/drawers/undo", "/story.html")]
        with asyncio.Runner() as runner:
            for seat, page in pages:
                runner.run(self._get(seat, page))

    async def _get(self, seat: int, page: str) -> None:
        async def receive() -> Message:
            return {"type": "http.request"}

        async def send(message: Message) -> None:
            require(message.get("status", 200) == 200, "a page cannot be drawn")

        headers = [(b"host", b"localhost"), (b"cookie", f"seat-{CODE}-{seat}={seat}".encode())]
        path = f"/t/{CODE}/{seat}{page}"
        await self._app(
            {"type": "http", "method": "GET", "path": path, "headers": headers, "query_string": b""}, receive, send
        )
