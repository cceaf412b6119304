"""One call to a service, and what its answer means."""

from __future__ import annotations

import asyncio
import time
from collections import defaultdict
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    import httpx

PATIENCE_SECONDS = 8
# For each host, so that one that hangs holds up no other.
CALLS_AT_ONCE = 4
GONE, TOO_FAST = (404, 410), 429


class Outcome(NamedTuple):
    """Only what is sure not to have arrived is worth trying `later`."""

    kind: Literal["sent", "later", "gone", "failed"]
    # It never quotes the address, or the answer's body.
    cause: str = ""
    retry_after: float = 0


class Courier:
    def __init__(self) -> None:
        self._client: httpx.AsyncClient | None = None
        self._opening = asyncio.Lock()
        self._lanes: dict[bytes, asyncio.Semaphore] = defaultdict(partial(asyncio.Semaphore, CALLS_AT_ONCE))

    async def open(self) -> httpx.AsyncClient:
        import httpx

        async with self._opening:
            # Loading the certificates takes a while, and most servers never need them.
            self._client = self._client or await asyncio.to_thread(httpx.AsyncClient, follow_redirects=False)
        return self._client

    async def send(self, request: httpx.Request) -> Outcome:
        import httpx

        client = await self.open()
        request.headers["User-Agent"] = "GonzoTable"
        request.extensions["timeout"] = httpx.Timeout(None, connect=PATIENCE_SECONDS / 2).as_dict()
        try:
            async with self._lanes[request.url.netloc], asyncio.timeout(PATIENCE_SECONDS):
                answer = await client.send(request, stream=True)
                await answer.aclose()
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError):
            return Outcome("later", "could not be reached, or its certificate is not trusted")
        except (httpx.HTTPError, TimeoutError):
            return Outcome("failed", "gave no answer")
        return _meaning(answer)

    async def close(self) -> None:
        if self._client:
            await self._client.aclose()


def _meaning(answer: httpx.Response) -> Outcome:
    from httpx import codes

    status = answer.status_code
    cause = f"answered {status} {codes.get_reason_phrase(status)}".strip()
    if answer.is_success:
        return Outcome("sent")
    if status == TOO_FAST or answer.is_server_error:
        return Outcome("later", cause, _seconds(answer.headers.get("retry-after", "")))
    return Outcome("gone" if status in GONE else "failed", cause)


def _seconds(retry_after: str) -> float:
    """It is a number of them, or a date."""
    if retry_after.replace(".", "", 1).isdecimal():
        return float(retry_after)
    with suppress(ValueError, OverflowError):
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    return 0
