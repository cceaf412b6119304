"""Asking the real site for a table's pages, with no server, to learn whether they can be drawn."""

import asyncio
from collections.abc import Mapping
from typing import Any

from starlette.types import Message

from gonzo_table.kit import AnyGame, require
from gonzo_table.table.model import keys
from gonzo_table.table.model.history import History
from gonzo_table.table.runtime.live_table import LiveTable
from gonzo_table.table.runtime.live_tables import LiveTables
from gonzo_table.web.app import create_app
from gonzo_table.web.site import Options

CODE = "BBBBBB"
# Nothing is read or written.
NO_STORE: Any = None


class PageCheck:
    def __init__(self, games: Mapping[str, AnyGame]) -> None:
        self._tables = LiveTables(NO_STORE, games)
        self._app = create_app(self._tables, Options(rate_limit=False))

    def draw(self, history: History) -> None:
        """It gives each seat a key that anyone could guess, so `history` must be a copy."""
        history.keyring.seats = {keys.digest(str(seat)): seat for seat in history.table.seats}
        self._tables.in_memory[CODE] = LiveTable(CODE, history, NO_STORE, lambda _: None)
        pages = [(seat, page) for seat in history.table.seats for page in ("", "/drawers/sheet")]
        pages += [(history.table.owner, page) for page in ("/drawers/table", "/drawers/undo", "/story.html", "/stage")]
        pages += [(history.table.owner, "/comic.html")] * bool(history.game.show and history.status != "lobby")
        with asyncio.Runner() as runner:
            for seat, page in pages:
                runner.run(self._get(seat, page))

    async def _get(self, seat: int, page: str) -> None:
        # After the request it says nothing, as a client that stays on the line would.
        received: asyncio.Queue[Message] = asyncio.Queue()
        received.put_nowait({"type": "http.request"})

        async def send(message: Message) -> None:
            require(message.get("status", 200) == 200, "a page cannot be drawn")

        headers = [(b"host", b"localhost"), (b"cookie", f"seat-{CODE}-{seat}={seat}".encode())]
        path = f"/t/{CODE}/{seat}{page}"
        scope = {"type": "http", "method": "GET", "path": path, "headers": headers, "query_string": b""}
        await self._app(scope, received.get, send)
