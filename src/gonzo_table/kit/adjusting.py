"""Any number in a game can be set by hand, in the open. These are the parts of a game's `Adjust` move."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from gonzo_table.kit.offers import Blank, Choice, Offer, number, offer
from gonzo_table.kit.refusal import Refusal, require
from gonzo_table.kit.story import Line
from gonzo_table.kit.values import Tagged, Value

HIGHEST = 99

Amount = Annotated[int, Meta(ge=-HIGHEST, le=HIGHEST)]


class Adjustable(Value):
    # What the move's `dial` field names it by.
    key: str
    label: str
    value: int
    least: int = 0
    most: int = HIGHEST


def chosen(numbers: Iterable[Adjustable], key: str, value: int) -> Adjustable:
    """The number that a move names, if it can take that value."""
    for each in numbers:
        if each.key == key:
            require(
                each.least <= value <= each.most, f"That number runs from {each.least} to {each.most}.", field="value"
            )
            return each
    raise Refusal("illegal", "There is no such number in play just now.", field="dial")


def adjustment(move: type[Tagged], numbers: Iterable[Adjustable]) -> Offer:
    listed = tuple([Choice(each.key, f"{each.label} ({each.value})") for each in numbers])
    which = Blank("dial", "choice", "Which number?", required=True, choices=listed)
    return offer(move, "Adjust a number", "", which, number("value", "Set it to", -HIGHEST, HIGHEST))


def adjusted(who: str, label: str, was: int, value: int) -> Line:
    return Line(f"{who} adjusted {label} from {was} to {value}.", kind="aside")
