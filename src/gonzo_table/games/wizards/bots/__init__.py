"""The bots, by style. The first also makes the suggestions that people are offered."""

from gonzo_table.games.wizards.bots.casual import Casual
from gonzo_table.games.wizards.bots.ruthless import Ruthless
from gonzo_table.games.wizards.moves import Move
from gonzo_table.games.wizards.view import View
from gonzo_table.kit import Picker

STYLES = {"casual": Casual, "ruthless": Ruthless}


def suggest(view: View, picker: Picker, style: str) -> Move:
    return STYLES[style](view, picker).move()
