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
from gonzo_table.game import AnyGame, Refusal
from gonzo_table.games import GAMES
from gonzo_table.table import outlook, story
from gonzo_table.table.hall import Hall
from gonzo_table.table.reading import read_move
from gonzo_table.table.room import Room


class Local:
    """The event loop runs only inside these calls, so the bots hold still while a person fills in a move."""

    def __init__(self, runner: asyncio.Runner, room: Room, seat: KeptSeat) -> None:
        self.game = room.game
        self.seat = seat
        self._runner = runner
        self._room = room
        self._changed = asyncio.Event()
        room.watchers.add(self._changed.set)

    def look(self) -> outlook.Outlook:
        return self._room.lookout.outlook(self._room.seat_of(self.seat.token))

    def story(self, after: int) -> list[story.Passage]:
        return story.after(self._room.chronicle, after)

    def suggestion(self) -> Move | None:
        suggested = outlook.suggestion(self._room.chronicle, self._room.seat_of(self.seat.token))
        move: Move | None = msgspec.json.decode(msgspec.json.encode(suggested))
        return move

    def submit(self, move: Move, seen: int) -> None:
        self._runner.run(self._room.submit(self.seat.token, uuid4().hex, seen, read_move(self.game, move)))

    def wait(self, seen: int, seconds: float) -> bool:
        if self._room.chronicle.seq == seen:
            self._runner.run(self._next_change(seconds))
        return self._room.chronicle.seq != seen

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
        hall, running = Hall(store, GAMES, pace), AsyncExitStack()
        runner.run(running.enter_async_context(hall.running()))
        try:
            if found := runner.run(_first_open(hall, kept)):
                room, seat = found
                screen.note(f"Back at your table {room.code}. Add --new to start another.")
            else:
                room, token = runner.run(hall.create(game.id, *newcomer(), {"manner": "typing"}))
                seat = KeptSeat(db, room.code, token, game.id)
                screen.note(f"A new table, {room.code}, for you and the bots. Every move is saved.")
            yield Local(runner, room, seats.keep(seat))
        finally:
            runner.run(running.aclose())


async def _first_open(hall: Hall, kept: list[KeptSeat]) -> tuple[Room, KeptSeat] | None:
    for seat in kept:
        try:
            room = await hall.open(seat.code)
            room.seat_of(seat.token)
            return room, seat
        except Refusal as refusal:
            if refusal.code not in UNSEATED:
                raise
    return None
