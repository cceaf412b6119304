"""Checks on every request before it is routed, and the headers on every answer."""

import ipaddress
import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gonzo_table.kit import Refusal, require
from gonzo_table.web import errors
from gonzo_table.web.rendering import assets
from gonzo_table.web.security.limits import PATH_LENGTH
from gonzo_table.web.site import Site

# Endings that no public DNS answers for, so no stranger can point one at this machine.
LOCAL_ENDINGS = (".localhost", ".local", ".lan", ".internal", ".home.arpa", ".test")

POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    b"connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
HEADERS = {
    b"content-security-policy": POLICY,
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
}
FILES = ("/static/", "/fonts/")
VERSION = re.compile(r"/v/\w+(?=/static/|/fonts/)")
# A file of this server's own version never changes, and any other may be kept if it is checked. The rest is private.
CACHE_FOR_EVER = (b"cache-control", b"max-age=31536000, immutable")
CACHE_FILE, CACHE_NOTHING = (b"cache-control", b"no-cache"), (b"cache-control", b"no-store")


class Guard:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self.app = app
        self.site = site
        folders = (assets.STATIC, *(assets.folder(game, "static") for game in site.tables.games.values()))
        self.versions = set(map(assets.version, folders))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        # A proxy may pass on the sub-path or strip it.
        base = scope["root_path"] = self.site.base
        path = scope["path"].removeprefix(base) if f"{scope['path']}/".startswith(f"{base}/") else scope["path"]
        # A page that was opened before an upgrade still gets its files.
        version = found[0] if (found := VERSION.match(path)) else ""
        path = path.removeprefix(version)
        scope["path"] = base + (path or "/")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                cache = CACHE_FILE if path.startswith(FILES) else CACHE_NOTHING
                if version in self.versions and message["status"] in (200, 304):
                    cache = CACHE_FOR_EVER
                own = message.get("headers", ())
                named = {name for name, _ in own}
                message["headers"] = [*own, *(each for each in (*HEADERS.items(), cache) if each[0] not in named)]
            await send(message)

        try:
            self._check(scope, path)
        except Refusal as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            response = await errors.respond(Request(scope), refusal)
            return await response(scope, receive, send_with_headers)
        return await self.app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _check(self, scope: Scope, path: str) -> None:
        require(len(path) <= PATH_LENGTH, f"That address is over {PATH_LENGTH:,} characters long.", code="long_address")
        headers, public = Headers(scope=scope), self.site.public
        host = headers.get("host", "")
        unknown = "This server does not go by that name. Start it with --public-url to give it one."
        names = (public.hostname, *self.site.options.addresses)
        # The page that says so needs its styles.
        require(path == "/healthz" or path.startswith(FILES) or _known(host, names), unknown, code="wrong_host")
        # The API takes no cookies, so a foreign page gains nothing there.
        if scope.get("method") not in ("GET", "HEAD") and not path.startswith("/api/") and "origin" in headers:
            ours = (f"http://{host}", f"https://{host}", f"{public.scheme}://{public.netloc}".lower())
            require(headers["origin"] in ours, "That came from another site’s page.", code="forbidden")


def _known(host: str, names: tuple[str | None, ...]) -> bool:
    try:
        name = urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return False
    try:
        return name in names or not ipaddress.ip_address(name).is_global
    except ValueError:
        return bool(name) and ("." not in name or name.endswith(LOCAL_ENDINGS))
