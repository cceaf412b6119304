"""Reading what a client sent. A mistake comes back as a plain sentence, with the field that it is in."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, TypeVar, get_args

import msgspec

from gonzo_table.kit import AnyGame, Refusal, Value
from gonzo_table.kit.values import tag, tidy
from gonzo_table.table.rules.moves import TableMove

T = TypeVar("T")

TABLE_MOVES: Mapping[str, Any] = {tag(kind): kind for kind in get_args(TableMove)}


class UnknownField(Refusal):
    pass


class AnyMove(Value, forbid_unknown_fields=False):
    type: str


class Envelope(Value):
    id: Annotated[str, msgspec.Meta(min_length=1, max_length=200)] | int
    move: dict[str, Any]
    seen: Annotated[int, msgspec.Meta(ge=0)] | None = None


# msgspec reports a fault only as text. This is its wording and ours, and any other is passed on as it is.
PLAINLY = {
    r"Expected `str` matching regex .*": "Write something here.",
    r"Expected `str` of length <= (\d+)": r"Keep this to \1 characters.",
    r"Expected `array` of length >= (\d+)": r"This needs at least \1.",
    r"Expected `array` of length <= (\d+)": r"This takes at most \1.",
    r"Expected `int` >= (-?\d+)": r"The least this can be is \1.",
    r"Expected `int` <= (-?\d+)": r"The most this can be is \1.",
    r"Expected `int(?: \| null)?`, got `str`": "This needs a whole number.",
    r"Invalid (?:enum )?value (.{1,60}).*": r"\1 is not one of the choices.",
    r"Object missing required field `(.*)`": "This is missing.",
    r"Object contains unknown field `(.*)`": "There is no such field.",
}


def read_json(raw: bytes | str, shape: type[T]) -> T:
    try:
        document = msgspec.json.decode(raw)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("malformed", f"That is not JSON: {error}.") from error
    return read(document, shape)


def read(document: Any, shape: type[T], *, typed: bool = False) -> T:
    """`typed` is for forms, where a number arrives as text."""
    try:
        return shaped(_trimmed(document), shape, typed=typed)
    except RecursionError as error:
        raise Refusal("malformed", "That is nested too deeply.") from error


def shaped(document: Any, shape: type[T], *, typed: bool = False) -> T:
    """For a document that has been through `read` already."""
    try:
        return msgspec.convert(document, shape, strict=not typed)
    except msgspec.ValidationError as error:
        raise _explained(str(error)) from error


def read_move(game: AnyGame, document: Mapping[str, Any], *, typed: bool = False) -> Any:
    name = document.get("type")
    name = tidy(name) if isinstance(name, str) else read(document, AnyMove).type
    if kind := TABLE_MOVES.get(name) or game.rules.moves.get(name):
        return read(document, kind, typed=typed)
    raise Refusal("malformed", f"{repr(name)[:60]} is not one of the choices.", field="type")


def _trimmed(document: Any) -> Any:
    if isinstance(document, str):
        return tidy(document)
    if isinstance(document, list):
        return [_trimmed(item) for item in document]
    if isinstance(document, dict):
        return {key: _trimmed(item) for key, item in document.items()}
    return document


def _explained(error: str) -> Refusal:
    # The problem may quote what was sent, so only the very end is msgspec's own.
    placed = re.fullmatch(r"(.*) - at `\$([\w.\[\]]*)`", error, re.DOTALL)
    problem, field = placed.groups() if placed else (error, "")
    if named := re.fullmatch(r"Object .* field `(.*)`", problem, re.DOTALL):
        field += f".{named[1][:60]}"
    matches = ((re.fullmatch(theirs, problem, re.DOTALL), ours) for theirs, ours in PLAINLY.items())
    message = next((match.expand(ours) for match, ours in matches if match), f"{problem}.")
    kind = UnknownField if problem.startswith("Object contains unknown field") else Refusal
    return kind("malformed", message, field=field.lstrip("."))
