"""The routes behind a seat's page. A cookie holds its token."""

import asyncio
import time
from functools import partial
from random import Random
from typing import Any

from msgspec import to_builtins
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from gonzo_table.kit import Picker, Refusal, replace, require
from gonzo_table.kit.files import FILE_BYTES
from gonzo_table.table import characters, story, views
from gonzo_table.table.rules.parsing import Envelope, read_json, read_move
from gonzo_table.table.story import recap
from gonzo_table.web import downloads, errors, sockets
from gonzo_table.web.api import routes as api
from gonzo_table.web.errors import JSON, Error, Failure
from gonzo_table.web.rendering.story import Passages, SinceYouWereAway, Told
from gonzo_table.web.routes import drawers
from gonzo_table.web.routes.live_page import LivePage, LiveStage
from gonzo_table.web.security import cookies, limits
from gonzo_table.web.site import site_of


async def show(request: Request, kind: type[LivePage] = LivePage) -> Response:
    try:
        page = await kind.open(request)
    except Refusal as refusal:
        if refusal.code != "unauthorized":
            raise
        # Somebody has shared the address of their own page, so offer its reader a seat.
        live = await site_of(request).find(request)
        return RedirectResponse(f"{site_of(request).base}/t/{live.code}", 303)
    response = HTMLResponse(page.render(page.whole()))
    cookies.keep(request, response, page.live.code, page.seat, page.token)
    return response


async def watch(socket: WebSocket, kind: type[LivePage] = LivePage) -> None:
    await socket.accept()
    try:
        page = await kind.open(socket)
    except Refusal as refusal:
        return await sockets.turn_away(socket, refusal)
    return await sockets.follow(socket, page.live, page.frame)


async def poll(request: Request, kind: type[LivePage] = LivePage) -> Response:
    page = await kind.open(request)
    page.live.polled_at = time.monotonic()
    return Response(status_code=204) if page.seen == page.live.history.seq else JSON(page.frame())


async def move(request: Request) -> Response:
    envelope = read_json(await limits.body(request), Envelope)
    page = await LivePage.open(request)
    try:
        return JSON(api.Committed(await api.play(page.site, page.live, page.token, envelope, typed=True)))
    except Refusal as refusal:
        return _refused(refusal)


async def character(request: Request) -> Response:
    page = await LivePage.open(request)
    if request.method != "POST":
        return downloads.character(page.live.history, page.seat)
    # JSON may take two bytes to write one of the file's.
    envelope = read_json(await limits.body(request, 2 * FILE_BYTES), Envelope)
    report = characters.check_for(page.live.game, page.site.tables.games, str(envelope.move.get("file", "")))
    try:
        require(report.move, "\n".join(report.errors), code="malformed")
        brought = replace(envelope, move=to_builtins(report.move))
        return JSON(api.Committed(await api.play(page.site, page.live, page.token, brought)))
    except Refusal as refusal:
        return _refused(Refusal(refusal.code, refusal.message, refusal.rule, "file"))


async def whole_story(request: Request) -> Response:
    page = await LivePage.open(request)
    return await api.tell(page.site, page.live, page.seat, request.path_params["format"])


async def since(request: Request) -> Response:
    page = await LivePage.open(request)
    missed = recap.since(page.live.history, request.path_params["seq"])
    return HTMLResponse(
        page.render(SinceYouWereAway(missed.moves, Told.each_of(missed.passages)) if missed.passages else None)
    )


async def ideas(request: Request) -> Response:
    draft = read_json(await limits.body(request), dict[str, Any])
    page = await LivePage.open(request)
    return JSON(views.ideas(page.live.history, page.seat, draft))


async def preview(request: Request) -> Response:
    draft = read_json(await limits.body(request), dict[str, Any])
    page = await LivePage.open(request)
    page.site.limits.spend("move", f"{page.live.code}/{page.seat}")
    present = page.live.game.pages.preview
    try:
        move = read_move(page.live.game, draft, typed=True)
        # A fight's estimate plays it out many times. The seed makes the same draft always show the same.
        parts = await asyncio.to_thread(present, page.viewer(), move, Picker(Random(0))) if present else None
    except Refusal as refusal:
        return _refused(refusal)
    return HTMLResponse(page.render(parts))


async def earlier(request: Request) -> Response:
    page = await LivePage.open(request)
    passages = story.before(page.live.history, request.path_params["seq"])
    return HTMLResponse(page.render(Passages.of(passages)))


async def delete(request: Request) -> Response:
    page = await LivePage.open(request)
    await page.site.tables.delete(page.live, page.seat)
    return RedirectResponse(f"{page.site.base}/", 303)


def _refused(refusal: Refusal) -> Response:
    """The page puts the message beside its field, so it need not name it."""
    return JSON(Failure(Error(refusal.code, refusal.message, refusal.rule, refusal.field)), errors.status(refusal))


SEAT = "/t/{code}/{seat:int}"
ROUTES = [
    Route(f"{SEAT}/moves", move, methods=["POST"]),
    Route(f"{SEAT}/poll", poll),
    Route(SEAT, show),
    Route(f"{SEAT}/ideas", ideas, methods=["POST"]),
    Route(f"{SEAT}/preview", preview, methods=["POST"]),
    Route(f"{SEAT}/before/{{seq:int}}", earlier),
    Route(f"{SEAT}/since/{{seq:int}}", since),
    Route(f"{SEAT}/story.{{format}}", whole_story),
    Route(f"{SEAT}/character", character, methods=["GET", "POST"]),
    Route(f"{SEAT}/drawers/{{name}}", drawers.drawer),
    Route(f"{SEAT}/reissue/{{target:int}}", drawers.reissue, methods=["POST"]),
    Route(f"{SEAT}/delete", delete, methods=["POST"]),
    WebSocketRoute(f"{SEAT}/live", watch),
    Route(f"{SEAT}/stage", partial(show, kind=LiveStage)),
    Route(f"{SEAT}/stage/poll", partial(poll, kind=LiveStage)),
    WebSocketRoute(f"{SEAT}/stage/live", partial(watch, kind=LiveStage)),
]
