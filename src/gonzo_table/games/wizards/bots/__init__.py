"""The bots, by style. The first also makes the suggestions that people are offered."""

from gonzo_table.kit import Picker

from ..content import Content
from ..rules.base import Move
from ..teller import Teller
from ..view import View
from .casual import Casual
from .ruthless import Ruthless

STYLES = {"casual": Casual, "ruthless": Ruthless}


def suggest(view: View, content: Content, picker: Picker, style: str) -> Move:
    return STYLES[style](view, Teller(content, picker)).move()
