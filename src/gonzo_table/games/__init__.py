"""The games on offer. A new one is a package here, its templates, and a line below."""

from gonzo_table.game import AnyGame
from gonzo_table.games.cowboys import Cowboys
from gonzo_table.games.wizards import Wizards

GAMES: dict[str, AnyGame] = {
    "wizards": Wizards(),
    "cowboys": Cowboys(),
}
