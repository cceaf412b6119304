"""What an idea can win at a crossroads: a third way, or a clue (C35)."""

from gonzo_table.kit import Line, replace

from ...adventure import AccusationStep, Step
from ...content import Content
from ...state import Evening
from ...view import View
from ..base import Event
from ..telling import line


def _counted(evening: Evening, more: int) -> Evening:
    fork = evening.scene.crossroads
    assert fork
    return evening.with_activity(replace(fork, breakthroughs=fork.breakthroughs + more))


class Breakthrough(Event):
    """What it brings depends on the plan, which a contest cannot see."""

    def change(self, evening: Evening) -> Evening:
        return _counted(evening, 1)


class ThirdWayTaken(Event):
    def change(self, evening: Evening) -> Evening:
        return evening.without_activity()


class ClueFound(Event):
    clears: str
    alibi: str

    def change(self, evening: Evening) -> Evening:
        alibis = evening.lore.alibis | ({self.clears: self.alibi} if self.clears else {})
        return _counted(evening.with_lore(replace(evening.lore, alibis=alibis)), -1)

    def narrate(self, before: View, content: Content) -> Line | None:
        return line(f"That let {self.clears} off. {self.alibi}", kind="fact", rule="C35") if self.clears else None


def brought(evening: Evening, step: Step) -> Event:
    if not isinstance(step, AccusationStep):
        return ThirdWayTaken()
    uncleared = (each for each in step.suspects if each.name not in (step.guilty.name, *evening.lore.alibis))
    return next((ClueFound(each.name, each.alibi) for each in uncleared), ClueFound("", ""))
