"""The ways to a seat: making a table, joining one, and personal links. Each is safe to repeat."""

import re
from contextlib import suppress
from typing import Any

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from gonzo_table.kit import Refusal, Role, Seat, require
from gonzo_table.table import views
from gonzo_table.table.model import keys
from gonzo_table.table.model.entry import Entry
from gonzo_table.table.rules import decide, names, recall, seating
from gonzo_table.table.rules.parsing import read
from gonzo_table.table.runtime.live_table import Lapsed, LiveTable, seated
from gonzo_table.web.api.routes import NewSeat, NewTable
from gonzo_table.web.rendering.pages import Field, JoinPage, RejoinPage
from gonzo_table.web.routes.forms import device_of, doorway, form
from gonzo_table.web.routes.front import front
from gonzo_table.web.security import cookies
from gonzo_table.web.site import address, site_of

# Anywhere in a message that was pasted whole.
LINK = re.compile(r".*/t/(?P<code>[\w-]+)(?:/rejoin[^#\s]*#(?P<token>[\w-]+))?", re.ASCII | re.DOTALL | re.IGNORECASE)


async def open_table(request: Request) -> Response:
    site, typed = site_of(request), await form(request)
    try:
        alone, name = typed.get("alone"), typed.get("name", "").strip()
        new = read({"game": alone or typed.get("game", ""), "name": name or ("Stranger" if alone else "")}, NewTable)
        require_visible(new.name)
        token = keys.derived(
            device_of(request, typed), typed.get("visit") or keys.new_token(), alone, new.game, new.name
        )
        site.allow_table(request, typed.get("key", ""))
        if alone:
            live, _ = await site.tables.play_now(new.game, new.name, token)
        else:
            settings = site.tables.game(new.game).settings_for_people
            live, _ = await site.tables.create(new.game, new.name, "player", settings, token=token)
    except Refusal as refusal:
        return await front(request, typed, refusal)
    return sit(request, live, token)


async def find_table(request: Request) -> Response:
    site, typed = site_of(request), {**request.query_params, **await form(request)}
    pasted = typed.get("code", "")
    link = LINK.match(pasted)
    try:
        if link and link["token"]:
            device_of(request, typed)
            return await _follow_link(request, link["code"], link["token"])
        live = await site.find(request, link["code"] if link else pasted)
    except Refusal as refusal:
        return await front(request, {"code": pasted}, Refusal(refusal.code, refusal.message, field="code"))
    return RedirectResponse(f"{site.base}/t/{live.code}", 303)


async def invitation(request: Request) -> Response:
    site = site_of(request)
    live = await site.find(request)
    here, tokens = f"{site.base}/t/{live.code}", cookies.tokens_at(request, live.code)
    for token in tokens.values():
        if live.opens(renewed := cookies.successor(request, token)):
            return sit(request, live, renewed)
    held = [seat.id for seat in cookies.people(live, tokens)] or [*filter(None, map(live.opens, tokens.values()))]
    if held and "another" not in request.query_params:
        due = [seat for seat in held if seat in views.waiting(live.history)]
        return RedirectResponse(f"{here}/{(due or held)[0]}", 303)
    return _join_page(request, live, {}, None)


async def join(request: Request) -> Response:
    live, typed = await site_of(request).find(request), await form(request)
    try:
        new = read({key: value for key, value in typed.items() if key != "visit"}, NewSeat)
        require_visible(new.name)
        return sit(request, live, await _take_seat(request, live, typed, new.name, new.role or "player"))
    except Refusal as refusal:
        return _join_page(request, live, typed, refusal)


async def set_the_stage(request: Request) -> Response:
    """A TV takes a seat in the audience, so that the host can see it and remove it."""
    live, typed = await site_of(request).find(request), await form(request)
    try:
        return sit(request, live, await _take_seat(request, live, typed, "The stage", "audience", stage=True))
    except Refusal as refusal:
        return _join_page(request, live, {}, refusal)


async def _take_seat(
    request: Request, live: LiveTable, typed: dict[str, str], name: str, role: Role, stage: bool = False
) -> str:
    """The token of a new seat, or of the same one if this device has asked before."""
    device, history, token = device_of(request, typed), live.history, ""

    def compose() -> Entry[Any] | int:
        nonlocal token
        table, held = history.table, cookies.tokens_at(request, live.code)
        same = table.stages if stage else [seat.id for seat in names.namesakes(table, name)]
        for seat in same:
            for token in (keys.derived(device, live.code, seat), held.get(seat, "")):
                if live.opens(token):
                    return history.seq
        if same and not stage:
            advice = "If that is you, see “Lost your seat?” below. If not, add an initial."
            raise Refusal("illegal", f"{table.name(same[0])} is already here. {advice}", field="name")
        token = keys.derived(device, live.code, table.seats_given + 1)
        return seated(decide.join(history, name, role, stage), token)

    site_of(request).limits.spend("join", address(request))
    await live.write(compose)
    return token


def require_visible(name: str) -> None:
    require(names.look(name), "Write a name that the others can see.", field="name", code="malformed")


def _join_page(request: Request, live: LiveTable, typed: dict[str, str], refusal: Refusal | None) -> Response:
    game, table, tokens = live.game, live.history.table, cookies.tokens_at(request, live.code)
    page = JoinPage(
        code=live.code,
        name=Field.of("name", typed, refusal),
        seated=[seat.name for seat in table.party.seats],
        host=table.name(table.host),
        held=cookies.people(live, tokens),
        unclaimed=[seat for seat in _unclaimed(request, live) if live.opens(tokens.get(seat.id, "")) != seat.id],
        came_back=cookies.WAY_BACK in request.cookies,
        lapsed=[why.message for token in tokens.values() if (why := Lapsed.of(live.history, token))],
        locked=table.locked,
        can_play=seating.has_room(game, table, "player"),
        can_run=seating.has_room(game, table, "gm") and live.history.status == "lobby",
    )
    return doorway(request, game, page, refusal)


async def rejoin(request: Request) -> Response:
    """A personal link keeps its token after the `#`, where no log sees it, and the page posts it here."""
    if request.method != "POST":
        return doorway(request, None, RejoinPage(request.path_params["code"]))
    typed = await form(request)
    device_of(request, typed)
    return await _follow_link(request, request.path_params["code"], typed.get("token", ""))


async def _follow_link(request: Request, code: str, token: str) -> Response:
    """It is a personal link, or the whole group's way back."""
    site = site_of(request)
    # `admit` gives the reason, and counts the guess.
    with suppress(Refusal):
        if recall.opened_by((live := await site.tables.open(code)).history, token):
            response = RedirectResponse(f"{site.base}/t/{live.code}", 303)
            cookies.keep_way_back(request, response, live.code, token)
            return response
    return sit(request, (await site.admit(request, token, code))[0], token)


def _unclaimed(request: Request, live: LiveTable) -> list[Seat]:
    """Whoever runs the server has its database, so offering them every seat gives nothing away."""
    if site_of(request).is_operator(request):
        return recall.people(live.history.table)
    return recall.unclaimed(live.history, request.cookies.get(cookies.WAY_BACK, ""))


async def reclaim(request: Request) -> Response:
    site, typed = site_of(request), await form(request)
    live, asked = await site.find(request), typed.get("seat", "")
    site.limits.spend("join", address(request))
    token = keys.derived(device_of(request, typed), "reclaimed", live.code, asked, live.history.keyring.recalled_at)

    def compose() -> Entry[Any] | int:
        if live.opens(token):
            return live.history.seq
        for seat in _unclaimed(request, live):
            if str(seat.id) == asked:
                return recall.reclaim(live.history, seat.id, token, site.is_operator(request))
        raise Refusal("illegal", "That seat has been taken already. If it is yours, ask the host for a new link.")

    try:
        await live.write(compose)
    except Refusal as refusal:
        return _join_page(request, live, {}, refusal)
    return sit(request, live, token)


async def operator(request: Request) -> Response:
    """Where the link leads that `--share` prints for whoever ran it."""
    if request.method != "POST":
        return doorway(request, None, RejoinPage())
    site, key = site_of(request), (await form(request)).get("token", "")
    site.limits.spend("join", address(request))
    stale = "That link is from another run of the server. Use the one that it printed last."
    require(key and site.is_operator(request, key), stale, code="unauthorized")
    response = RedirectResponse(f"{site.base}/", 303)
    cookies.keep_operator(request, response, key)
    return response


def sit(request: Request, live: LiveTable, token: str) -> Response:
    seat = live.seat_of(token)
    facing = "/stage" if seat in live.history.table.stages else ""
    response = RedirectResponse(f"{site_of(request).base}/t/{live.code}/{seat}{facing}", 303)
    tokens = cookies.tokens_at(request, live.code)
    if live.is_spare(token) and live.opens(own := tokens.get(seat, "")):
        # It may be the only copy of the owner's own key.
        token = own
    for old, lapsed in tokens.items():
        if old != seat and Lapsed.of(live.history, lapsed):
            cookies.forget(request, response, live.code, old)
    cookies.keep(request, response, live.code, seat, token)
    cookies.hand_to(request, response, live.code, seat)
    return response


ROUTES = [
    Route("/", front),
    Route("/t", open_table, methods=["POST"]),
    Route("/join", find_table, methods=["GET", "POST"]),
    Route("/t/{code}", invitation),
    Route("/t/{code}", join, methods=["POST"]),
    Route("/t/{code}/stage", set_the_stage, methods=["POST"]),
    Route("/t/{code}/rejoin", rejoin, methods=["GET", "POST"]),
    Route("/t/{code}/reclaim", reclaim, methods=["POST"]),
    Route("/host", operator, methods=["GET", "POST"]),
]
