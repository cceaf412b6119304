"""What every request needs: the tables, the limits, the templates and the address that people use."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from hmac import compare_digest
from ipaddress import IPv6Address, IPv6Network
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from gonzo_table.kit import AnyGame, Refusal
from gonzo_table.kit.packs.layout import Document
from gonzo_table.table.runtime.live_table import Lapsed, LiveTable
from gonzo_table.table.runtime.live_tables import LiveTables
from gonzo_table.web.rendering.renderer import Renderer
from gonzo_table.web.security.limits import Limits

LOOPBACK = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class Options:
    public_url: str = ""
    # Where phones in the room find this machine, for a host whose own browser says "localhost".
    lan_url: str = ""
    # All of this machine's own addresses. On a campus, the Wi-Fi's may be a public one.
    addresses: tuple[str, ...] = ()
    rate_limit: bool = True
    table_key: str = ""
    # The packs that the operator offers, finished, by game and name.
    shelf: Mapping[str, Mapping[str, Document]] = field(default_factory=dict)


class Site:
    def __init__(self, tables: LiveTables, options: Options) -> None:
        self.tables = tables
        self.options = options
        self.public = urlsplit(options.public_url.rstrip("/"))
        self.base = self.public.path
        self.limits = Limits(options.rate_limit)
        self.renderer = Renderer(tables.games, self.base)

    def link(self, connection: HTTPConnection, path: str) -> str:
        """An address that will work on somebody else's phone."""
        if self.public.netloc:
            return f"{self.public.geturl()}{path}"
        url = connection.url
        if self.options.lan_url and url.hostname in LOOPBACK:
            return f"{self.options.lan_url}{path}"
        return f"{url.scheme.replace('ws', 'http')}://{url.netloc}{path}"

    def allow_table(self, connection: HTTPConnection, key: str) -> None:
        if self.options.table_key:
            self.limits.check("guess", address(connection))
            if not compare_digest(key.strip().encode(), self.options.table_key.encode()):
                self.limits.spend("guess", address(connection))
                raise Refusal("unauthorized", "Making a table here takes the server’s key.", field="key")
        self.limits.spend("table", address(connection))

    async def find(self, connection: HTTPConnection, code: str | None = None) -> LiveTable:
        """The table that a stranger names. An address that has guessed too often is told nothing, right or wrong."""
        self.limits.check("guess", address(connection))
        try:
            return await self.tables.open(connection.path_params["code"] if code is None else code)
        except Refusal as refusal:
            if refusal.code == "no_such_table":
                self.limits.spend("guess", address(connection))
            raise

    async def admit(
        self, connection: HTTPConnection, token: str, code: str | None = None, *, kept: bool = False
    ) -> tuple[LiveTable, int]:
        """The seat that a token opens, which works however much its neighbours have been guessing.

        Every open page asks again with what is `kept` in its address and cookie, so that counts as one guess.
        """
        code, who = code or connection.path_params["code"], address(connection)
        try:
            live = await self.tables.open(code)
            seat = live.seat_of(token)
        except Lapsed:
            raise
        except Refusal as refusal:
            if refusal.code == "unauthorized" and not token:
                # No guess at all: a host may share their own page's address with a whole room.
                self.limits.check("guess", who)
            elif refusal.code in ("no_such_table", "unauthorized"):
                guess = code if refusal.code == "no_such_table" else f"{code}/{token}"
                self.limits.spend("guess", who, once_for=guess if kept else None)
            raise
        live.presence.hear(seat)
        self.limits.spend("request", f"{live.code}/{seat}")
        return live, seat


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def game_of(connection: HTTPConnection) -> AnyGame:
    if game := site_of(connection).tables.games.get(connection.path_params["game"]):
        return game
    raise HTTPException(404)


def address(connection: HTTPConnection) -> str:
    """Whom a rate limit counts against. With IPv6, one household has a whole /64 to pick from."""
    host = connection.client.host if connection.client else ""
    with suppress(ValueError):
        if ":" in host and not IPv6Address(host).ipv4_mapped:
            return str(IPv6Network((host, 64), strict=False))
    return host
