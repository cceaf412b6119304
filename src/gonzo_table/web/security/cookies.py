"""The seats that one device holds: a cookie each, so a phone can be passed round."""

import re

from starlette.requests import HTTPConnection
from starlette.responses import Response

from gonzo_table.kit import Refusal
from gonzo_table.table.runtime.live_table import LiveTable
from gonzo_table.web.site import site_of

NAME = re.compile(r"seat-([A-Z0-9]+)-(\d{1,9})")
KEEP_SECONDS = 365 * 24 * 3600
# Proxies refuse long headers, so the seats that were played longest ago make way.
MOST_SEATS = 40


def held(connection: HTTPConnection) -> dict[tuple[str, int], str]:
    """Tokens by table and seat, oldest first."""
    found = ((NAME.fullmatch(name), token) for name, token in connection.cookies.items())
    return {(match[1], int(match[2])): token for match, token in found if match}


def seats_at(connection: HTTPConnection, live: LiveTable) -> list[int]:
    seats = []
    for (code, _), token in held(connection).items():
        if code == live.code:
            try:
                seats.append(live.seat_of(token))
            except Refusal:
                continue
    return seats


def keep(connection: HTTPConnection, response: Response, code: str, seat: int, token: str) -> None:
    site = site_of(connection)
    for old in [each for each in held(connection) if each != (code, seat)][: 1 - MOST_SEATS]:
        forget(connection, response, *old)
    secure = connection.url.scheme == "https" or site.public.scheme == "https"
    response.set_cookie(
        f"seat-{code}-{seat}", token, KEEP_SECONDS, path=site.base or "/", secure=secure, httponly=True, samesite="lax"
    )


def forget(connection: HTTPConnection, response: Response, code: str, seat: int) -> None:
    response.delete_cookie(f"seat-{code}-{seat}", path=site_of(connection).base or "/")
