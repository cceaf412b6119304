"""A bot covers one move for whoever has let the host's deadline pass."""

import asyncio
from typing import Any

from gonzo_table.table.model.entry import Entry
from gonzo_table.table.rules import decide
from gonzo_table.table.rules import moves as m
from gonzo_table.table.runtime import bots
from gonzo_table.table.runtime.live_table import LiveTable
from gonzo_table.table.views import waits


async def cover_the_late(live: LiveTable, now: float) -> None:
    for seat, deadline in waits.deadlines(live.history).items():
        if deadline <= now:
            await _cover(live, seat, deadline)


async def _cover(live: LiveTable, seat: int, deadline: int) -> None:
    history = live.history
    state, undo = history.state, history.table.undo

    def still_late() -> bool:
        """They may have come back meanwhile, or another server may have covered for them."""
        return (history.state, history.table.undo) == (state, undo) and waits.deadlines(history).get(seat) == deadline

    def compose() -> Entry[Any] | int:
        return decide.move(history, seat, move, by_bot=True, proxy="deadline") if move and still_late() else history.seq

    if not still_late():
        return
    if undo:
        move: Any = m.AnswerUndo(undo.seq, agree=True)
    else:
        move = history.game.orders.cover(await asyncio.to_thread(bots.thinking(history, seat)))
    await live.write(compose)
