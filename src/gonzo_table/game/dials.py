"""Giving way: any number in a game can be set by hand, in the open."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from gonzo_table.game.offers import Offer, choice, number, offer
from gonzo_table.game.refusal import Refusal, require
from gonzo_table.game.values import Name, Tagged, Value

HIGHEST = 99


class Dial(Value):
    key: str
    label: str
    value: int
    least: int = 0
    most: int = HIGHEST


class Adjust(Tagged):
    dial: Name
    value: Annotated[int, Meta(ge=-HIGHEST, le=HIGHEST)]


class Adjusted(Tagged):
    seat: int
    dial: str
    label: str
    was: int
    value: int

    def told(self, name: str) -> str:
        return f"{name} adjusted {self.label} from {self.was} to {self.value}."


def adjust(dials: Iterable[Dial], seat: int, move: Adjust) -> Adjusted:
    for dial in dials:
        if dial.key == move.dial:
            in_range = dial.least <= move.value <= dial.most
            require(in_range, f"That number runs from {dial.least} to {dial.most}.", field="value")
            return Adjusted(seat, dial.key, dial.label, dial.value, move.value)
    raise Refusal("illegal", "There is no such number in play just now.", field="dial")


def adjustment(dials: Iterable[Dial]) -> Offer:
    options = [(dial.key, f"{dial.label} ({dial.value})") for dial in dials]
    return offer(
        Adjust,
        "Adjust a number",
        "",
        choice("dial", "Which number?", options),
        number("value", "Set it to", -HIGHEST, HIGHEST),
    )
