"""The workshop, where a pack is written. The draft lives in the browser, and comes with each request."""

from collections.abc import Awaitable, Callable
from random import Random
from typing import Annotated, Any

from msgspec import Meta
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from gonzo_table.kit import AnyGame, Name, Role, Value
from gonzo_table.kit.files import PACK
from gonzo_table.kit.packs import Finding
from gonzo_table.kit.packs.gaps import own_id
from gonzo_table.kit.packs.layout import Document, Path
from gonzo_table.table import packs, workshop
from gonzo_table.table.model import keys
from gonzo_table.table.rules.parsing import read_json
from gonzo_table.table.runtime.pacing import aside, paced
from gonzo_table.web import downloads
from gonzo_table.web.errors import JSON
from gonzo_table.web.rendering.pages import WorkshopPage
from gonzo_table.web.routes.forms import device_of, doorway
from gonzo_table.web.routes.joining import require_visible, sit
from gonzo_table.web.security import limits
from gonzo_table.web.site import address, game_of, site_of


class Asked(Value):
    draft: dict[str, Any]
    # For a suggestion. With no key, it is for all the blanks there.
    path: Annotated[Path, Meta(max_length=12)] = ()
    key: str = ""
    # For a trial or a table: the index of the adventure, or the like.
    lead: int = 0
    players: int = 3
    batch: Annotated[int, Meta(ge=0, le=1000)] = 0
    # For a table.
    name: Name = "Stranger"
    role: Role = "player"
    table_key: str = ""
    visit: str = ""


class Tried(Value):
    wins: int
    evenings: int
    findings: list[Finding]


def _game(request: Request) -> AnyGame:
    if not (game := game_of(request)).packs:
        raise HTTPException(404)
    site_of(request).limits.spend("workshop", address(request))
    return game


async def page(request: Request) -> Response:
    game, site = _game(request), site_of(request)
    keyed = bool(site.options.table_key) and site.needs_key(request)
    return doorway(request, game, WorkshopPage.of(game, await aside(workshop.samples, game), keyed, keys.new_token()))


async def sample(request: Request) -> Response:
    game = _game(request)
    found = (await aside(workshop.samples, game))[request.path_params["index"] :]
    if not found:
        raise HTTPException(404)
    return JSON((await aside(packs.check, game, found[0].document)).draft)


async def open_file(request: Request) -> Response:
    game, source = _game(request), await limits.body(request, PACK.bytes)
    checked = await aside(packs.check_for, game, site_of(request).tables.games, source)
    # Whatever the draft could not hold has no other chance to be heard of.
    kept = await aside(packs.check, game, checked.draft)
    return JSON({"draft": checked.draft, "left_out": [each for each in checked.errors if each not in kept.errors]})


Handler = Callable[[Request, AnyGame, Asked, packs.Checked], Awaitable[Response]]


def with_draft(handler: Handler) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        game, body = _game(request), await limits.body(request, PACK.bytes)
        asked = await aside(read_json, body, Asked)
        return await handler(request, game, asked, await aside(packs.check_draft, game, asked.draft))

    return endpoint


async def check(request: Request, game: AnyGame, asked: Asked, checked: packs.Checked) -> Response:
    return JSON({"remarks": checked.remarks, "names": packs.support(game).names(checked.draft, game.content)})


async def suggest(request: Request, game: AnyGame, asked: Asked, checked: packs.Checked) -> Response:
    return JSON(await aside(workshop.suggestion, game, checked.draft, asked.path, asked.key, Random()))


async def try_out(request: Request, game: AnyGame, asked: Asked, checked: packs.Checked) -> Response:
    """Each fight is a job of its own and the evenings are paced, so that a long trial keeps nobody else waiting."""
    finished: Document = checked.playable()
    simulation, found = await aside(workshop.trial, game, finished, asked.lead, asked.players), []
    findings = await aside(workshop.findings, game, finished, asked.lead, asked.players)
    while not asked.batch and (finding := await aside(next, findings, None)):
        found.append(finding)
    won = [each async for each in paced(workshop.outcomes(simulation, asked.batch)) if each is not None]
    return JSON(Tried(sum(won), len(won), found))


async def save(request: Request, game: AnyGame, asked: Asked, checked: packs.Checked) -> Response:
    return downloads.pack(checked.name, await aside(packs.written, game, checked.draft))


async def start_table(request: Request, game: AnyGame, asked: Asked, checked: packs.Checked) -> Response:
    site, finished = site_of(request), checked.playable()
    require_visible(asked.name)
    token = keys.derived(
        device_of(request, {"visit": asked.visit}),
        asked.visit or keys.new_token(),
        asked.role,
        asked.lead,
        own_id(finished),
    )
    site.allow_table(request, asked.table_key)
    featuring = workshop.featuring(game, finished, asked.lead)
    live, _ = await site.tables.create(
        game.id, asked.name, asked.role, game.settings_for_people, token=token, pack=finished, featuring=featuring
    )
    return sit(request, live, token)


HANDLERS: dict[str, Handler] = {
    "check": check,
    "suggest": suggest,
    "trial": try_out,
    "save": save,
    "table": start_table,
}
ROUTES = [
    Route("/workshop/{game}", page),
    Route("/workshop/{game}/samples/{index:int}", sample),
    Route("/workshop/{game}/open", open_file, methods=["POST"]),
    *(Route(f"/workshop/{{game}}/{name}", with_draft(each), methods=["POST"]) for name, each in HANDLERS.items()),
]
