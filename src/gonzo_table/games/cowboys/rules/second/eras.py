"""Each era has one rule, and its own scenes: C38."""

from gonzo_table.kit import Line, replace

from ... import laws
from ...content import Content
from ...records import LawKey
from ...state import Evening
from ...view import View
from ..base import Event, Now
from ..telling import aside, line
from .gimmicks import Shrouded
from .payoffs import PatchedUp
from .planning import by_way_of


class EraTookHold(Event):
    era: str
    law: LawKey | None
    # It was some other era until now.
    arrived: bool

    def change(self, evening: Evening) -> Evening:
        return evening.with_scene(replace(evening.scene, law_key=self.law, law_era=self.era))

    def narrate(self, before: View, content: Content) -> Line | None:
        if not self.law or not self.arrived:
            return None
        return aside(f"The rule of {self.era}: {laws.LAWS[self.law].text}", "C38")


class Rested(Event):
    def change(self, evening: Evening) -> Evening:
        return evening

    def motif(self, before: Evening) -> str:
        return "rested"

    def narrate(self, before: View, content: Content) -> Line:
        return line(self.worded(before, content), rule="C38")


def follow_up(now: Now) -> list[Event]:
    evening, scene = now.state.evening, now.state.evening.scene
    if scene.law_era == scene.era:
        return []
    era, earlier = now.content.era(scene.era), [stop.era for stop in evening.timeline if stop.kind != "loop"][-2:-1]
    events: list[Event] = [EraTookHold(scene.era, era.law if era else None, arrived=earlier != [scene.era])]
    law = laws.LAWS[era.law] if era and era.law else laws.LAWLESS
    if law.tag and law.tag not in scene.tags:
        events.append(Shrouded(law.tag))
    if hurt := [each for each in evening.cowboys.values() if law.rest and 0 < each.health < each.full_health]:
        events += [Rested(), *(PatchedUp(each.seat, min(each.full_health, each.health + law.rest)) for each in hurt)]
    return events


def settle_the_route(now: Now) -> list[Event]:
    """For when the choice of an era was skipped or called off, and a scene that depends on it is next."""
    evening, plan = now.state.evening, now.state.plan
    if not plan or not plan.ahead or not plan.ahead[0].optional:
        return []
    if evening.scene.steps_left or evening.set_aside or not evening.scene.quiet:
        return []
    eras = [scene.era for scene in plan.ahead if scene.optional]
    return by_way_of(plan, evening.scene.era if evening.scene.era in eras else eras[0])
