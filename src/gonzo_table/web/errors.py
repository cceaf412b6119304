"""Refusals as HTTP: JSON for programs, and a page for people."""

import logging
from typing import Any

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response

from gonzo_table.kit import Refusal, Value
from gonzo_table.web.rendering.pages import ErrorPage
from gonzo_table.web.security.limits import TooFast
from gonzo_table.web.site import site_of

log = logging.getLogger(__name__)

# Any other code is a refusal by the rules, which is 409.
STATUS = {
    "wrong_host": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "locked": 403,
    "no_such_table": 404,
    "not_found": 404,
    "too_large": 413,
    "long_address": 414,
    "malformed": 422,
    "too_fast": 429,
    "damaged": 500,
    "fault": 500,
    "unavailable": 503,
}
HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}


class Error(Value, omit_defaults=True):
    code: str
    message: str
    rule: str = ""
    field: str = ""


class Failure(Value):
    error: Error


class JSON(Response):
    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return msgspec.json.encode(content)


def fault() -> Refusal:
    return Refusal(
        "fault", "Something went wrong in the server. Every saved move is safe: try something else, or undo."
    )


def status(refusal: Refusal) -> int:
    return STATUS.get(refusal.code, 409)


def error(refusal: Refusal) -> Error:
    """With the field named in the message too, for programs that show nothing else."""
    where = f"{refusal.field}: " if refusal.code == "malformed" and refusal.field else ""
    return Error(refusal.code, where + refusal.message, refusal.rule, refusal.field)


def for_a_form(refusal: Refusal) -> Error:
    """A page puts the message beside its field, so it need not name it."""
    return Error(refusal.code, refusal.message, refusal.rule, refusal.field)


def _headers(refusal: Refusal) -> dict[str, str] | None:
    if isinstance(refusal, TooFast):
        return {"Retry-After": str(refusal.seconds_to_wait)}
    return HEADERS.get(status(refusal))


async def respond(request: Request, problem: Exception) -> Response:
    if isinstance(problem, ClientDisconnect):
        return Response(status_code=400)
    if isinstance(problem, HTTPException):
        message = "There is nothing at this address." if problem.status_code == 404 else f"{problem.detail}."
        refusal = Refusal(problem.detail.lower().replace(" ", "_"), message)
        code, headers = problem.status_code, problem.headers
    else:
        # Starlette goes on to log anything that is not a refusal.
        refusal = problem if isinstance(problem, Refusal) else fault()
        code, headers = status(refusal), _headers(refusal)
    if code >= 500:
        log.error("%s%s", refusal.message, f" ({problem.__cause__!r})" if problem.__cause__ else "")
    site = site_of(request)
    if "text/html" in request.headers.get("accept", "") and not request.scope["path"].startswith(f"{site.base}/api/"):
        return HTMLResponse(site.renderer.render(None, ErrorPage(refusal.message)), code, headers)
    return JSON(Failure(error(refusal)), code, headers)
