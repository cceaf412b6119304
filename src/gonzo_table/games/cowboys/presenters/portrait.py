"""A cowboy, drawn from their sheet."""

from typing import Self

from gonzo_table.kit import Presenter

from ..sheet import CowboySheet
from ..view import View
from ..virtues import VIRTUES

# Skin takes the first of these that its player mentions.
TINTS = {
    "green": "#8fd19e",
    "lilac": "#c9a7eb",
    "violet": "#c9a7eb",
    "purple": "#c9a7eb",
    "blue": "#7fc8e8",
    "pink": "#f2a0a0",
    "grey": "#b9b9b9",
    "gold": "#ecc65a",
}


class Portrait(Presenter):
    """Whatever the sheet does not settle is drawn from the `name`."""

    template = "portrait.html"
    name: str
    # The keys of the virtues to draw.
    has: frozenset[str]
    tint: str

    @classmethod
    def of(cls, sheet: CowboySheet) -> Self:
        virtues = sheet.build.virtues
        cosmetics = " ".join(each.choice for each in virtues if each.virtue == "cosmetic_mutations").lower()
        # Wings that are only for show are still drawn.
        for_show = (key for key, virtue in VIRTUES.items() if virtue.name.lower() in cosmetics)
        tint = next((tint for colour, tint in TINTS.items() if colour in cosmetics + sheet.looks.lower()), "")
        return cls(sheet.name, frozenset((*(each.virtue for each in virtues), *for_show)), tint)


def by_name(view: View, name: str) -> Portrait | None:
    return next((Portrait.of(each.sheet) for each in view.evening.cowboys.values() if each.name == name), None)
