"""A hero's first Gonzo of the evening earns a free token for the Showdown (W53)."""

from gonzo_table.kit import Line, Party, replace
from gonzo_table.kit.values import without

from ...content import Content
from ...phases import Exchange, Side
from ...state import Evening, plus_free_tokens
from ...view import View
from .. import gonzo
from ..base import Event

TOKENS = 1


class EncoreEarned(Event):
    seat: int

    def change(self, evening: Evening) -> Evening:
        return replace(evening, admired=(*evening.admired, self.seat), encores=(*evening.encores, self.seat))

    def narrate(self, before: View, content: Content) -> Line:
        told = f"That earned {before.evening.heroes[self.seat].name} a free token for the Showdown."
        return Line(told, kind="aside", rule="W53")


class EncorePaid(Event):
    seat: int
    tokens: int

    def change(self, evening: Evening) -> Evening:
        evening = evening.with_fighter(plus_free_tokens(evening.heroes[self.seat], self.tokens))
        return replace(evening, encores=without(evening.encores, self.seat))


def _stands(evening: Evening, side: Side) -> bool:
    """Applause goes back with the move that earned it, so the token waits until that cannot be sent back (W22)."""
    phase = evening.phase
    if not isinstance(phase, Exchange) or side.admired is None:
        return True
    return all(each.beat > side.admired for each in (*phase.landed, phase.proposed) if each)


def follow_up(evening: Evening, party: Party) -> list[Event]:
    if evening.showdown and evening.encores:
        return [EncorePaid(seat, TOKENS) for seat in evening.encores]
    conflict = gonzo.on_show(evening)
    cheered = [side.seat for side in (conflict.sides if conflict else ()) if side.gonzo and _stands(evening, side)]
    return [EncoreEarned(seat) for seat in cheered if seat is not None and seat not in evening.admired]
