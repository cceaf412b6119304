"""What every request needs: the tables, the limits, the templates and the address that people use."""

import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from hmac import compare_digest
from ipaddress import IPv6Address, IPv6Network
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from gonzo_table.alerts.addresses import LOOPBACK
from gonzo_table.alerts.reminders import Reminders
from gonzo_table.kit import AnyGame, Refusal
from gonzo_table.kit.packs.layout import Document
from gonzo_table.table.runtime.live_table import Lapsed, LiveTable
from gonzo_table.table.runtime.live_tables import LiveTables
from gonzo_table.web.rendering.renderer import Renderer
from gonzo_table.web.security.limits import Limits

# What a page says, in a query or on its socket, when its tab is hidden.
OUT_OF_SIGHT = "hidden"
OPERATOR_COOKIE = "gonzo-operator"
ONLY_THE_OPERATOR = "Only whoever is sharing this server can start a table, with the link that it printed for them."


@dataclass(frozen=True)
class Sharing:
    """For a server behind a tunnel."""

    # Only the tunnel is told of it.
    port: int
    # It is in the link that the operator is given.
    key: str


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
    sharing: Sharing | None = None
    # Where alerts may go, besides the known services.
    allowed_hosts: tuple[str, ...] = ()
    alert_after: int = 60


class Site:
    def __init__(self, tables: LiveTables, options: Options) -> None:
        self.tables = tables
        self.options = options
        self.public = urlsplit(options.public_url.rstrip("/"))
        self.base = self.public.path
        self.limits = Limits(options.rate_limit)
        self.renderer = Renderer(tables.games, self.base)
        self.reminders = Reminders(tables, options.allowed_hosts, options.alert_after, lambda: self.public.geturl())
        # When a tunnel last gave it an address.
        self.moved_at = 0

    def move_to(self, url: str) -> None:
        self.public, self.moved_at = urlsplit(url), int(time.time())

    def link(self, connection: HTTPConnection, path: str) -> str:
        """An address that will work on somebody else's phone."""
        if self.public.netloc:
            return f"{self.public.geturl()}{path}"
        if self.options.lan_url and connection.url.hostname in LOOPBACK:
            return f"{self.options.lan_url}{path}"
        return f"{self.as_reached(connection)}{path}"

    def as_reached(self, connection: HTTPConnection) -> str:
        """The address at which this device keeps its seats."""
        return f"{connection.url.scheme.replace('ws', 'http')}://{connection.url.netloc}{self.base}"

    def is_operator(self, connection: HTTPConnection, key: str = "") -> bool:
        sharing, key = self.options.sharing, key or connection.cookies.get(OPERATOR_COOKIE, "")
        return sharing is not None and compare_digest(key.encode(), sharing.key.encode())

    def needs_key(self, connection: HTTPConnection) -> bool:
        """To make a table."""
        if not self.options.sharing:
            return bool(self.options.table_key)
        # The API takes no cookies.
        by_cookie = self.is_operator(connection) and not connection.scope["path"].startswith("/api/")
        at_the_keyboard = connection.scope["server"][1] != self.options.sharing.port and address(connection) in LOOPBACK
        return not (by_cookie or (at_the_keyboard and connection.url.hostname in LOOPBACK))

    def allow_table(self, connection: HTTPConnection, key: str) -> None:
        if self.needs_key(connection):
            self.limits.check("guess", address(connection))
            good = [self.options.table_key, self.options.sharing.key if self.options.sharing else ""]
            if not any(each and compare_digest(key.strip().encode(), each.encode()) for each in good):
                self.limits.spend("guess", address(connection))
                if not self.options.table_key:
                    raise Refusal("unauthorized", ONLY_THE_OPERATOR)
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
        live.presence.hear(seat, is_in_sight(connection))
        self.limits.spend("request", f"{live.code}/{seat}")
        return live, seat


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def is_in_sight(connection: HTTPConnection) -> bool:
    """A seat's TV may be left on in an empty room."""
    on_stage = connection.scope["path"].endswith(("/stage/live", "/stage/poll"))
    return not on_stage and OUT_OF_SIGHT not in connection.query_params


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
