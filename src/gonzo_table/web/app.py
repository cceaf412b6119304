"""The whole site as one ASGI application."""

import asyncio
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

from gonzo_table.game import Refusal
from gonzo_table.table.hall import Hall
from gonzo_table.table.room import fetch
from gonzo_table.web import api, doorway, errors, live, openapi, paper, reading_room, seat
from gonzo_table.web.guards import Guard
from gonzo_table.web.render import FONTS, STATIC
from gonzo_table.web.site import Options, Site, site_of


def create_app(hall: Hall, options: Options) -> Starlette:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        async with hall.running():
            heartbeat = asyncio.create_task(live.beat_for_ever(hall.rooms))
            yield
            heartbeat.cancel()

    site, squeezed = Site(hall, options), [Middleware(GZipMiddleware, compresslevel=6)]
    app = Starlette(
        routes=[
            Mount("/api/v1", routes=[*api.ROUTES, Route("/openapi.json", openapi.describe)]),
            *seat.ROUTES,
            *doorway.ROUTES,
            *reading_room.ROUTES,
            *paper.ROUTES,
            Route("/healthz", health),
            Mount("/static", StaticFiles(directory=STATIC), middleware=squeezed),
            Mount("/fonts", StaticFiles(packages=[*FONTS]), middleware=squeezed),
        ],
        middleware=[Middleware(Guard, site=site)],
        exception_handlers=dict.fromkeys((Refusal, HTTPException, ClientDisconnect, Exception), errors.respond),
        lifespan=lifespan,
    )
    app.state.site = site
    return app


async def health(request: Request) -> Response:
    await fetch(site_of(request).hall.store.game_at, "")
    return errors.JSON({"ok": True})
