"""For a question that each seat's view asks in turn, of the very same values."""

from collections.abc import Callable
from functools import wraps
from operator import is_
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")


def remembering_the_last(pure: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
    """`functools.lru_cache` would hash the whole of a state, and cannot where it holds a dict."""
    last: tuple[tuple[*Arguments], T] | None = None

    @wraps(pure)
    def remembering(*arguments: *Arguments) -> T:
        nonlocal last
        # It is read once, since a bot's thread may replace it.
        known = last
        if known is None or not all(map(is_, arguments, known[0])):
            known = last = arguments, pure(*arguments)
        return known[1]

    return remembering
