"""Plain forms, and the pages that answer them."""

from urllib.parse import parse_qsl

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from gonzo_table.kit import AnyGame, Presenter, Refusal, require
from gonzo_table.table.model import keys
from gonzo_table.web import errors
from gonzo_table.web.errors import JSON, Failure
from gonzo_table.web.security import cookies, limits
from gonzo_table.web.site import site_of

NO_COOKIES = (
    "This browser is not keeping cookies, and your seat is kept in one. "
    "Allow cookies for this site, or open the link in another browser, and try again."
)


async def form(request: Request) -> dict[str, str]:
    return dict(parse_qsl((await limits.body(request)).decode(errors="replace"), keep_blank_values=True))


def html(request: Request, game: AnyGame | None, page: Presenter, refusal: Refusal | None = None) -> Response:
    return HTMLResponse(site_of(request).renderer.render(game, page), errors.status(refusal) if refusal else 200)


def doorway(request: Request, game: AnyGame | None, page: Presenter, refusal: Refusal | None = None) -> Response:
    """A page whose form leads to a seat. The form must send a `visit`."""
    response = html(request, game, page, refusal)
    cookies.greet(request, response)
    return response


def device_of(request: Request, typed: dict[str, str]) -> str:
    """A browser that was given a cookie with its form, and has not sent it back, would lose any seat at once."""
    device = cookies.device(request)
    require(device or "visit" not in typed, NO_COOKIES, code="forbidden")
    return device or keys.new_token()


def refused(refusal: Refusal) -> Response:
    return JSON(Failure(errors.for_a_form(refusal)), errors.status(refusal))
