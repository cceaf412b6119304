"""Bots' turns, and orders. A bot sees its seat's view, and its move takes the same path as a person's."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from functools import partial
from itertools import chain
from random import Random
from typing import Any

from gonzo_table.kit import HOUSE, Picker, Refusal
from gonzo_table.table import story
from gonzo_table.table.model.entry import Entry
from gonzo_table.table.model.history import History
from gonzo_table.table.rules import decide, orders
from gonzo_table.table.runtime.live_table import LiveTable

log = logging.getLogger(__name__)

RETRY_SECONDS = 1
# Less than an alert waits, so that nobody is called to a move that their plan is about to make.
GIVE_WAY_SECONDS = 45


def due(history: History) -> int | None:
    table = history.table
    if table.paused or table.undo or not table.attended:
        return None
    awaited = history.awaited
    bots = (seat for seat in awaited if seat == HOUSE or table.seats[seat].bot)
    under_orders = (seat for seat in awaited if (table.orders or table.plans) and orders.ordered(history, seat))
    return next(chain(bots, under_orders), None)


def thinking(history: History, seat: int, rng: Random | None = None) -> Callable[[], Any]:
    """The slow part of a bot's turn. It holds only values that never change, so any thread may run it."""
    # The house throws for the server, so its luck must be beyond any guessing.
    picker = Picker(rng or (secrets.SystemRandom() if seat == HOUSE else Random()), story.heard(history))
    style = "" if seat == HOUSE else history.table.seats[seat].bot
    return partial(history.game.suggest, history.view(seat), picker, style)


def reading_time(history: History) -> float:
    """Seconds for a person to take in the last move."""
    lines = story.lines(history, history.in_force[-1]) if history.in_force else []
    letters = sum(len(line.text) + len(line.words) for line in lines if line.kind not in ("aside", "table"))
    # Somebody who has just thrown is waiting to see the other hand, and knows what they wrote.
    answering = lines and due(history) == HOUSE and history.in_force[-1].entry.seat in history.table.party.people
    return min(0.5 + letters / 40, 0.8 if answering else 4.5)


async def take_turns(live: LiveTable, pace: float) -> None:
    history = live.history
    while not live.deleted and due(history) is not None:
        state = history.state
        if pace and live.watched:
            await asyncio.sleep(pace * reading_time(history))
        if history.state is not state or (seat := due(history)) is None:
            continue
        try:
            if seat in history.table.party.people:
                await _give_way(live, seat, pace)
                await live.write(partial(follow_orders, history, seat))
                continue
            # With the table's lock free and the event loop running, nobody waits for a bot to think.
            basis = _basis(history)
            chosen = await asyncio.to_thread(thinking(history, seat))
            await live.write(partial(_move_unless_overtaken, history, basis, seat, chosen))
        except Refusal as refusal:
            if refusal.code != "unavailable":
                log.warning("Bots at table %s have stopped: %s", live.code, refusal.message)
                return
            await asyncio.sleep(RETRY_SECONDS)
        except Exception:
            # Nobody awaits this task, so a fault in a game would otherwise stall its table without a word.
            log.exception("Bots at table %s have stopped", live.code)
            return


async def _give_way(live: LiveTable, seat: int, pace: float) -> None:
    """A plan is quicker than any person, and would take the box away from one who is still typing."""
    for _ in range(GIVE_WAY_SECONDS if pace else 0):
        if orders.gives_way_to(live.history, seat) not in live.presence.looking_here(time.monotonic()):
            return
        await asyncio.sleep(1)


def follow_orders(history: History, seat: int, rng: Random | None = None) -> Entry[Any] | int:
    picker = Picker(rng or secrets.SystemRandom(), story.heard(history))
    found = orders.ordered(history, seat, picker) if due(history) == seat else None
    return decide.move(history, seat, found.move, by_bot=True, proxy=found.by) if found else history.seq


def _basis(history: History) -> tuple[object, ...]:
    """All that a bot's choice rests on. Table talk is no part of it."""
    return history.state, history.table


def _move_unless_overtaken(history: History, basis: object, seat: int, chosen: Any) -> Entry[Any] | int:
    return decide.move(history, seat, chosen, by_bot=True) if _basis(history) == basis else history.seq
