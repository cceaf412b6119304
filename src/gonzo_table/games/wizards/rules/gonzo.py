"""Applause, and the Gonzo that it earns (W33, W34)."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Party, Refusal, replace, require
from gonzo_table.kit.offers import offer

from ..content import Content
from ..phases import SIDES, Conflict, Exchange, Reckoning, Side
from ..state import Evening
from ..view import View
from .base import Event, Move, Now
from .conflicts import name_of


class Applaud(Move):
    conflict: int
    side: int

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        conflict = on_show(evening)
        if not conflict or conflict.id != self.conflict:
            raise Refusal("too_late", "The moment for applause has passed.", "W34")
        require(self.side in SIDES, "A conflict has two sides, 0 and 1.", "W6", field="side")
        side = conflict.sides[self.side]
        require(side.advantages, "Applause is for an action, and that side has taken none.", "W33")
        require(not side.gonzo, "That side has already gone Gonzo.", "W34", code="too_late")
        require(_may_applaud(evening, now.party, now.seat, side), "It takes other people's applause, once each.", "W34")
        applauded = Applauded(now.seat, self.side, own=now.seat == side.author)
        return [applauded, GonzoEarned(self.side)] if applauded.own else [applauded]


class Applauded(Event):
    seat: int
    side: int
    own: bool

    def change(self, evening: Evening) -> Evening:
        side = evening.conflict.sides[self.side]
        proposed = evening.phase.proposed if isinstance(evening.phase, Exchange) else None
        latest = proposed.beat if proposed and proposed.side == self.side else max(side.advantages, default=None)
        side = replace(side, applause=(*side.applause, self.seat), admired=latest)
        evening = evening.with_side(self.side, side)
        return replace(evening, self_applauded=evening.self_applauded or self.own)

    def narrate(self, before: View, content: Content) -> Line:
        told = f"{before.party.name(self.seat)} applauded {name_of(before.evening, self.side)}."
        return Line(told, kind="aside", rule="W34")


class GonzoEarned(Event):
    side: int

    def change(self, evening: Evening) -> Evening:
        return evening.with_side(self.side, replace(evening.conflict.sides[self.side], gonzo=True))

    def narrate(self, before: View, content: Content) -> Line:
        told = f"GONZO! The table went wild for {name_of(before.evening, self.side)}."
        return Line(told, kind="gonzo", rule="W33", key=_admired_move(before.evening, self.side))


class ApplauseWithdrawn(Event):
    """The move that earned it was sent back."""

    side: int

    def change(self, evening: Evening) -> Evening:
        side = replace(evening.conflict.sides[self.side], applause=(), admired=None, gonzo=False)
        return evening.with_side(self.side, side)

    def narrate(self, before: View, content: Content) -> Line:
        told = f"The applause for {name_of(before.evening, self.side)} went back with it."
        return Line(told, rule="W34", key=_admired_move(before.evening, self.side))


def _admired_move(evening: Evening, side: int) -> str:
    return evening.conflict.key_of(evening.conflict.sides[side].admired)


def on_show(evening: Evening) -> Conflict | None:
    """The conflict that can be applauded: from its start until a hero accepts the result, or while it is shown."""
    phase = evening.phase
    if isinstance(phase, Exchange) or (isinstance(phase, Reckoning) and not phase.accepted):
        return phase.conflict
    return evening.upshot.conflict if evening.upshot and evening.upshot.unasked else None


def _may_applaud(evening: Evening, party: Party, seat: int, side: Side) -> bool:
    if not side.advantages or side.gonzo or seat not in party.people or seat in side.applause:
        return False
    return seat != side.author or (party.people == (seat,) and not evening.self_applauded)


def _earns_gonzo(party: Party, side: Side) -> bool:
    if side.gonzo or not side.applause:
        return False
    clapping = [person in side.applause for person in party.people if person != side.author]
    return any(clapping) and 2 * sum(clapping) >= len(clapping)


def withdrawn(conflict: Conflict, beat: int) -> list[Event]:
    """The applause that is lost when an exchange goes back to before `beat`."""
    sides = enumerate(conflict.sides)
    return [ApplauseWithdrawn(index) for index, side in sides if side.admired is not None and side.admired >= beat]


def offers(view: View, seat: int) -> Iterator[Offer]:
    if conflict := on_show(view.evening):
        for index, side in enumerate(conflict.sides):
            if _may_applaud(view.evening, view.party, seat, side):
                yield offer(Applaud, f"Applaud {name_of(view.evening, index)}", "W33", conflict=conflict.id, side=index)


def follow_up(evening: Evening, party: Party) -> list[Event]:
    """Applause is counted after every move, since it can also become half when somebody leaves."""
    conflict = on_show(evening)
    sides = conflict.sides if conflict else ()
    return [GonzoEarned(index) for index, side in enumerate(sides) if _earns_gonzo(party, side)]
