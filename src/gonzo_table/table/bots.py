"""Bots' turns. A bot sees its seat's view, and its move takes the same path as a person's."""

import asyncio
import logging
import secrets
from functools import partial
from random import Random
from typing import Any

from gonzo_table.game import HOUSE, Muse, Refusal
from gonzo_table.table import decide, story, veils
from gonzo_table.table.chronicle import Chronicle
from gonzo_table.table.entry import Entry
from gonzo_table.table.room import Room

log = logging.getLogger(__name__)

RETRY_SECONDS = 1


def due(chronicle: Chronicle) -> int | None:
    table = chronicle.table
    if table.paused or table.undo or not table.attended:
        return None
    return next((seat for seat in chronicle.owing if seat == HOUSE or table.seats[seat].bot), None)


def move(chronicle: Chronicle, seat: int, rng: Random | None = None) -> Entry[Any]:
    game = chronicle.game
    # The house throws for the server, so its luck must be beyond any guessing.
    rng = rng or (secrets.SystemRandom() if seat == HOUSE else Random())
    style = game.bot_styles[0] if seat == HOUSE else chronicle.table.seats[seat].bot
    chosen = game.suggest(veils.view(chronicle, seat), Muse(rng, story.heard(chronicle)), style)
    return decide.move(chronicle, seat, chosen, by_bot=True)


def reading_time(chronicle: Chronicle) -> float:
    """Seconds for a person to take in the last move."""
    lines = story.lines(chronicle, chronicle.standing[-1]) if chronicle.standing else []
    letters = sum(len(line.text) + len(line.words) for line in lines if line.kind not in ("aside", "table"))
    return min(0.5 + letters / 70, 3.5)


async def take_turns(room: Room, pace: float) -> None:
    chronicle = room.chronicle
    while not room.deleted and due(chronicle) is not None:
        state = chronicle.state
        if pace and room.watched:
            await asyncio.sleep(pace * reading_time(chronicle))
        try:
            await room.write(partial(_move_unless_overtaken, chronicle, state))
        except Refusal as refusal:
            if refusal.code != "unavailable":
                log.warning("Bots at table %s have stopped: %s", room.code, refusal.message)
                return
            await asyncio.sleep(RETRY_SECONDS)
        except Exception:
            # Nobody awaits this task, so a fault in a game would otherwise stall its table without a word.
            log.exception("Bots at table %s have stopped", room.code)
            return


def _move_unless_overtaken(chronicle: Chronicle, state: Any) -> Entry[Any] | int:
    seat = due(chronicle)
    return chronicle.seq if seat is None or chronicle.state is not state else move(chronicle, seat)
