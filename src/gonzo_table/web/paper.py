"""Sheets and references to print. A game has one for each template in its `paper` folder."""

from typing import Any

from jinja2 import TemplateNotFound
from rich.cells import cell_len, set_cell_size
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from gonzo_table.game import AnyGame, Party
from gonzo_table.web.pages import page
from gonzo_table.web.screen import Screen
from gonzo_table.web.seat import SEAT
from gonzo_table.web.site import game_of

NOBODY = Party(seats=(), host=None, gm=None, players=(), present=(), people=())


async def blank(request: Request) -> Response:
    """A blank sheet is the sheet of a table where nothing has happened yet."""
    game = game_of(request)
    return _paper(request, game, view=game.view(game.initial(), NOBODY, None), seats={})


async def filled(request: Request) -> Response:
    screen = await Screen.open(request)
    return _paper(request, screen.room.game, **screen.context())


def fitted(text: str, room: int) -> str:
    """As one paragraph, no wider than `room` Latin letters. Chinese characters and emoji count double."""
    text = " ".join(text.split())
    return text if cell_len(text) <= room else f"{set_cell_size(text, room).rstrip()}…"


def _paper(request: Request, game: AnyGame, **context: Any) -> Response:
    name = request.path_params["name"]
    if not name.isalpha():
        raise HTTPException(404)
    try:
        return page(request, game, f"{game.id}/paper/{name}.html", fitted=fitted, width=cell_len, **context)
    except TemplateNotFound:
        raise HTTPException(404) from None


ROUTES = [Route("/paper/{game}/{name}", blank), Route(f"{SEAT}/paper/{{name}}", filled)]
