"""A siege's finale, which is won by holding out: C37."""

from collections.abc import Sequence

from gonzo_table.kit import Line, replace

from ... import names
from ...content import Content
from ...records import FoeSheet
from ...scene import Fight
from ...state import Evening
from ...view import View
from .. import countdown
from ..base import Event, after
from ..telling import line
from . import gimmicks


def besiegers(evening: Evening, foes: Sequence[FoeSheet], cowboys: int) -> list[FoeSheet]:
    """The device is out of reach, and the gang is bigger."""
    heads = evening.ruleset.finales.siege_heads * cowboys
    return [replace(foe, health=heads) if foe.extras else foe for foe in foes if foe.kind != "device"]


def lifted(fight: Fight) -> bool:
    return 0 < fight.holds < fight.round


def _overrun(evening: Evening) -> bool:
    return any(foe.extras for foe in evening.fight.standing)


def after_a_round(evening: Evening) -> list[Event]:
    fight = evening.fight
    ticks = countdown.lose_ticks(evening, evening.ruleset.finales.overrun * _overrun(evening))
    if after(evening, ticks).ticks == 0:
        return ticks
    if fight.round >= fight.holds:
        return [*ticks, RoundHeld(last=True)]
    return [*ticks, RoundHeld(last=False), *gimmicks.reinforcements(evening)]


class RoundHeld(Event):
    last: bool

    def change(self, evening: Evening) -> Evening:
        return evening

    def motif(self, before: Evening) -> str:
        return "siege_won" if self.last else "siege_held" if _overrun(before) else "siege_fresh"

    def narrate(self, before: View, content: Content) -> Line:
        gang = names.company(foe for foe in before.evening.fight.foes if foe.extras)
        return line(self.worded(before, content, foe=gang), rule="C37")


def tip(evening: Evening) -> str:
    fight, cost = evening.fight, countdown.cost(evening, evening.ruleset.finales.overrun)
    left = fight.holds - fight.round + 1
    return f"Hold out for {names.counted(left, 'round')}. Each one that leaves any of the gang standing costs {cost}."
