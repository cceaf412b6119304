"""The site as an app on a home screen, which is the only place where an iPhone allows alerts."""

import re

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from gonzo_table.table.model import keys
from gonzo_table.web.errors import JSON
from gonzo_table.web.rendering.pages import RejoinPage
from gonzo_table.web.routes.forms import doorway, form
from gonzo_table.web.security import cookies
from gonzo_table.web.site import site_of

# There an app has cookies of its own. An iPad calls itself a Mac, and on a Mac only Safari is like this.
APPLE = re.compile(r"iPhone|iPad|Macintosh(?!.*(Chrome|Firefox)/)")
NIGHT = "#17132a"


async def manifest(request: Request) -> Response:
    base = site_of(request).base
    # Android needs no tokens, and would send them to Google to have its app made.
    seats = await cookies.working(request) if APPLE.search(request.headers.get("user-agent", "")) else []
    carried = "~".join(f"{code}~{token}" for code, _, token in seats)
    icons = [
        {"src": f"{base}/static/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {
        "id": f"{base}/",
        "name": "Gonzo Table",
        "start_url": f"{base}/home#{carried}" if carried else f"{base}/",
        "scope": f"{base}/",
        "display": "standalone",
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "icons": icons,
    }
    return JSON(app, media_type="application/manifest+json")


async def home(request: Request) -> Response:
    """Every launch comes here, so what it carries never replaces a cookie, which may be newer."""
    if request.method != "POST":
        return doorway(request, None, RejoinPage())
    parts = (await form(request)).get("token", "").split("~")
    carried = [
        (code, token) for code, token in zip(parts[::2], parts[1::2], strict=False) if keys.read_code(code) == code
    ]
    response = RedirectResponse(f"{site_of(request).base}/", 303)
    for code, seat, token in await cookies.opened_by(request, carried):
        if (code, seat) not in cookies.held(request):
            cookies.keep(request, response, code, seat, token)
    return response


ROUTES = [Route("/app.webmanifest", manifest), Route("/home", home, methods=["GET", "POST"])]
