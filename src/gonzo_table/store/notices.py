"""Wake-ups between the servers on one PostgreSQL. A notice can be lost, so only the log is ever believed."""

import asyncio
import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

import msgspec
from sqlalchemy import Connection, Engine, func, select

log = logging.getLogger(__name__)

CHANNEL = "gonzo_table"
# PostgreSQL allows a payload 8,000 bytes.
AT_ONCE = 200
RETRY_SECONDS = 0.5


class Notice(NamedTuple):
    kind: Literal["grew", "gone", "watched", "wanted", "online", "looking"]
    code: str
    # Or the seat that is online, or looking.
    seq: int | None = None


def post(connection: Connection, notices: Sequence[Notice]) -> None:
    """They are sent if and when the transaction commits."""
    for start in range(0, len(notices), AT_ONCE):
        payload = msgspec.json.encode(notices[start : start + AT_ONCE]).decode()
        connection.execute(select(func.pg_notify(CHANNEL, payload)))


async def listen(engine: Engine, on_notice: Callable[[Notice], None], on_connect: Callable[[], None]) -> None:
    """For ever. Whatever was posted before each `on_connect` has been missed."""
    loop, stopped = asyncio.get_running_loop(), threading.Event()

    def pass_on(notices: list[Notice] | None) -> None:
        if stopped.is_set():
            return
        if notices is None:
            on_connect()
        for notice in notices or ():
            on_notice(notice)

    def relay() -> None:
        for notices in _heard(engine, stopped):
            loop.call_soon_threadsafe(pass_on, notices)

    try:
        # In a thread, since psycopg's own async connection refuses the event loop that Windows has.
        await asyncio.to_thread(relay)
    finally:
        stopped.set()


def _heard(engine: Engine, stopped: threading.Event) -> Iterator[list[Notice] | None]:
    """None stands for a new connection."""
    import psycopg

    _, address = engine.dialect.create_connect_args(engine.url)
    complained = False
    while not stopped.is_set():
        try:
            with psycopg.connect(**address, autocommit=True) as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                complained = False
                yield None
                while not stopped.is_set():
                    for message in connection.notifies(timeout=RETRY_SECONDS):
                        # A newer server may have more to say than this one understands.
                        with suppress(msgspec.DecodeError):
                            yield msgspec.json.decode(message.payload, type=list[Notice])
        except psycopg.Error as error:
            if not complained:
                log.warning("Lost touch with the database, and will keep trying: %s", str(error).partition("\n")[0])
            complained = True
            stopped.wait(RETRY_SECONDS)
