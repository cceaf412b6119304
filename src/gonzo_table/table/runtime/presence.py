"""Which seats have somebody online, and looking. Nothing of this is stored, and no rule depends on it."""

import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf

from gonzo_table.table.model.state import Table

# Long enough to reload a page or to change networks.
GRACE_SECONDS = 10


@dataclass(eq=False)
class Visit:
    """An open socket. A page that is out of sight is online, but nobody is looking at it."""

    seats: Collection[int]
    looking: bool


class Presence:
    def __init__(self) -> None:
        # As of the last `review`.
        self.offline: frozenset[int] = frozenset()
        self._opened_at = time.monotonic()
        self._heard_at: dict[int, float] = {}
        self._heard_elsewhere_at: dict[int, float] = {}
        self._looked_at: dict[int, float] = {}
        self._looked_elsewhere_at: dict[int, float] = {}
        self._visits: set[Visit] = set()

    def hear(self, seat: int, looking: bool = True) -> None:
        self._heard_at[seat] = time.monotonic()
        if looking:
            self._looked_at[seat] = time.monotonic()

    def hear_elsewhere(self, seat: int, looking: bool = False) -> None:
        self._heard_elsewhere_at[seat] = time.monotonic()
        if looking:
            self._looked_elsewhere_at[seat] = time.monotonic()

    @contextmanager
    def connected(self, seats: Collection[int], looking: bool = True) -> Iterator[Visit]:
        self._visits.add(visit := Visit(seats, looking))
        try:
            yield visit
        finally:
            self._visits.remove(visit)
            self.look_away(visit)

    def look_away(self, visit: Visit) -> None:
        for seat in visit.seats:
            self.hear(seat, visit.looking)
        visit.looking = False

    def here(self, now: float) -> set[int]:
        """The seats that are online at this server."""
        return {seat for visit in self._visits for seat in visit.seats} | _lately(self._heard_at, now)

    def looking_here(self, now: float) -> set[int]:
        return self._in_sight() | _lately(self._looked_at, now)

    def _in_sight(self) -> set[int]:
        return {seat for visit in self._visits if visit.looking for seat in visit.seats}

    def until_unseen_for(self, seat: int, seconds: float, shared: bool) -> float:
        """How much longer it will be, at the least, until nobody has looked from that seat for so long."""
        now = time.monotonic()
        looked_at = now if seat in self._in_sight() else self._looked_at.get(seat, -inf)
        # After a start, pages need time to reconnect. Other servers tell only now and then.
        unsure = self._opened_at + (GRACE_SECONDS if shared else min(seconds, GRACE_SECONDS))
        elsewhere = self._looked_elsewhere_at.get(seat, -inf) + max(seconds, GRACE_SECONDS)
        return max(looked_at + seconds, unsure, elsewhere) - now

    def review(self, table: Table, now: float) -> bool:
        """Whether anybody has gone offline or come back."""
        silent = {seat.id for seat in table.seats.values() if not seat.bot and not seat.away} - self.here(now)
        elsewhere = self._heard_elsewhere_at
        offline = frozenset(seat for seat in silent if now - elsewhere.get(seat, self._opened_at) >= GRACE_SECONDS)
        changed, self.offline = offline != self.offline, offline
        return changed


def _lately(times: dict[int, float], now: float) -> set[int]:
    return {seat for seat, at in times.items() if now - at < GRACE_SECONDS}
