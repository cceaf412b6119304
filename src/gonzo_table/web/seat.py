"""The routes behind a seat's page. A cookie holds its token."""

import time
from functools import partial
from typing import Any

from msgspec import to_builtins
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from gonzo_table.game import Refusal, replace, require
from gonzo_table.game.files import FILE_BYTES
from gonzo_table.table import characters, outlook, recap, story
from gonzo_table.table.reading import Envelope, read_json, read_move
from gonzo_table.web import api, cookies, downloads, drawers, errors, limits, live
from gonzo_table.web.errors import JSON, Error, Failure
from gonzo_table.web.screen import Screen, Stage
from gonzo_table.web.site import site_of


async def page(request: Request, kind: type[Screen] = Screen) -> Response:
    try:
        screen = await kind.open(request)
    except Refusal as refusal:
        if refusal.code != "unauthorized":
            raise
        # Somebody has shared the address of their own page, so offer its reader a seat.
        room = await site_of(request).find(request)
        return RedirectResponse(f"{site_of(request).base}/t/{room.code}", 303)
    last_move = recap.last_move(screen.room.chronicle, screen.seat)
    html = screen.render(kind.PAGE, frame=screen.frame(), seat=screen.seat, last_move=last_move, **screen.context())
    response = HTMLResponse(html)
    cookies.keep(request, response, screen.room.code, screen.seat, screen.token)
    return response


async def watch(socket: WebSocket, kind: type[Screen] = Screen) -> None:
    await socket.accept()
    try:
        screen = await kind.open(socket)
    except Refusal as refusal:
        return await live.turn_away(socket, refusal)
    return await live.attend(socket, screen.room, screen.frame)


async def poll(request: Request, kind: type[Screen] = Screen) -> Response:
    screen = await kind.open(request)
    screen.room.polled_at = time.monotonic()
    return Response(status_code=204) if screen.seen == screen.room.chronicle.seq else JSON(screen.frame())


async def move(request: Request) -> Response:
    envelope = read_json(await limits.body(request), Envelope)
    screen = await Screen.open(request)
    try:
        return JSON(api.Committed(await api.play(screen.site, screen.room, screen.token, envelope, typed=True)))
    except Refusal as refusal:
        return _refused(refusal)


async def character(request: Request) -> Response:
    screen = await Screen.open(request)
    if request.method != "POST":
        return downloads.character(screen.room.chronicle, screen.seat)
    # JSON may take two bytes to write one of the file's.
    envelope = read_json(await limits.body(request, 2 * FILE_BYTES), Envelope)
    report = characters.check_for(screen.room.game, screen.site.hall.games, str(envelope.move.get("file", "")))
    try:
        require(report.move, "\n".join(report.errors), code="malformed")
        brought = replace(envelope, move=to_builtins(report.move))
        return JSON(api.Committed(await api.play(screen.site, screen.room, screen.token, brought)))
    except Refusal as refusal:
        return _refused(Refusal(refusal.code, refusal.message, refusal.rule, "file"))


async def whole_story(request: Request) -> Response:
    screen = await Screen.open(request)
    return await api.tell(screen.site, screen.room, screen.seat, request.path_params["format"])


async def since(request: Request) -> Response:
    screen = await Screen.open(request)
    return HTMLResponse(
        screen.render("recap.html", recap=recap.since(screen.room.chronicle, request.path_params["seq"]))
    )


async def ideas(request: Request) -> Response:
    draft = read_json(await limits.body(request), dict[str, Any])
    screen = await Screen.open(request)
    return JSON(outlook.ideas(screen.room.chronicle, screen.seat, draft))


async def preview(request: Request) -> Response:
    draft = read_json(await limits.body(request), dict[str, Any])
    screen = await Screen.open(request)
    screen.site.limits.spend("move", f"{screen.room.code}/{screen.seat}")
    try:
        figures = outlook.preview(screen.room.chronicle, screen.seat, read_move(screen.room.game, draft, typed=True))
    except Refusal as refusal:
        return _refused(refusal)
    return HTMLResponse(
        screen.render(f"previews/{draft['type']}.html", **screen.context(), **figures) if figures else ""
    )


async def earlier(request: Request) -> Response:
    screen = await Screen.open(request)
    passages = story.before(screen.room.chronicle, request.path_params["seq"])
    return HTMLResponse(screen.render("passages.html", passages=passages))


async def delete(request: Request) -> Response:
    screen = await Screen.open(request)
    await screen.site.hall.delete(screen.room, screen.seat)
    return RedirectResponse(f"{screen.site.base}/", 303)


def _refused(refusal: Refusal) -> Response:
    """The page puts the message beside its field, so it need not name it."""
    return JSON(Failure(Error(refusal.code, refusal.message, refusal.rule, refusal.field)), errors.status(refusal))


SEAT = "/t/{code}/{seat:int}"
ROUTES = [
    Route(f"{SEAT}/moves", move, methods=["POST"]),
    Route(f"{SEAT}/poll", poll),
    Route(SEAT, page),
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
    Route(f"{SEAT}/stage", partial(page, kind=Stage)),
    Route(f"{SEAT}/stage/poll", partial(poll, kind=Stage)),
    WebSocketRoute(f"{SEAT}/stage/live", partial(watch, kind=Stage)),
]
