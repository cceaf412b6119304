"""The API's description, made from the same types that read its requests and write its answers."""

from collections.abc import Mapping
from importlib.metadata import version
from typing import Any, NamedTuple

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from gonzo_table.kit import AnyGame
from gonzo_table.table.rules.parsing import TABLE_MOVES, Envelope
from gonzo_table.table.views import SeatView
from gonzo_table.web.api import routes as api
from gonzo_table.web.errors import JSON, Failure
from gonzo_table.web.site import site_of

REFERENCE = "#/components/schemas/{name}"

SOCKET = """A WebSocket at `/tables/{code}/live` takes `{"token"}` and then, if you like, the bodies of moves. \
It sends `state` frames (the table's document, at once and after each change), an `ack` or `error` for each move, \
and `ping`. Ignore any other type of frame."""

FAILURES = {
    "400": "The Host header is not one of this server's names",
    "401": "The token opens no seat here. For a new table, this server wants its key as the token",
    "403": "This seat may not do that, or the table is locked",
    "404": "No such table, or this seat has no character",
    "405": "The route does not take this HTTP method",
    "408": "The body took too long to arrive",
    "409": "Refused by the rules, or the id came before with another move",
    "413": "Too large",
    "414": "The path is too long",
    "422": "Malformed",
    "429": "Too fast",
    "431": "The headers are too large",
    "500": "The table's log is damaged, or the server has a fault",
    "503": "The store is out of reach. Sending the same request again is safe",
}

PARAMETERS = {
    "code": {"name": "code", "in": "path", "required": True, "schema": {"type": "string"}},
    "seat": {"name": "seat", "in": "path", "required": True, "schema": {"type": "integer", "minimum": 0}},
}
# By the last part of a path.
QUERIES = {
    last: [{"name": name, "in": "query", "schema": {"type": "integer", "minimum": least}} for name in names]
    for last, names, least in (("story", ("after", "before"), 0), ("comic.html", ("issue",), 1))
}


class Operation(NamedTuple):
    method: str
    path: str
    summary: str
    # Each is a shape of JSON, or the media type of a file.
    body: type | str | None
    status: int
    answer: type | str | None
    needs_token: bool = True


OPERATIONS = [
    Operation("post", "/tables", "Open a table and take its host's seat", api.NewTable, 201, api.Opened, False),
    Operation("post", "/tables/{code}/seats", "Take a seat", api.NewSeat, 201, api.Seated, False),
    Operation("post", "/tables/{code}/seats/{seat}/token", "Replace a seat's token", None, 201, api.Seated),
    Operation("get", "/tables/{code}", "This seat's view, its offers and the latest story", None, 200, SeatView),
    Operation("delete", "/tables/{code}", "Delete the table for good", None, 204, None),
    Operation("get", "/tables/{code}/story", "A page of the story, oldest first", None, 200, api.Story),
    Operation("get", "/tables/{code}/story.html", "The whole story, as one page", None, 200, "text/html"),
    Operation("get", "/tables/{code}/story.md", "The whole story, as Markdown", None, 200, "text/markdown"),
    Operation("get", "/tables/{code}/comic.html", "An evening as a comic", None, 200, "text/html"),
    Operation("get", "/tables/{code}/character", "This seat's character file", None, 200, "application/toml"),
    Operation("get", "/tables/{code}/suggestion", "A casual bot's move for this seat", None, 200, api.Suggestion),
    Operation("get", "/tables/{code}/orders", "This seat's standing orders and plan", None, 200, api.Orders),
    Operation("post", "/tables/{code}/packs", "Bring a pack", "application/toml", 200, api.Committed),
    Operation("post", "/tables/{code}/moves", "Make a move", Envelope, 200, api.Committed),
]


async def describe(request: Request) -> Response:
    site = site_of(request)
    return JSON(description(site.tables.games, site.base, bool(site.options.table_key or site.options.sharing)))


def description(games: Mapping[str, AnyGame], base: str, keyed: bool) -> dict[str, Any]:
    shapes = [Failure, *(shape for each in OPERATIONS for shape in (each.body, each.answer) if isinstance(shape, type))]
    _, schemas = msgspec.json.schema_components(shapes, ref_template=REFERENCE)
    # Clients have been generated with the released name of this shape.
    schemas["Outlook"] = schemas.pop("SeatView") | {"title": "Outlook"}
    for game in games.values():
        # Each game has its own prefix, since two may well give a move the same name.
        moves = [*TABLE_MOVES.values(), *game.rules.moves.values()]
        references, found = msgspec.json.schema_components(
            moves, ref_template=REFERENCE.format(name=game.id + ".{name}")
        )
        schemas |= {f"{game.id}.{name}": schema for name, schema in found.items()}
        schemas[f"{game.id}.Move"] = {"oneOf": references}
    schemas["Envelope"]["properties"]["move"] = {"anyOf": [_reference(f"{game}.Move") for game in games]}
    schemas["NewTable"]["properties"]["game"] = {"enum": list(games)}
    paths: dict[str, Any] = {}
    for operation in OPERATIONS:
        paths.setdefault(operation.path, {})[operation.method] = _operation(operation)
    if keyed:
        paths["/tables"]["post"]["security"] = [{"key": []}]
    bearer = {"type": "http", "scheme": "bearer"}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Gonzo Table", "version": version("gonzo-table"), "description": SOCKET},
        "servers": [{"url": f"{base}/api/v1"}],
        "paths": paths,
        "components": {"schemas": schemas, "securitySchemes": {"seat": bearer, "key": bearer}},
    }


def _operation(operation: Operation) -> dict[str, Any]:
    parameters = [parameter for name, parameter in PARAMETERS.items() if f"{{{name}}}" in operation.path]
    failures = {status: {"description": meaning, **_content(Failure)} for status, meaning in FAILURES.items()}
    return {
        "summary": operation.summary,
        "parameters": [*parameters, *QUERIES.get(operation.path.rpartition("/")[2], ())],
        "security": [{"seat": []}] if operation.needs_token else [],
        "responses": {str(operation.status): {"description": "Done", **_content(operation.answer)}, **failures},
        **({"requestBody": {"required": True, **_body(operation.body)}} if operation.body else {}),
    }


def _body(shape: type | str) -> dict[str, Any]:
    return {"content": {shape: {"schema": {"type": "string"}}}} if isinstance(shape, str) else _content(shape)


def _content(shape: type | str | None) -> dict[str, Any]:
    if isinstance(shape, str):
        return {"content": {shape: {}}}
    return (
        {"content": {"application/json": {"schema": _reference("Outlook" if shape is SeatView else shape.__name__)}}}
        if shape
        else {}
    )


def _reference(name: str) -> dict[str, str]:
    return {"$ref": REFERENCE.format(name=name)}
