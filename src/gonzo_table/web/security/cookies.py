"""What a device keeps: a cookie for each seat that it holds, one of its own, and one that says who is holding it."""

import re

from starlette.requests import HTTPConnection
from starlette.responses import Response

from gonzo_table.kit import Seat
from gonzo_table.table.model import keys
from gonzo_table.table.runtime.live_table import LiveTable
from gonzo_table.web.site import OPERATOR_COOKIE, site_of

NAME = re.compile(r"seat-([A-Z0-9]+)-(\d{1,9})")
KEEP_SECONDS = 365 * 24 * 3600
# Proxies refuse long headers, so the seats that were played longest ago make way.
MOST_SEATS = 40
DEVICE = "gonzo-device"
HOLDER = "gonzo-holder"
WAY_BACK = "gonzo-way-back"


def held(connection: HTTPConnection) -> dict[tuple[str, int], str]:
    """Tokens by table and seat, oldest first."""
    found = ((NAME.fullmatch(name), token) for name, token in connection.cookies.items())
    return {(match[1], int(match[2])): token for match, token in found if match}


async def working(connection: HTTPConnection) -> list[tuple[str, int, str]]:
    """The code, seat and token of each that still opens something."""
    return await opened_by(connection, [(code, token) for (code, _), token in held(connection).items()])


async def opened_by(connection: HTTPConnection, tokens: list[tuple[str, str]]) -> list[tuple[str, int, str]]:
    found = await site_of(connection).tables.directory.find(tokens[-MOST_SEATS:])
    return [(code, each.standing.seat, token) for (code, token), each in found.items()]


def tokens_at(connection: HTTPConnection, code: str) -> dict[int, str]:
    return {seat: token for (at, seat), token in held(connection).items() if at == code}


def people(live: LiveTable, tokens: dict[int, str]) -> list[Seat]:
    """The seats that these tokens still open, but for a TV's."""
    table = live.history.table
    opened = (seat for seat, token in tokens.items() if live.opens(token) == seat)
    return [table.seats[seat] for seat in opened if seat not in table.stages]


def keep(connection: HTTPConnection, response: Response, code: str, seat: int, token: str) -> None:
    seats = list(held(connection))
    for old in [each for each in seats if each != (code, seat)][: 1 - MOST_SEATS]:
        forget(connection, response, *old)
    if (code, seat) in seats[:-1]:
        # A cookie that is only set again keeps its place among the oldest.
        forget(connection, response, code, seat)
    _set(connection, response, f"seat-{code}-{seat}", token)


def forget(connection: HTTPConnection, response: Response, code: str, seat: int) -> None:
    _set(connection, response, f"seat-{code}-{seat}", "", 0)


def device(connection: HTTPConnection) -> str | None:
    """A secret that the tokens of a device's seats are made from, so that asking twice for a seat gets the same one."""
    return connection.cookies.get(DEVICE)


def successor(connection: HTTPConnection, token: str) -> str:
    """What a seat's token becomes when this device renews it, so that the answer to that can safely be lost."""
    return keys.derived(device(connection) or keys.new_token(), "renewed", token)


def greet(connection: HTTPConnection, response: Response) -> None:
    if not device(connection):
        _set(connection, response, DEVICE, keys.new_token())


def is_holder(connection: HTTPConnection, seat: int) -> bool:
    return connection.cookies.get(HOLDER) == str(seat)


def hand_to(connection: HTTPConnection, response: Response, code: str, seat: int | None) -> None:
    """Until the browser closes, a device that is shared at this table shows that seat's page and no other."""
    _set(connection, response, HOLDER, str(seat or ""), None if seat else 0, f"/t/{code}")


def keep_way_back(connection: HTTPConnection, response: Response, code: str, token: str) -> None:
    _set(connection, response, WAY_BACK, token, None, f"/t/{code}")


def keep_operator(connection: HTTPConnection, response: Response, key: str) -> None:
    _set(connection, response, OPERATOR_COOKIE, key)


def _set(
    connection: HTTPConnection,
    response: Response,
    name: str,
    value: str,
    seconds: int | None = KEEP_SECONDS,
    under: str = "",
) -> None:
    site = site_of(connection)
    secure = connection.url.scheme == "https" or site.options.public_url.lower().startswith("https")
    path = site.base + under or "/"
    response.set_cookie(name, value, seconds, path=path, secure=secure, httponly=True, samesite="lax")
