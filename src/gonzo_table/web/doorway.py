"""The pages before a seat: the front page, joining and personal links."""

from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from gonzo_table.game import AnyGame, Refusal, require
from gonzo_table.table import outlook, seating
from gonzo_table.table.reading import read
from gonzo_table.table.room import Room
from gonzo_table.web import cookies
from gonzo_table.web.api import NewSeat, NewTable
from gonzo_table.web.pages import form, page
from gonzo_table.web.site import address, site_of


class Held(NamedTuple):
    code: str
    seat: int
    name: str
    game: AnyGame
    headline: str
    waiting: bool


async def front(request: Request, typed: dict[str, str] | None = None, refusal: Refusal | None = None) -> Response:
    site = site_of(request)
    tables, gone = [], []
    for (code, seat), token in reversed(cookies.held(request).items()):
        try:
            room, seat = await site.admit(request, token, code)
        except Refusal as why:
            gone += [(code, seat)] if why.code in ("no_such_table", "unauthorized") else []
            continue
        seen = room.lookout.outlook(seat)
        tables.append(Held(code, seat, room.chronicle.table.name(seat), room.game, seen.headline, seat in seen.waiting))
    typed = {"name": tables[0].name if tables else "", **(typed or {})}
    response = page(
        request, None, "front.html", refusal, typed=typed, tables=tables, keyed=bool(site.options.table_key)
    )
    for code, seat in gone:
        cookies.forget(request, response, code, seat)
    return response


async def open_table(request: Request) -> Response:
    site, typed = site_of(request), await form(request)
    try:
        alone, name = typed.get("alone"), typed.get("name", "").strip()
        new = read({"game": alone or typed.get("game", ""), "name": name or ("Stranger" if alone else "")}, NewTable)
        site.allow_table(request, typed.get("key", ""))
        hall = site.hall
        room, token = await (
            hall.play_now(new.game, new.name) if alone else hall.create(new.game, new.name, "player", {})
        )
    except Refusal as refusal:
        return await front(request, typed, refusal)
    return _sit(request, room, token)


async def find_table(request: Request) -> Response:
    site, code = site_of(request), request.query_params.get("code", "")
    try:
        room = await site.find(request, code.rstrip("/ ").rpartition("/")[2])
    except Refusal as refusal:
        return await front(request, {"code": code}, Refusal(refusal.code, refusal.message, field="code"))
    return RedirectResponse(f"{site.base}/t/{room.code}", 303)


async def join(request: Request) -> Response:
    site = site_of(request)
    room = await site.find(request)
    if request.method != "POST":
        seats = cookies.seats_at(request, room)
        if seats and "another" not in request.query_params:
            due = [seat for seat in seats if seat in outlook.waiting(room.chronicle)]
            return RedirectResponse(f"{site.base}/t/{room.code}/{(due or seats)[0]}", 303)
        return _join_page(request, room, {}, None)
    typed = await form(request)
    try:
        new = read(typed, NewSeat)
        namesakes = [
            seat for seat in room.chronicle.table.seats.values() if seat.name.casefold() == new.name.casefold()
        ]
        advice = "If that is you, open your personal link or ask the host for a new one. If not, add an initial."
        require(not namesakes, f"{new.name} is already here. {advice}", field="name")
        site.limits.spend("join", address(request))
        _, token = await room.join(new.name, new.role or "player")
    except Refusal as refusal:
        return _join_page(request, room, typed, refusal)
    return _sit(request, room, token)


async def set_the_stage(request: Request) -> Response:
    """A TV takes a seat in the audience, so that the host can see it and remove it."""
    site = site_of(request)
    room = await site.find(request)
    try:
        site.limits.spend("join", address(request))
        _, token = await room.join("The stage", "audience")
    except Refusal as refusal:
        return _join_page(request, room, {}, refusal)
    return _sit(request, room, token, "/stage")


def _join_page(request: Request, room: Room, typed: dict[str, str], refusal: Refusal | None) -> Response:
    game, table = room.game, room.chronicle.table
    return page(
        request,
        game,
        "join.html",
        refusal,
        code=room.code,
        typed=typed,
        names=[seat.name for seat in table.party.seats],
        locked=table.locked,
        can_play=seating.has_room(game, table, "player"),
        can_run=seating.has_room(game, table, "gm") and game.stage(room.chronicle.state) == "lobby",
    )


async def rejoin(request: Request) -> Response:
    """A personal link keeps its token after the `#`, where no log sees it, and the page posts it here."""
    if request.method != "POST":
        return page(request, None, "rejoin.html")
    token = (await form(request)).get("token", "")
    room, _ = await site_of(request).admit(request, token)
    return _sit(request, room, token)


def _sit(request: Request, room: Room, token: str, facing: str = "") -> Response:
    seat = room.seat_of(token)
    response = RedirectResponse(f"{site_of(request).base}/t/{room.code}/{seat}{facing}", 303)
    cookies.keep(request, response, room.code, seat, token)
    return response


ROUTES = [
    Route("/", front),
    Route("/t", open_table, methods=["POST"]),
    Route("/join", find_table),
    Route("/t/{code}", join, methods=["GET", "POST"]),
    Route("/t/{code}/stage", set_the_stage, methods=["POST"]),
    Route("/t/{code}/rejoin", rejoin, methods=["GET", "POST"]),
]
