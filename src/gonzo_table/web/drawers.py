"""The drawers of a seat's page, each drawn when it is opened."""

from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from gonzo_table.table import outlook, story, undo
from gonzo_table.table.chronicle import Chronicle
from gonzo_table.web import cookies
from gonzo_table.web.screen import Screen

RECENT_MOVES = 12


async def drawer(request: Request) -> Response:
    screen, name = await Screen.open(request), request.path_params["name"]
    chronicle = screen.room.chronicle
    extras: dict[str, Any]
    match name:
        case "sheet":
            extras = {"character": screen.room.game.write_sheet(chronicle.view(screen.seat))}
        case "keep":
            extras = {}
        case "table":
            extras = {"own_link": _personal_link(screen, screen.token), "owner": chronicle.table.owner}
        case "undo":
            own = undo.own_last(chronicle, screen.seat)
            recent = [(step.seq, outlook.undo_summary(chronicle, step)) for step in chronicle.standing[-RECENT_MOVES:]]
            extras = {"recent": recent[::-1], "own": own and (own.seq, outlook.undo_summary(chronicle, own))}
        case "pause":
            extras = {"passages": _veilable(chronicle)}
        case _:
            raise HTTPException(404)
    return HTMLResponse(screen.render(f"drawers/{name}.html", **screen.context(), **extras))


async def reissue(request: Request) -> Response:
    screen, target = await Screen.open(request), request.path_params["target"]
    screen.site.limits.spend("move", f"{screen.room.code}/{screen.seat}")
    token = await screen.room.reissue(screen.seat, target)
    name = screen.room.chronicle.table.name(target)
    response = HTMLResponse(screen.render("drawers/link.html", name=name, link=_personal_link(screen, token)))
    if target == screen.seat:
        cookies.keep(request, response, screen.room.code, target, token)
    return response


def _veilable(chronicle: Chronicle) -> list[story.Passage]:
    """One passage for each recent entry, newest first: a person's words if it has any."""
    told = (each for each in story.latest(chronicle, story.PAGE) if each.kind not in story.UNVEILABLE)
    by_entry = {each.seq: each for each in sorted(told, key=lambda each: (each.seq, bool(each.words), len(each.text)))}
    return list(by_entry.values())[: -RECENT_MOVES - 1 : -1]


def _personal_link(screen: Screen, token: str) -> str:
    return f"{screen.join_link}/rejoin#{token}"
