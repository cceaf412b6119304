"""What every request needs: the tables, the limits, the templates and the address that people use."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from gonzo_table.game import Refusal
from gonzo_table.table.hall import Hall
from gonzo_table.table.room import Room
from gonzo_table.web.limits import Limits
from gonzo_table.web.render import Renderer

LOOPBACK = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class Options:
    public_url: str = ""
    # Where phones in the room find this machine, for a host whose own browser says "localhost".
    lan_url: str = ""
    rate_limit: bool = True
    more_templates: Sequence[Path] = ()


class Site:
    def __init__(self, hall: Hall, options: Options) -> None:
        self.hall = hall
        self.options = options
        self.public = urlsplit(options.public_url.rstrip("/"))
        self.base = self.public.path
        self.limits = Limits(options.rate_limit)
        self.renderer = Renderer(hall.games, self.base, options.more_templates)

    def link(self, connection: HTTPConnection, path: str) -> str:
        """An address that will work on somebody else's phone."""
        if self.public.netloc:
            return f"{self.public.geturl()}{path}"
        url = connection.url
        if self.options.lan_url and url.hostname in LOOPBACK:
            return f"{self.options.lan_url}{path}"
        return f"{url.scheme.replace('ws', 'http')}://{url.netloc}{path}"

    async def find(self, connection: HTTPConnection, code: str | None = None) -> Room:
        """The table that a stranger names. An address that has guessed too often is told nothing, right or wrong."""
        self.limits.check("guess", address(connection))
        try:
            return await self.hall.open(connection.path_params["code"] if code is None else code)
        except Refusal as refusal:
            if refusal.code == "no_such_table":
                self.limits.spend("guess", address(connection))
            raise

    async def admit(self, connection: HTTPConnection, token: str, code: str | None = None) -> tuple[Room, int]:
        """The seat that a token opens, which works however much its neighbours have been guessing."""
        try:
            room = await self.hall.open(code or connection.path_params["code"])
            return room, room.seat_of(token)
        except Refusal as refusal:
            if refusal.code in ("no_such_table", "unauthorized"):
                self.limits.spend("guess", address(connection))
            raise


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""
