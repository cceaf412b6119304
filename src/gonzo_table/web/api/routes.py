"""The JSON API under /api/v1. `openapi.py` describes it."""

import asyncio
from typing import Annotated, Any

from msgspec import Meta
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from gonzo_table.kit import Name, Offer, Refusal, Role, Value
from gonzo_table.kit.files import PACK
from gonzo_table.table import packs, story, views
from gonzo_table.table.rules import orders
from gonzo_table.table.rules.packs import require_keeper
from gonzo_table.table.rules.parsing import Envelope, read, read_json, read_move
from gonzo_table.table.runtime.live_table import LiveTable
from gonzo_table.table.runtime.pacing import aside
from gonzo_table.web import downloads, errors, sockets
from gonzo_table.web.api.frames import Changes, state
from gonzo_table.web.errors import JSON
from gonzo_table.web.security import limits
from gonzo_table.web.site import Site, address, site_of

Seq = Annotated[int, Meta(ge=0)]


class NewTable(Value):
    game: str
    name: Name
    role: Role | None = None
    settings: dict[str, Any] | None = None


class NewSeat(Value):
    name: Name
    role: Role | None = None


class Hello(Value, forbid_unknown_fields=False):
    token: str
    frames: Any = None


class Paging(Value, forbid_unknown_fields=False):
    after: Seq | None = None
    before: Seq | None = None


class WhichIssue(Value, forbid_unknown_fields=False):
    issue: Annotated[int, Meta(ge=1)] | None = None


class Opened(Value):
    code: str
    seat: int
    token: str


class Seated(Value):
    seat: int
    token: str
    role: Role


class Story(Value):
    entries: list[story.Passage]


class Suggestion(Value):
    move: Any


class Orders(Value):
    orders: tuple[str, ...]
    plan: dict[str, Any] | None
    offers: list[Offer]


class Committed(Value):
    seq: int


async def create_table(request: Request) -> Response:
    site = site_of(request)
    new = read_json(await limits.body(request), NewTable)
    site.allow_table(request, _bearer(request))
    live, token = await site.tables.create(new.game, new.name, new.role or "player", new.settings or {})
    return JSON(Opened(live.code, live.seat_of(token), token), 201)


async def take_seat(request: Request) -> Response:
    site = site_of(request)
    live = await site.find(request)
    new = read_json(await limits.body(request), NewSeat)
    site.limits.spend("join", address(request))
    return _seated(live, *await live.join(new.name, new.role or "player"))


async def reissue_token(request: Request) -> Response:
    live, seat = await _admit(request)
    site_of(request).limits.spend("move", f"{live.code}/{seat}")
    target = request.path_params["seat"]
    return _seated(live, target, await live.reissue(_bearer(request), target))


def _seated(live: LiveTable, seat: int, token: str) -> Response:
    return JSON(Seated(seat, token, live.history.table.seats[seat].role), 201)


async def one_table(request: Request) -> Response:
    live, seat = await _admit(request)
    if request.method == "DELETE":
        await site_of(request).tables.delete(live, _bearer(request))
        return Response(status_code=204)
    return JSON(live.views.of(seat))


async def read_story(request: Request) -> Response:
    live, _ = await _admit(request)
    page = read(dict(request.query_params), Paging, typed=True)
    if page.after is None and page.before is not None:
        return JSON(Story(story.before(live.history, page.before)))
    return JSON(Story(story.after(live.history, page.after or 0, until=page.before)))


async def whole_story(request: Request) -> Response:
    return await tell(site_of(request), *await _admit(request), request.path_params["format"])


async def tell(site: Site, live: LiveTable, seat: int, format: str) -> Response:
    site.limits.spend("story", f"{live.code}/{seat}")
    return await downloads.story(site.renderer, live, format)


async def comic(request: Request) -> Response:
    return await draw(request, *await _admit(request))


async def draw(request: Request, live: LiveTable, seat: int) -> Response:
    site, asked = site_of(request), read(dict(request.query_params), WhichIssue, typed=True)
    site.limits.spend("story", f"{live.code}/{seat}")
    return await downloads.comic(site.renderer, live, asked.issue)


async def character(request: Request) -> Response:
    live, seat = await _admit(request)
    return downloads.character(live.history, seat)


async def bring_pack(request: Request) -> Response:
    live, _ = await _admit(request)
    return JSON(
        Committed(await bring(site_of(request), live, _bearer(request), await limits.body(request, PACK.bytes)))
    )


async def bring(site: Site, live: LiveTable, token: str, source: bytes | str) -> int:
    require_keeper(live.history.table, seat := live.seat_of(token))
    site.limits.spend("pack", f"{live.code}/{seat}")
    checked = await aside(packs.check_for, live.history.plain_game, site.tables.games, source)
    return await live.bring_pack(token, checked.playable())


async def suggest(request: Request) -> Response:
    live, seat = await _admit(request)
    return JSON(Suggestion(views.suggestion(live.history, seat)))


async def read_orders(request: Request) -> Response:
    live, seat = await _admit(request)
    history, planned = live.history, orders.plan_of(live.history, seat)
    left = history.table.orders.get(seat, ())
    return JSON(Orders(left, planned.plan if planned else None, list(orders.offers(history, seat))))


async def make_move(request: Request) -> Response:
    envelope = await limits.body(request)
    live, _ = await _admit(request)
    return JSON(Committed(await play(site_of(request), live, _bearer(request), read_json(envelope, Envelope))))


async def play(site: Site, live: LiveTable, token: str, envelope: Envelope, *, typed: bool = False) -> int:
    site.limits.spend("move", f"{live.code}/{live.seat_of(token)}")
    return await live.submit(token, envelope.id, envelope.seen, read_move(live.game, envelope.move, typed=typed))


async def watch(socket: WebSocket) -> None:
    site = site_of(socket)
    await socket.accept()
    try:
        async with asyncio.timeout(limits.PATIENCE_SECONDS):
            hello = read_json(await sockets.receive(socket), Hello)
        live, seat = await site.admit(socket, token := hello.token)
    except TimeoutError:
        return await sockets.turn_away(socket, Refusal("unauthorized", 'Send {"token": ...} first.'))
    except Refusal as refusal:
        return await sockets.turn_away(socket, refusal)
    except sockets.GONE:
        return None

    return await sockets.follow(socket, Client(site, live, token, hello.frames), [seat])


class Client:
    """A program at the other end of a socket."""

    can_look_away = False

    def __init__(self, site: Site, live: LiveTable, token: str, frames: object) -> None:
        self.live = live
        self._site = site
        self._token = token
        self._next_frame = Changes().next if frames == "changes" else state

    def version(self) -> int:
        return self.live.history.seq

    def frame(self) -> str:
        return self._next_frame(self.live.views, self.live.seat_of(self._token)).decode()

    async def play(self, envelope: Envelope) -> int:
        return await play(self._site, self.live, self._token, envelope)

    def refused(self, refusal: Refusal) -> dict[str, Any]:
        return {"error": errors.error(refusal)}


async def _admit(request: Request) -> tuple[LiveTable, int]:
    return await site_of(request).admit(request, _bearer(request))


def _bearer(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    # Starlette reads headers as Latin-1, and a table key may be in any script.
    return token.encode("latin-1").decode(errors="replace").strip() if scheme.lower() == "bearer" else ""


ROUTES = [
    Route("/tables/{code}/moves", make_move, methods=["POST"]),
    Route("/tables/{code}", one_table, methods=["GET", "DELETE"]),
    Route("/tables/{code}/suggestion", suggest),
    Route("/tables/{code}/orders", read_orders),
    Route("/tables/{code}/story", read_story),
    Route("/tables/{code}/story.{format}", whole_story),
    Route("/tables/{code}/comic.html", comic),
    Route("/tables/{code}/character", character),
    Route("/tables/{code}/packs", bring_pack, methods=["POST"]),
    Route("/tables/{code}/seats", take_seat, methods=["POST"]),
    Route("/tables/{code}/seats/{seat:int}/token", reissue_token, methods=["POST"]),
    Route("/tables", create_table, methods=["POST"]),
]
SOCKETS = [WebSocketRoute("/api/v1/tables/{code}/live", watch)]
