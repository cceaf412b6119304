"""The routes behind a seat's page. A cookie holds its token."""

import time
from functools import partial
from random import Random
from typing import Any
from urllib.parse import quote

from msgspec import to_builtins
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from gonzo_table.kit import Picker, Refusal, replace, require
from gonzo_table.kit.files import FILE_BYTES, PACK
from gonzo_table.table import characters, story, views
from gonzo_table.table.rules.parsing import Envelope, read_json, read_move
from gonzo_table.table.runtime.live_table import Lapsed
from gonzo_table.table.runtime.pacing import aside
from gonzo_table.web import downloads, sockets
from gonzo_table.web.api import routes as api
from gonzo_table.web.errors import JSON
from gonzo_table.web.rendering.story import Passages, SinceYouWereAway
from gonzo_table.web.routes import drawers
from gonzo_table.web.routes.forms import refused
from gonzo_table.web.routes.live_page import LiveCover, LivePage, LiveStage
from gonzo_table.web.security import cookies, limits
from gonzo_table.web.site import site_of


async def show(request: Request, kind: type[LivePage] = LivePage) -> Response:
    site = site_of(request)
    try:
        page = await kind.open(request)
    except Refusal as refusal:
        if refusal.code == "no_such_table" and cookies.tokens_at(request, request.path_params["code"]):
            raise Refusal(refusal.code, "This table is not here any more. Its host may have deleted it.") from None
        if refusal.code != "unauthorized":
            raise
        # Either this seat is gone, or somebody has shared the address of their own page. Offer its reader another.
        code = request.path_params["code"] if isinstance(refusal, Lapsed) else (await site.find(request)).code
        return RedirectResponse(f"{site.base}/t/{code}{'?another' if isinstance(refusal, Lapsed) else ''}", 303)
    if kind is LivePage and (instead := elsewhere(request, page)):
        return instead
    response = HTMLResponse(page.render(page.whole()))
    cookies.keep(request, response, page.live.code, page.seat, page.token)
    if kind is LiveCover:
        cookies.hand_to(request, response, page.live.code, None)
    return response


def elsewhere(request: Request, page: LivePage) -> Response | None:
    """Where a device goes that should not be shown this seat's own page."""
    if page.seat in page.live.history.table.stages:
        return RedirectResponse(f"{page.address}/stage", 303)
    if page.others_here() and not cookies.is_holder(request, page.seat):
        return RedirectResponse(f"{page.address}/cover", 303)
    return None


async def uncover(request: Request) -> Response:
    code, seat = request.path_params["code"], request.path_params["seat"]
    response = RedirectResponse(f"{site_of(request).base}/t/{quote(code)}/{seat}", 303)
    cookies.hand_to(request, response, quote(code), seat)
    return response


async def watch(socket: WebSocket, kind: type[LivePage] = LivePage) -> None:
    await socket.accept()
    try:
        page = await kind.open(socket)
    except Refusal as refusal:
        return await sockets.turn_away(socket, refusal)
    page.site.renderer.get_ready(page.live.game)
    here = [page.seat, *(seat.id for seat in page.others_here())]
    return await sockets.follow(socket, page, here)


async def poll(request: Request, kind: type[LivePage] = LivePage) -> Response:
    page = await kind.open(request)
    page.live.polled_at = time.monotonic()
    known = page.seen, request.query_params.get("offline", "")
    return Response(status_code=204) if known == page.version() else JSON(page.update())


async def move(request: Request) -> Response:
    envelope = read_json(await limits.body(request), Envelope)
    page = await LivePage.open(request)
    try:
        return JSON(api.Committed(await page.play(envelope)))
    except Refusal as refusal:
        return refused(refusal)


async def character(request: Request) -> Response:
    page = await LivePage.open(request)
    if request.method != "POST":
        return downloads.character(page.live.history, page.seat)
    # JSON may take two bytes to write one of the file's.
    envelope = read_json(await limits.body(request, 2 * FILE_BYTES), Envelope)
    report = await aside(
        characters.check_for, page.live.game, page.site.tables.games, str(envelope.move.get("file", ""))
    )
    try:
        require(report.move, "\n".join(report.errors), code="malformed")
        brought = replace(envelope, move=to_builtins(report.move))
        return JSON(api.Committed(await api.play(page.site, page.live, page.token, brought)))
    except Refusal as refusal:
        return refused(Refusal(refusal.code, refusal.message, refusal.rule, "file"))


async def pack(request: Request) -> Response:
    page = await LivePage.open(request)
    try:
        # JSON may take two bytes to write one of the file's.
        move = read_json(await limits.body(request, 2 * PACK.bytes), Envelope).move
    except Refusal as refusal:
        too_large = limits.too_large(PACK.bytes) if refusal.code == "too_large" else refusal
        return refused(Refusal(too_large.code, too_large.message, field="file"))
    try:
        if shelved := page.site.options.shelf.get(page.live.game.id, {}).get(str(move.get("shelved"))):
            return JSON(api.Committed(await page.live.bring_pack(page.token, shelved)))
        return JSON(api.Committed(await api.bring(page.site, page.live, page.token, str(move.get("file", "")))))
    except Refusal as refusal:
        return refused(Refusal(refusal.code, refusal.message, refusal.rule, "file"))


async def whole_story(request: Request) -> Response:
    page = await LivePage.open(request)
    return await api.tell(page.site, page.live, page.seat, request.path_params["format"])


async def comic(request: Request) -> Response:
    page = await LivePage.open(request)
    return await api.draw(request, page.live, page.seat)


async def own_comic(request: Request) -> Response:
    """Where the stage's last QR code leads. A device with no seat is offered one."""
    site = site_of(request)
    live = await site.find(request)
    seat = next(filter(None, map(live.opens, cookies.tokens_at(request, live.code).values())), None)
    return RedirectResponse(f"{site.base}/t/{live.code}{f'/{seat}/comic.html' if seat else ''}", 303)


async def muse(request: Request) -> Response:
    draft = read_json(await limits.body(request), dict[str, Any])
    page = await LivePage.open(request)
    page.live.muse(page.seat, views.musing(page.live.history, page.seat, draft))
    return Response(status_code=204)


async def since(request: Request) -> Response:
    page = await LivePage.open(request)
    return HTMLResponse(page.render(SinceYouWereAway.of(page.live.history, page.seat, request.path_params["seq"])))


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
        parts = await aside(present, page.viewer(), move, Picker(Random(0))) if present else None
    except Refusal as refusal:
        return refused(refusal)
    return HTMLResponse(page.render(parts))


async def earlier(request: Request) -> Response:
    page = await LivePage.open(request)
    passages = story.before(page.live.history, request.path_params["seq"])
    return HTMLResponse(page.render(Passages.of(page.live.history, passages)))


async def delete(request: Request) -> Response:
    response = RedirectResponse(f"{site_of(request).base}/", 303)
    try:
        page = await LivePage.open(request)
        await page.site.tables.delete(page.live, page.token)
    except Refusal as refusal:
        # A second tap finds it gone already.
        if refusal.code != "no_such_table":
            raise
        return response
    for seat in cookies.tokens_at(request, page.live.code):
        cookies.forget(request, response, page.live.code, seat)
    return response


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
    Route(f"{SEAT}/comic.html", comic),
    Route("/t/{code}/comic", own_comic),
    Route(f"{SEAT}/musing", muse, methods=["POST"]),
    Route(f"{SEAT}/character", character, methods=["GET", "POST"]),
    Route(f"{SEAT}/pack", pack, methods=["POST"]),
    Route(f"{SEAT}/drawers/{{name}}", drawers.drawer),
    Route(f"{SEAT}/veil/{{seq:int}}", drawers.veil),
    Route(f"{SEAT}/reissue/{{target:int}}", drawers.reissue, methods=["POST"]),
    Route(f"{SEAT}/way-back", drawers.way_back, methods=["POST"]),
    Route(f"{SEAT}/delete", delete, methods=["POST"]),
    Route(f"{SEAT}/stage", partial(show, kind=LiveStage)),
    Route(f"{SEAT}/stage/poll", partial(poll, kind=LiveStage)),
    Route(f"{SEAT}/cover", partial(show, kind=LiveCover)),
    Route(f"{SEAT}/cover", uncover, methods=["POST"]),
    Route(f"{SEAT}/cover/poll", partial(poll, kind=LiveCover)),
]
SOCKETS = [
    WebSocketRoute(f"{SEAT}/live", watch),
    WebSocketRoute(f"{SEAT}/stage/live", partial(watch, kind=LiveStage)),
    WebSocketRoute(f"{SEAT}/cover/live", partial(watch, kind=LiveCover)),
]
