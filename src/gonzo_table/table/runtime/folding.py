"""Keeping the histories in memory small. It is a chore, so that no move waits for it."""

import asyncio
import logging
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from gonzo_table.table import story
from gonzo_table.table.model.blocks import Unfoldable
from gonzo_table.table.model.history import History
from gonzo_table.table.runtime.live_table import LiveTable
from gonzo_table.table.runtime.pacing import finish
from gonzo_table.table.story import news

log = logging.getLogger(__name__)

TICK_SECONDS = 0.25
# The steps that a server leaves open though it could fold them, so that one with a few tables seldom folds.
ROOM = 1000
# Much of the cost of folding is the same however few steps are folded. An evening that is over will add no more.
FEWEST = 5
# Far behind, it goes on for this long between two pauses. A busy server would otherwise leave it too few turns.
HURRY_SECONDS = 0.02


async def fold_for_ever(tables: Mapping[str, LiveTable]) -> None:
    while True:
        await asyncio.sleep(TICK_SECONDS)
        await finish(making_room(tables))


def making_room(tables: Mapping[str, LiveTable]) -> Iterator[None]:
    """Whichever has the most to spare goes first."""
    for live in tables.values():
        if live.staged:
            # A stage looks further back than a seat, and would unfold a block for every frame.
            live.history.steps.kept_open = news.STALE
    spare = {live.history: live.history.steps.spare for live in tables.values() if live.history.foldable}
    spare = {history: steps for history, steps in spare.items() if steps >= FEWEST or (steps and history.over)}
    excess, paused_at = sum(spare.values()) - ROOM, time.perf_counter()
    for history in sorted(spare, key=spare.__getitem__, reverse=True) if excess > 0 else ():
        for _ in folding(history):
            if excess < ROOM or time.perf_counter() > paused_at + HURRY_SECONDS:
                yield
                paused_at = time.perf_counter()
        if (excess := excess - spare[history]) <= 0:
            return


def folding(history: History) -> Iterator[None]:
    """All but its newest steps, with a pause after each block."""
    more = True
    while more and history.foldable and not history.revising:
        with giving_up(history):
            more = history.steps.fold(partial(story.text, history))
        yield


@contextmanager
def giving_up(history: History) -> Iterator[None]:
    """A history that fails to fold is played as it is from then on."""
    try:
        yield
    except Exception as error:  # noqa: BLE001 - a fault in one game must not stop this for every table
        history.foldable = False
        why = error if isinstance(error, Unfoldable) else type(error).__name__
        log.warning("A table of %s stays whole in memory, and gets no checkpoint: %s", history.game.id, why)
