"""All that a game may import: what a game is, and the words that every game and the table share."""

from gonzo_table.kit.capabilities import CharacterFiles, Odds, OddsContext, Pages, Paper
from gonzo_table.kit.chapters import Event, Move, OldEvent, Situation
from gonzo_table.kit.game import AnyGame, Bots, Game, Rules, Status, Tally
from gonzo_table.kit.offers import Blank, Choice, Offer
from gonzo_table.kit.picker import Picker
from gonzo_table.kit.presenters import Parts, Presenter
from gonzo_table.kit.refusal import Refusal, require
from gonzo_table.kit.rulebook import Rulebook
from gonzo_table.kit.seats import HOUSE, Party, Role, Seat
from gonzo_table.kit.story import Item, Line, Summary
from gonzo_table.kit.terminal import Terminal
from gonzo_table.kit.values import Name, Tagged, Text, Value, Words, replace
from gonzo_table.kit.viewer import Viewer

__all__ = [
    "HOUSE",
    "AnyGame",
    "Blank",
    "Bots",
    "CharacterFiles",
    "Choice",
    "Event",
    "Game",
    "Item",
    "Line",
    "Move",
    "Name",
    "Odds",
    "OddsContext",
    "Offer",
    "OldEvent",
    "Pages",
    "Paper",
    "Parts",
    "Party",
    "Picker",
    "Presenter",
    "Refusal",
    "Role",
    "Rulebook",
    "Rules",
    "Seat",
    "Situation",
    "Status",
    "Summary",
    "Tagged",
    "Tally",
    "Terminal",
    "Text",
    "Value",
    "Viewer",
    "Words",
    "replace",
    "require",
]
