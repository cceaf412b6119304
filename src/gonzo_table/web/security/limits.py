"""How much, and how fast. The rates allow for a whole party behind one address."""

import asyncio
import math
import time
from typing import Literal

from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.exceptions import HTTPException
from starlette.requests import Request

from gonzo_table.kit import Refusal
from gonzo_table.table.model import keys

REQUEST_BYTES = 64 * 1024
# The router reads numbers out of a path, and Python refuses one of a few thousand digits.
PATH_LENGTH = 1000
# For a request's headers to arrive, or its body, or a socket's token.
PATIENCE_SECONDS = 10

Kind = Literal["guess", "table", "join", "move", "request", "story", "pack", "workshop", "push", "chat"]

RATES: dict[Kind, tuple[str, str]] = {
    "guess": ("30/minute", "Too many wrong codes or links from this address. Wait a minute."),
    "table": ("60/hour", "Too many new tables from this address. Try again within the hour."),
    "join": ("120/minute", "Too many people are joining from this address. Wait a minute."),
    "move": ("600/minute", "This seat is moving too fast. Wait a minute."),
    "request": ("2400/minute", "This seat is asking too often. Wait a minute."),
    "story": ("20/minute", "This seat has asked for the whole story too often. Wait a minute."),
    "pack": ("20/minute", "This seat has brought packs too often. Wait a minute."),
    "workshop": ("600/minute", "This address is asking too much of the workshop. Wait a minute."),
    "push": ("120/minute", "This address is changing its alerts too often. Wait a minute."),
    "chat": ("20/hour", "Too many chat addresses have been tried from here. Try again within the hour."),
}
ONCE = parse("1/minute")


class TooFast(Refusal):
    def __init__(self, message: str, seconds_to_wait: int) -> None:
        super().__init__(code="too_fast", message=message)
        self.seconds_to_wait = seconds_to_wait


class Limits:
    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._rates = {kind: parse(rate) for kind, (rate, _) in RATES.items()}

    def check(self, kind: Kind, who: str) -> None:
        if self._enabled and not self._limiter.test(self._rates[kind], kind, who):
            raise self._too_fast(kind, who)

    def spend(self, kind: Kind, who: str, once_for: str | None = None) -> None:
        if once_for is not None:
            # Checking first keeps a flood from filling the memory.
            self.check(kind, who)
            if not self._limiter.hit(ONCE, kind, who, keys.digest(once_for)):
                return
        if self._enabled and not self._limiter.hit(self._rates[kind], kind, who):
            raise self._too_fast(kind, who)

    def _too_fast(self, kind: Kind, who: str) -> TooFast:
        """The wait is in whole minutes, as the messages are."""
        left = self._limiter.get_window_stats(self._rates[kind], kind, who).reset_time - time.time()
        return TooFast(RATES[kind][1], 60 * max(1, math.ceil(left / 60)))


def too_large(most: int = REQUEST_BYTES) -> Refusal:
    size = f"{most // 1024} KB" if most % 1024**2 else f"{most // 1024**2} MB"
    return Refusal("too_large", f"That is over the limit of {size}.")


async def body(request: Request, most: int = REQUEST_BYTES) -> bytes:
    """Starlette's own limit answers in plain text, where clients are promised JSON."""
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large(most)
    received = bytearray()
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            async for chunk in request.stream():
                received += chunk
                if len(received) > most:
                    raise too_large(most)
    except TimeoutError:
        raise HTTPException(408) from None
    return bytes(received)
