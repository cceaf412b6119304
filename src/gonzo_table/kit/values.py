"""Immutable values, which are all that a game is made of."""

import re
from functools import cache
from typing import TYPE_CHECKING, Annotated, TypeVar, dataclass_transform

import msgspec

# mypy checks the fields and values that are given to the standard library's `replace`, and not to msgspec's.
if TYPE_CHECKING:
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = [
    "Name",
    "Tagged",
    "Text",
    "Value",
    "Words",
    "put",
    "replace",
    "tag",
    "tidy",
    "without",
]

T = TypeVar("T")

NAME_LIMIT = 100
TEXT_LIMIT = 4000

Name = Annotated[str, msgspec.Meta(max_length=NAME_LIMIT, pattern=r"\S")]
Text = Annotated[str, msgspec.Meta(max_length=TEXT_LIMIT, pattern=r"\S")]
# Words may be left out, since a table that is talking has said them aloud.
Words = Annotated[str, msgspec.Meta(max_length=TEXT_LIMIT)]


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Value(msgspec.Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """Compared by content and never changed: `replace` makes an altered copy.

    So no value can be part of a cycle. Hiding them from the garbage collector saves 80% of its pauses.
    """


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Tagged(Value, tag=_snake_case):
    """A move, event or phase. Its class name is its `type` in JSON, so renaming one breaks stored logs."""


def tag(kind: Tagged | type[Tagged]) -> str:
    return _tag(kind if isinstance(kind, type) else type(kind))


@cache
def _tag(kind: type[Tagged]) -> str:
    return str(kind.__struct_config__.tag)


def tidy(typed: str) -> str:
    """Text as it is kept, whether it came from a form or a file."""
    return typed.strip().replace("\r\n", "\n").replace("\r", "\n")


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[T, ...], *unwanted: T) -> tuple[T, ...]:
    return tuple(item for item in items if item not in unwanted)
