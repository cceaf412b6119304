"""Whole pages, and the plain forms that they post."""

from typing import Any
from urllib.parse import parse_qsl

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from gonzo_table.game import AnyGame, Refusal
from gonzo_table.web import errors, limits
from gonzo_table.web.site import site_of


async def form(request: Request) -> dict[str, str]:
    return dict(parse_qsl((await limits.body(request)).decode(errors="replace"), keep_blank_values=True))


def page(
    request: Request, game: AnyGame | None, template: str, refusal: Refusal | None = None, /, **context: Any
) -> Response:
    html = site_of(request).renderer.render(game, template, refusal=refusal, **context)
    return HTMLResponse(html, errors.status(refusal) if refusal else 200)
