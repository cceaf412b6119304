"""Keeping veiled words out of sight, where a game still holds them as an aim, a want or an epilogue."""

from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from gonzo_table.table import story
from gonzo_table.table.model.history import History

VEIL = "(veiled)"


def view(history: History, seat: int | None) -> Any:
    return over(history, history.view(seat))


def over(history: History, view: Any) -> Any:
    if not history.veiled:
        return view
    said = {line.words for step in history.veiled for line in story.unveiled(history, step)}
    # One lower-case word could be a key that the game needs, such as the name of a hand.
    hidden = {words for words in said if words and not (words.isidentifier() and words.islower())}
    return _without(view, hidden) if hidden else view


def _without(value: Any, hidden: set[str]) -> Any:
    match value:
        case str():
            return VEIL if value in hidden else value
        case Struct():
            return type(value)(*_without(astuple(value), hidden))
        case tuple() | list():
            return type(value)(_without(each, hidden) for each in value)
        case dict():
            return {key: _without(each, hidden) for key, each in value.items()}
    return value
