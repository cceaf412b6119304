"""When a server looks for garbage. Python stops everything to do so, for about 0.1 ms for each open socket."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

# Tables and sockets hold a great many objects and leave no cycles, so only the young are swept often.
YOUNG, MIDDLE, OLD, NEVER = 2000, 2, 500, 2**31 - 1
# With more sockets open than this, a sweep of the old waits for a quieter time.
CROWD = 300
# An HTTP connection does leave a cycle, so a server that is never quiet must stop for one in the end.
LONGEST_WAIT_SECONDS = 24 * 3600
SWEEP_SECONDS = 0.5


def spare_crowds(open_sockets: Callable[[], int]) -> None:
    """Call it once all is loaded, since what exists by then is never looked at again."""
    swept_at = time.monotonic()

    def choose(phase: str, info: dict[str, int]) -> None:
        nonlocal swept_at
        if phase == "stop" and info["generation"]:
            swept_at = time.monotonic() if info["generation"] == 2 else swept_at
            waits = open_sockets() > CROWD and time.monotonic() - swept_at < LONGEST_WAIT_SECONDS
            gc.set_threshold(YOUNG, MIDDLE, NEVER if waits else OLD)

    gc.freeze()
    gc.set_threshold(YOUNG, MIDDLE, OLD)
    gc.callbacks.append(choose)


@contextmanager
def sweeping_the_young() -> Iterator[None]:
    """Python sweeps only when objects grow in number. Busy tables replace theirs, so the young would pile up."""
    stopped = Event()

    def sweep() -> None:
        while not stopped.wait(SWEEP_SECONDS):
            gc.collect(1)

    Thread(target=sweep, daemon=True).start()
    try:
        yield
    finally:
        stopped.set()
