"""A table in this process: one person, some bots and no server."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from uuid import uuid4

import msgspec

from gonzo_table.cli import database
from gonzo_table.cli.play import seats
from gonzo_table.cli.play.connection import UNSEATED, Move, Newcomer
from gonzo_table.cli.play.screen import Screen
from gonzo_table.cli.play.seats import KeptSeat
from gonzo_table.kit import AnyGame, Refusal
from gonzo_table.table import installed, story, views
from gonzo_table.table.rules.parsing import read_move
from gonzo_table.table.runtime.live_table import LiveTable
from gonzo_table.table.runtime.live_tables import LiveTables


class Local:
    """The event loop runs only inside these calls, so the bots hold still while a person fills in a move."""

    def __init__(self, runner: asyncio.Runner, live: LiveTable, seat: KeptSeat) -> None:
        self.game = live.game
        self.seat = seat
        self._runner = runner
        self._live = live
        self._changed = asyncio.Event()
        live.watchers.add(self._changed.set)

    def look(self) -> views.SeatView:
        return self._live.views.of(self._live.seat_of(self.seat.token))

    def story(self, after: int) -> list[story.Passage]:
        return story.after(self._live.history, after)

    def suggestion(self) -> Move | None:
        suggested = views.suggestion(self._live.history, self._live.seat_of(self.seat.token))
        move: Move | None = msgspec.json.decode(msgspec.json.encode(suggested))
        return move

    def submit(self, move: Move, seen: int) -> None:
        self._runner.run(self._live.submit(self.seat.token, uuid4().hex, seen, read_move(self.game, move)))

    def wait(self, seen: int, seconds: float) -> bool:
        if self._live.history.seq == seen:
            self._runner.run(self._next_change(seconds))
        return self._live.history.seq != seen

    async def _next_change(self, seconds: float) -> None:
        self._changed.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._changed.wait()


@contextmanager
def seated(
    game: AnyGame, db: str, kept: list[KeptSeat], newcomer: Callable[[], Newcomer], pace: float, screen: Screen
) -> Iterator[Local]:
    with database.opened(db) as store, asyncio.Runner() as runner:
        tables, running = LiveTables(store, installed.games(), pace), AsyncExitStack()
        runner.run(running.enter_async_context(tables.running()))
        try:
            if found := runner.run(_first_open(tables, kept)):
                live, seat = found
                screen.note(f"Back at your table {live.code}. Add --new to start another.")
            else:
                settings = {**game.settings_for_people, "manner": "typing"}
                live, token = runner.run(tables.create(game.id, *newcomer(), settings))
                seat = KeptSeat(db, live.code, token, game.id)
                screen.note(f"A new table, {live.code}, for you and the bots. Every move is saved.")
            yield Local(runner, live, seats.keep(seat))
        finally:
            runner.run(running.aclose())


async def _first_open(tables: LiveTables, kept: list[KeptSeat]) -> tuple[LiveTable, KeptSeat] | None:
    for seat in kept:
        try:
            live = await tables.open(seat.code)
            live.seat_of(seat.token)
            return live, seat
        except Refusal as refusal:
            if refusal.code not in UNSEATED:
                raise
    return None
