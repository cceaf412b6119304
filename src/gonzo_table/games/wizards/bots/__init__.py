"""The bots, by style and edition. The first style also makes the suggestions that people are offered."""

from collections.abc import Mapping

from gonzo_table.kit import Picker

from ..content import Content
from ..records import Edition
from ..rules.base import Move
from ..teller import Teller
from ..view import View
from . import habits
from .casual import Casual
from .ruthless import Gambler, Ruthless
from .wary import Wary

STYLES: Mapping[str, Mapping[Edition, type[Casual]]] = {
    "casual": {1: Casual, 2: Wary},
    "ruthless": {1: Ruthless, 2: Gambler},
    "careless": {1: habits.Careless, 2: habits.Careless},
}
LAB_STYLES: Mapping[str, Mapping[Edition, type[Casual]]] = {
    name: {1: style, 2: style} for name, style in habits.ONE_HABIT.items()
}


def suggest(view: View, content: Content, picker: Picker, style: str) -> Move:
    by_edition = STYLES.get(style) or LAB_STYLES[style]
    return by_edition[view.evening.settings.edition](view, Teller(content, picker)).move()
