"""Jumps through space and time: C26."""

from collections.abc import Iterable, Iterator, Sequence

from gonzo_table.kit import Line, Name, Offer, Party, replace, require
from gonzo_table.kit.offers import choice, offer, text

from .. import seating
from ..adventure import Precision
from ..content import Content
from ..records import Jumping, Modifier, Purpose
from ..scene import Contest
from ..state import Evening, Stop
from ..view import View
from . import countdown, edge
from .base import Asker, Event, GmMove, Ideas, Now, in_scene
from .contests import ContestCalled
from .stakes import Stakes
from .telling import line, worded
from .voice import Draft

PRECISIONS = ("the right planet and day", "the right street and hour", "inside the room, on the second")


class CallJump(GmMove):
    era: Name
    precision: Precision = 0

    def decide(self, now: Now) -> list[Event]:
        return jump(in_scene(now), now.party, self.era, self.precision)

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        return draft.scenery()


def jump(evening: Evening, party: Party, era: str, precision: int, words: str = "") -> list[Event]:
    return [ContestCalled(contest(evening, party, Jumping(era), precision).call, words)]


def contest(evening: Evening, party: Party, purpose: Purpose, precision: int) -> Contest:
    """The best pilot takes the reins."""
    crew, time = seating.standing(evening, party), evening.ruleset.time
    require(evening.scene.quiet and crew, "A jump needs a quiet moment and a pilot.", "C26")
    difficulty = (time.jump_day, time.jump_hour, time.jump_second)[precision]
    tries = (Contest(evening.next_contest, each.seat, purpose, "pilot", difficulty, ("spacecraft",)) for each in crew)
    return edge.best(evening, tries)


def aids(evening: Evening) -> Iterator[Modifier]:
    if "pinpoint_drive" in evening.skimmer.features:
        yield Modifier("pinpoint_drive", evening.ruleset.posse.pinpoint, "dc")
    if evening.scene.law.easy_jumps:
        yield Modifier("era", 1, name=evening.scene.era)


class JumpStakes(Stakes[Jumping], purpose=Jumping):
    def aids(self) -> Iterable[Modifier]:
        return aids(self.evening)

    def won(self) -> Sequence[Event]:
        return [Jumped(self.purpose.era, on_time=True)]

    def lost(self) -> Sequence[Event]:
        late = countdown.lose_ticks(self.evening, self.evening.ruleset.time.late_jump)
        return [Jumped(self.purpose.era, on_time=False), *late]

    def at_risk(self, side: int) -> str:
        return countdown.cost(self.evening, self.evening.ruleset.time.late_jump)

    def aim(self) -> str:
        return f"jump to {self.purpose.era}"

    def call_motif(self) -> str:
        return "jump_called"

    def narrate_call(self, before: View, content: Content, words: str) -> Line:
        told = worded(self.evening, content, self.call_motif(), era=self.purpose.era, **self.result_names())
        return line(told, words, rule="C26")


class Jumped(Event):
    era: str
    on_time: bool

    def change(self, evening: Evening) -> Evening:
        stop = Stop("jump", self.era, "", won=self.on_time)
        # The people and the props stay in their own time.
        props = tuple(replace(each, used=True) for each in evening.scene.props)
        scene = replace(evening.scene, era=self.era, people=(), secrets={}, props=props)
        return replace(evening, phase=scene, timeline=(*evening.timeline, stop))

    def motif(self, before: Evening) -> str:
        return "jumped_on_time" if self.on_time else "jumped_late"

    def narrate(self, before: View, content: Content) -> Line:
        told = self.worded(before, content, ship=before.evening.skimmer.name, era=self.era)
        return line(told, kind="jump", rule="C26")


def tip(evening: Evening) -> str:
    cost = countdown.cost(evening, evening.ruleset.time.late_jump)
    return f"The best pilot throws.{f' A miss costs {cost}.' if cost else ''}"


def offers(asker: Asker) -> Iterator[Offer]:
    precision = choice("precision", "How exactly?", enumerate(PRECISIONS))
    yield offer(CallJump, "Call a jump", "C26", text("era", "To when?"), precision)
