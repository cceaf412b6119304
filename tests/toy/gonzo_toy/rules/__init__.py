"""The chapters of the rules, in the order that their offers are listed."""

from gonzo_table.kit import Offer

from ..content import Content
from ..state import View
from . import hosting, rounds

CHAPTERS = (rounds, hosting)


def offers(view: View, content: Content) -> list[Offer]:
    return [*rounds.offers(view), *hosting.offers(view)]


def headline(view: View) -> str:
    waiting = view.board.waiting(view.party)
    return f"Waiting for {view.party.names(waiting)}" if waiting else "That’s the game"
