"""The pages that need no seat and change nothing: the rulebooks and the odds."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from gonzo_table.table import characters
from gonzo_table.web.pages import form, page
from gonzo_table.web.site import game_of, site_of


async def rulebook(request: Request) -> Response:
    game, rule = game_of(request), request.path_params.get("rule")
    if rule and rule not in game.rulebook.index():
        raise HTTPException(404)
    return page(request, game, "drawers/rule.html" if rule else "rulebook.html", id=rule)


async def odds(request: Request) -> Response:
    game = game_of(request)
    asked = await form(request) if request.method == "POST" else dict(request.query_params)
    report = characters.check_for(game, site_of(request).hall.games, text) if (text := asked.get("sheet")) else None
    brought = report.move if report and not report.errors else None
    errors = report.errors if report else []
    return page(request, game, "lab/odds.html", asked=asked, errors=errors, **game.charts(asked, brought))


ROUTES = [
    Route("/rules/{game}", rulebook),
    Route("/rules/{game}/{rule}", rulebook),
    Route("/odds/{game}", odds, methods=["GET", "POST"]),
]
