"""One writer for every table, so that moves made together share a commit.

Every write goes through it. SQLite keeps no queue for its lock, so a second writer could starve beside a busy one.
"""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from gonzo_table.store import listings
from gonzo_table.store.errors import Overtaken, StoreError
from gonzo_table.store.log import Row, Store

P = ParamSpec("P")
T = TypeVar("T")

# After a commit that this many tables shared, the next waits a moment for more. A quiet server never waits.
CROWD, GATHER_SECONDS = 4, 0.005


class Writer:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._thread = ThreadPoolExecutor(1, "writer")
        self._queue: list[tuple[Row, asyncio.Future[None]]] = []
        self._writing: asyncio.Task[None] | None = None

    async def append(self, row: Row) -> None:
        """Returns once the row is on disk."""
        written: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._queue.append((row, written))
        self._writing = self._writing or asyncio.create_task(self._drain())
        await written

    async def create(self, code: str, game: str, rows: Sequence[Row]) -> None:
        await self.run(Store.create, code, game, rows)

    async def delete(self, code: str) -> None:
        await self.run(Store.delete, code)

    async def keep_listings(self, rows: Sequence[Row]) -> None:
        await self.run(listings.keep, rows)

    async def run(self, write: Callable[Concatenate[Store, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await asyncio.wrap_future(self._thread.submit(write, self.store, *args, **kwargs))

    async def close(self) -> None:
        if self._writing:
            await self._writing
        self._thread.shutdown()

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._queue:
            batch, self._queue = self._queue, []
            failures = await loop.run_in_executor(self._thread, self._commit, [row for row, _ in batch])
            for (_, written), failure in zip(batch, failures, strict=True):
                if written.cancelled():
                    continue
                if failure:
                    written.set_exception(failure)
                else:
                    written.set_result(None)
            if len(batch) >= CROWD:
                await asyncio.sleep(GATHER_SECONDS)
        self._writing = None

    def _commit(self, rows: list[Row]) -> list[Exception | None]:
        try:
            self.store.append(rows)
        except Overtaken as clash:
            # One table's lost race must not fail the others in its batch.
            return [clash] if len(rows) == 1 else [self._commit([row])[0] for row in rows]
        except Exception as error:  # noqa: BLE001 - whatever it is, somebody is waiting to hear of it
            kind = type(error) if isinstance(error, StoreError) else StoreError
            return [kind(str(error)) for _ in rows]
        return [None] * len(rows)
