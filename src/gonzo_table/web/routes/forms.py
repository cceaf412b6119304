"""Plain forms, and the pages that answer them."""

from urllib.parse import parse_qsl

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from gonzo_table.kit import AnyGame, Presenter, Refusal
from gonzo_table.web import errors
from gonzo_table.web.security import limits
from gonzo_table.web.site import site_of


async def form(request: Request) -> dict[str, str]:
    return dict(parse_qsl((await limits.body(request)).decode(errors="replace"), keep_blank_values=True))


def html(request: Request, game: AnyGame | None, page: Presenter, refusal: Refusal | None = None) -> Response:
    return HTMLResponse(site_of(request).renderer.render(game, page), errors.status(refusal) if refusal else 200)
