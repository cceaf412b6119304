"""The moves that every game has."""

from collections.abc import Iterable

from gonzo_table.kit import Name, Offer, Refusal, Tagged, require
from gonzo_table.kit.adjusting import HIGHEST, Adjustable, Amount
from gonzo_table.kit.offers import choice, number, offer


class Start(Tagged):
    pass


class Adjust(Tagged):
    dial: Name
    value: Amount


class Adjusted(Tagged):
    seat: int
    dial: str
    label: str
    was: int
    value: int

    def told(self, name: str) -> str:
        return f"{name} adjusted {self.label} from {self.was} to {self.value}."


def adjust(dials: Iterable[Adjustable], seat: int, move: Adjust) -> Adjusted:
    for dial in dials:
        if dial.key == move.dial:
            in_range = dial.least <= move.value <= dial.most
            require(in_range, f"That number runs from {dial.least} to {dial.most}.", field="value")
            return Adjusted(seat, dial.key, dial.label, dial.value, move.value)
    raise Refusal("illegal", "There is no such number in play just now.", field="dial")


def adjustment(dials: Iterable[Adjustable]) -> Offer:
    options = [(dial.key, f"{dial.label} ({dial.value})") for dial in dials]
    return offer(
        Adjust,
        "Adjust a number",
        "",
        choice("dial", "Which number?", options),
        number("value", "Set it to", -HIGHEST, HIGHEST),
    )
