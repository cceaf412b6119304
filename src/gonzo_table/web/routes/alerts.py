"""Asking for alerts: a device for all of its seats, and a host for the group's chat."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from gonzo_table.alerts.recipients import Subscription
from gonzo_table.kit import Refusal
from gonzo_table.table.rules.parsing import Envelope, read_json
from gonzo_table.table.rules.seating import require_host
from gonzo_table.web.api.routes import Committed
from gonzo_table.web.errors import JSON
from gonzo_table.web.routes.forms import refused
from gonzo_table.web.routes.live_page import LivePage
from gonzo_table.web.routes.seat import SEAT
from gonzo_table.web.security import cookies, limits
from gonzo_table.web.site import address


async def push(request: Request) -> Response:
    body = await limits.body(request)
    site = (await LivePage.open(request)).site
    site.limits.spend("push", address(request))
    recipients = site.reminders.recipients
    if request.method not in ("PUT", "DELETE"):
        return JSON({"key": await recipients.public_key()})
    device, seats = read_json(body, Subscription), await cookies.working(request)
    if request.method == "PUT":
        await recipients.subscribe(device, seats, site.as_reached(request))
    else:
        await recipients.unsubscribe(device, seats)
    return Response(status_code=204)


async def set_chat(request: Request) -> Response:
    typed = str(read_json(await limits.body(request), Envelope).move.get("address", ""))
    page = await LivePage.open(request)
    try:
        require_host(page.live.history.table, page.seat)
        page.site.limits.spend("chat", address(request))
        await page.site.reminders.recipients.set_chat(page.live, typed, page.site.link(request, ""))
    except Refusal as refusal:
        return refused(refusal)
    return JSON(Committed(page.live.history.seq))


async def drop_chat(request: Request) -> Response:
    page = await LivePage.open(request)
    require_host(page.live.history.table, page.seat)
    await page.site.reminders.recipients.drop_chat(page.live.code)
    return JSON(Committed(page.live.history.seq))


ROUTES = [
    Route(f"{SEAT}/push", push, methods=["GET", "PUT", "DELETE"]),
    Route(f"{SEAT}/chat", set_chat, methods=["POST"]),
    Route(f"{SEAT}/no-chat", drop_chat, methods=["POST"]),
]
