"""What stopping now would mean. People get this, and never a best move."""

from typing import Self

from gonzo_table.kit import Presenter
from gonzo_table.kit.seats import listed

from ..odds import chances
from ..phases import HERO, Conflict, Exchange
from ..rules import result
from ..rules.conflicts import name_of
from ..rules.second import twists
from ..state import Evening
from ..view import View

VERBS: dict[chances.End, str] = {
    "total_win": "win outright",
    "narrow_win": "win narrowly",
    "draw": "draw",
    "loss": "lose",
}


class Forecast(Presenter):
    template = "fight/forecast.html"
    sentence: str
    # For each end that a twist could give the hero, the cards that would.
    deck: list[tuple[chances.End, str, list[int]]]
    # For the button that stops.
    brief: str

    @classmethod
    def of(cls, view: View, phase: Exchange) -> Self:
        evening, conflict = view.evening, phase.conflict
        side = conflict.side_of(view.seat)
        brief = chance_at(evening, conflict, side, conflict.lead(side)) if view.seat in conflict.seats else ""
        deck = twists.deck(evening) if conflict.scene.place else ()
        piles = [
            (end, chances.NAMES[end], cards) for end, cards in chances.piles(conflict.margin, deck).items() if cards
        ]
        return cls(stopping_now(view), piles, brief)


def chance_at(evening: Evening, conflict: Conflict, side: int, lead: int) -> str:
    """In a few words, for a side that stops this far ahead."""
    if conflict.scene.place and side == HERO:
        deck = twists.deck(evening)
        return f"{chances.wins(lead, deck)} in {len(deck)} to win"
    return f"win by {lead}" if lead > 0 else f"lose by {-lead}" if lead else "a draw"


def stopping_now(view: View) -> str:
    """From this seat's side if it has one, or else from the hero's."""
    conflict = view.evening.conflict
    mine = view.seat in conflict.seats
    index = conflict.side_of(view.seat) if mine else HERO
    side, other, lead = conflict.sides[index], conflict.sides[1 - index], conflict.lead(index)
    who, s = ("you", "") if mine else (name_of(view.evening, index), "s")
    if conflict.scene.place:
        deck = twists.deck(view.evening)
        ends = listed(f"{VERBS[end]} on {cards}" for end, cards in chances.of(lead, deck).items() if cards)
        return f"Stop now and, of the {len(deck)} twists left, {who} would {ends}."
    if lead == 0:
        return f"Stop now and it is a draw: nobody gets their way, and {who} mark{s} one box."
    if lead > 0:
        at_risk = result.earns_condition(conflict, loser=1 - index)
        catch = f"the loser may hurt {who} for {side.risk}" if at_risk else "a total win"
        return f"Stop now and {who} win{s} by {lead}: {catch}."
    harm = f"take{s} {side.risk if other.hurts else 'no'} harm"
    if result.earns_condition(conflict, loser=index):
        return f"Stop now and {who} lose{s} by {-lead}, {harm} and get{s} a “yes, but”."
    return f"Stop now and {who} lose{s} by {-lead} and {harm}."
