"""The drawers of a seat's page, each drawn when it is opened."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from gonzo_table.kit import Parts
from gonzo_table.table.rules import recall
from gonzo_table.web.rendering.comic import AwardsDrawer, CaptionDrawer
from gonzo_table.web.rendering.drawers import (
    KeepDrawer,
    LinkCard,
    PacksDrawer,
    PauseDrawer,
    SheetDrawer,
    UndoDrawer,
    VeilCard,
    WayBackCard,
)
from gonzo_table.web.rendering.orders import OrdersDrawer, PlanDrawer
from gonzo_table.web.rendering.table_drawer import TableDrawer
from gonzo_table.web.routes.live_page import LivePage
from gonzo_table.web.security import cookies


async def drawer(request: Request) -> Response:
    page = await LivePage.open(request)
    return HTMLResponse(page.render(await _drawer(page, request.path_params["name"])))


async def _drawer(page: LivePage, name: str) -> Parts:
    history, viewer = page.live.history, page.viewer()
    match name:
        case "sheet":
            return SheetDrawer.of(history.game, viewer)
        case "trail" if history.game.pages.trail:
            return history.game.pages.trail(viewer)
        case "packs" if viewer.may_bring_packs:
            return PacksDrawer.of(viewer, page.site.options.shelf.get(history.game.id, {}))
        case "keep":
            return KeepDrawer.of(history, viewer)
        case "caption":
            return CaptionDrawer.of(history, viewer)
        case "awards":
            return AwardsDrawer.of(history, viewer)
        case "table":
            own_link = _personal_link(page, page.token)
            offline, owned = page.live.presence.offline, page.live.owned_by(page.token)
            return TableDrawer.of(history.game, viewer, page.others_here(), offline, own_link, owned)
        case "orders":
            return OrdersDrawer.of(history, viewer, await page.site.reminders.recipients.chat_of(page.live.code))
        case "plan":
            return PlanDrawer.of(history, viewer.me.id)
        case "undo":
            return UndoDrawer.of(history, viewer)
        case "pause":
            return PauseDrawer.of(history, viewer)
    raise HTTPException(404)


async def veil(request: Request) -> Response:
    page = await LivePage.open(request)
    return HTMLResponse(page.render(VeilCard.of(page.live.history, page.seat, request.path_params["seq"])))


async def reissue(request: Request) -> Response:
    page, target = await LivePage.open(request), request.path_params["target"]
    page.site.limits.spend("move", f"{page.live.code}/{page.seat}")
    own = cookies.successor(request, page.token) if target == page.seat else None
    token = await page.live.reissue(page.token, target, own)
    name = page.live.history.table.name(target)
    response = HTMLResponse(page.render(LinkCard(name, _personal_link(page, token), page.live.is_spare(token))))
    if own:
        cookies.keep(request, response, page.live.code, target, token)
    return response


async def way_back(request: Request) -> Response:
    page = await LivePage.open(request)
    page.site.limits.spend("move", f"{page.live.code}/{page.seat}")
    live, secret = page.live, f"{page.token} {page.join_link}"
    await live.write(lambda: recall.make(live.history, live.seat_of(page.token), secret))
    token = recall.token_of(secret, live.history.keyring.recalled_at)
    return HTMLResponse(page.render(WayBackCard.of(live.history, _personal_link(page, token), token)))


def _personal_link(page: LivePage, token: str) -> str:
    return f"{page.join_link}/rejoin#{token}"
