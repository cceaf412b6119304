"""Wake-ups between the servers on one PostgreSQL. A notice can be lost, so only the log is ever believed."""

import asyncio
import logging
from collections.abc import Callable, Sequence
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
    kind: Literal["grew", "gone", "watched"]
    code: str
    seq: int | None = None


def post(connection: Connection, notices: Sequence[Notice]) -> None:
    """They are sent if and when the transaction commits."""
    for start in range(0, len(notices), AT_ONCE):
        payload = msgspec.json.encode(notices[start : start + AT_ONCE]).decode()
        connection.execute(select(func.pg_notify(CHANNEL, payload)))


async def listen(engine: Engine, on_notice: Callable[[Notice], None], on_connect: Callable[[], None]) -> None:
    """For ever. Whatever was posted before each `on_connect` has been missed."""
    import psycopg

    _, address = engine.dialect.create_connect_args(engine.url)
    complained = False
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(**address, autocommit=True) as connection:
                await connection.execute(f"LISTEN {CHANNEL}")
                complained = False
                on_connect()
                async for message in connection.notifies():
                    # A newer server may have more to say than this one understands.
                    with suppress(msgspec.DecodeError):
                        for notice in msgspec.json.decode(message.payload, type=list[Notice]):
                            on_notice(notice)
        except psycopg.Error as error:
            if not complained:
                log.warning("Lost touch with the database, and will keep trying: %s", str(error).partition("\n")[0])
            complained = True
            await asyncio.sleep(RETRY_SECONDS)
