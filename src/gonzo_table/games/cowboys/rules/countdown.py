"""The ticks until the device fires: C28."""

from gonzo_table.kit import Line, replace

from .. import names
from ..content import Content
from ..state import Evening
from ..view import View
from .base import Event
from .telling import line

CLOCK = ("0:00", "0:10", "0:20", "0:45", "1:30", "3:00", "6:00")
LAST_TICK = 1


def clock(ticks: int) -> str:
    """A ruleset with more ticks adds six minutes for each."""
    return CLOCK[ticks] if ticks < len(CLOCK) else f"{6 * (ticks - len(CLOCK) + 2)}:00"


class TicksChanged(Event):
    ticks: int

    def change(self, evening: Evening) -> Evening:
        return replace(evening, ticks=self.ticks)

    def motif(self, before: Evening) -> str:
        return "tick" if self.ticks < (before.ticks or 0) else "wound_back"

    def narrate(self, before: View, content: Content) -> Line:
        told = self.worded(before, content, clock=clock(self.ticks))
        return line(told, kind="last_tick", rule="C28") if self.ticks == LAST_TICK else line(told, rule="C28")


class ShortCutTaken(Event):
    """C36: it saves time that would have been lost."""

    left: int

    def change(self, evening: Evening) -> Evening:
        return evening.with_lore(replace(evening.lore, short_cuts=self.left))

    def motif(self, before: Evening) -> str:
        return "short_cut_taken"

    def narrate(self, before: View, content: Content) -> Line:
        return line(self.worded(before, content), rule="C36")


def running(evening: Evening) -> int | None:
    """The ticks left, unless there is no Countdown or it stands still for a free scene."""
    return None if evening.scene.free else evening.ticks


def cost(evening: Evening, count: int) -> str:
    """What losing so many ticks would come to here and now, to follow "costs". It is empty if that is nothing."""
    ticks = running(evening)
    if ticks is None or not count:
        return ""
    if count <= evening.lore.short_cuts:
        return "your short cut"
    count -= evening.lore.short_cuts
    if count >= ticks:
        return f"the last {'tick' if ticks == 1 else f'{ticks} ticks'}, and the evening"
    return names.some(count, "tick")


def lose_ticks(evening: Evening, count: int) -> list[Event]:
    ticks = running(evening)
    if ticks is None:
        return []
    saved = min(count, evening.lore.short_cuts)
    short_cut: list[Event] = [ShortCutTaken(evening.lore.short_cuts - saved)] if saved else []
    return [*short_cut, TicksChanged(max(0, ticks - count + saved))] if count > saved else short_cut


def can_spare(evening: Evening, count: int) -> bool:
    """Without the device firing."""
    ticks = running(evening)
    return ticks is None or ticks + evening.lore.short_cuts > count


def spared(evening: Evening, count: int) -> int:
    """As many of them as would leave the last tick."""
    return next(each for each in range(count, -1, -1) if not each or can_spare(evening, each))


def regain_ticks(evening: Evening, count: int) -> list[Event]:
    return [] if evening.ticks is None else [TicksChanged(min(evening.full_ticks, evening.ticks + count))]
