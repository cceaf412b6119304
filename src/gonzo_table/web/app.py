"""The whole site as one ASGI application."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from gonzo_table.kit import Refusal
from gonzo_table.table.runtime.live_table import fetch
from gonzo_table.table.runtime.live_tables import LiveTables
from gonzo_table.web import errors, sockets
from gonzo_table.web.api import openapi
from gonzo_table.web.api import routes as api
from gonzo_table.web.rendering import assets
from gonzo_table.web.routes import alerts, home_screen, joining, paper, reference, seat, workshop
from gonzo_table.web.security.compression import LEVEL, CompressPages
from gonzo_table.web.security.guards import Guard
from gonzo_table.web.security.tunnel import Tunnelled
from gonzo_table.web.site import Options, Site, site_of

# How long a server waits to list its tables before it starts without. Only an upgrade leaves more to do than this.
REBUILD_SECONDS = 3
# Python asks the system, and Windows' registry often has a script down as plain text, which no browser will run.
MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".webmanifest": "application/manifest+json",
}


def create_app(tables: LiveTables, options: Options) -> Starlette:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        async with tables.running(), site.reminders.running():
            heartbeat = asyncio.create_task(sockets.send_heartbeats(tables.in_memory))
            rebuilding = asyncio.create_task(tables.rebuild_directory())
            await asyncio.wait([rebuilding], timeout=REBUILD_SECONDS)
            yield
            rebuilding.cancel()
            heartbeat.cancel()

    for ending, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, ending)
    site, squeezed = Site(tables, options), [Middleware(GZipMiddleware, compresslevel=LEVEL)]
    looks = {id: assets.folder(game, "static") for id, game in tables.games.items()}
    tunnel = [Middleware(Tunnelled, port=options.sharing.port)] if options.sharing else []
    app = Starlette(
        routes=[
            Mount("/api/v1", routes=[*api.ROUTES, Route("/openapi.json", openapi.describe)]),
            *seat.ROUTES,
            *joining.ROUTES,
            *alerts.ROUTES,
            *home_screen.ROUTES,
            *reference.ROUTES,
            *paper.ROUTES,
            *workshop.ROUTES,
            Route("/healthz", health),
            *(
                Mount(f"/static/{id}", StaticFiles(directory=own), middleware=squeezed)
                for id, own in looks.items()
                if own.is_dir()
            ),
            Mount("/static", StaticFiles(directory=assets.STATIC), middleware=squeezed),
            Mount("/fonts", StaticFiles(packages=[*assets.FONTS]), middleware=squeezed),
        ],
        middleware=[
            *tunnel,
            Middleware(Guard, site=site),
            Middleware(sockets.Sockets, routes=[*api.SOCKETS, *seat.SOCKETS]),
            Middleware(CompressPages),
        ],
        exception_handlers=dict.fromkeys((Refusal, HTTPException, ClientDisconnect, Exception), errors.respond),
        lifespan=lifespan,
    )
    app.state.site = site
    return app


async def health(request: Request) -> Response:
    await fetch(site_of(request).tables.store.game_at, "")
    return errors.JSON({"ok": True})
