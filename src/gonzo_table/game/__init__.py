"""What a game is, and the few words that every game and the table share."""

from gonzo_table.game.dials import Adjust, Adjusted, Dial
from gonzo_table.game.keepsake import Item, Keepsake
from gonzo_table.game.muse import Muse
from gonzo_table.game.offers import Blank, Choice, Offer
from gonzo_table.game.protocol import AnyGame, Game, Line, Stage, Start, Tally, narrated, unfold
from gonzo_table.game.refusal import Refusal, require
from gonzo_table.game.rulebook import Rulebook
from gonzo_table.game.seats import HOUSE, Party, Role, Seat
from gonzo_table.game.values import Name, Tagged, Text, Value, Words, replace

__all__ = [
    "HOUSE",
    "Adjust",
    "Adjusted",
    "AnyGame",
    "Blank",
    "Choice",
    "Dial",
    "Game",
    "Item",
    "Keepsake",
    "Line",
    "Muse",
    "Name",
    "Offer",
    "Party",
    "Refusal",
    "Role",
    "Rulebook",
    "Seat",
    "Stage",
    "Start",
    "Tagged",
    "Tally",
    "Text",
    "Value",
    "Words",
    "narrated",
    "replace",
    "require",
    "unfold",
]
