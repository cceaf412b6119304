"""Beginning a scene, planned or free, and calling off what is happening in it: C28."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Name, Offer, Words, replace, require
from gonzo_table.kit.offers import offer, text, words

from .. import names
from ..content import Content
from ..scene import Scene
from ..state import Evening, Plan, State, Stop
from ..view import View
from . import contests, harm, vacuum, weapons
from .base import Asker, Event, GmMove, Ideas, Label, Now, in_scene
from .telling import line
from .voice import Draft

TIP = "The Countdown stands still in a free scene. Riding on takes up the adventure at its next scene."


class SetScene(GmMove):
    place: Name
    era: Label = ""
    text: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening = in_scene(now)
        require(evening.scene.quiet, "Finish what is happening first.", "C28")
        return move_on(evening, SceneBegan(self.place, "", self.era or evening.scene.era, self.text))

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        return draft.scenery()


class SceneBegan(Event):
    title: str
    place: str
    era: str
    text: str
    tags: tuple[str, ...] = ()
    # It is the adventure's next.
    planned: bool = False
    # The Countdown stands still in it.
    free: bool = True
    finale: bool = False
    named_place: bool = False

    def change(self, evening: Evening) -> Evening:
        return replace(
            evening,
            phase=Scene(self.title, self.place, self.era, self.text, self.tags, self.free, self.finale),
            scenes_left=evening.scenes_left - self.planned,
            timeline=(*evening.timeline, Stop("scene", self.era, self.title)),
            leg=evening.leg + 1,
        )

    def apply(self, state: State) -> State:
        state = super().apply(state)
        if not self.planned or not state.plan:
            return state
        plan = Plan(state.plan.adventure, state.plan.scene + 1)
        scene = replace(state.evening.scene, steps_left=len(plan.adventure.scenes[plan.scene].steps))
        return replace(state, evening=state.evening.with_scene(scene), plan=plan)

    def narrate(self, before: View, content: Content) -> Line:
        place = self.place if self.named_place else self.place[:1].lower() + self.place[1:]
        title = names.scene_title(self.title) + (f": {place}" if place else "")
        return line(f"{title} ({names.era(self.era)}).", self.text, kind="chapter", rule="C28")


def move_on(evening: Evening, began: SceneBegan) -> list[Event]:
    """From one scene to another."""
    return [*vacuum.fresh_air(evening), began, *harm.get_up(evening)]


def require_leg(evening: Evening, leg: int | None) -> None:
    """With a bot GM anyone may set the pace, and two who tap together must not set it twice."""
    require(leg in (None, evening.leg), "Somebody has just moved the posse on.", "C28", code="too_late")


class CallOff(GmMove):
    """Drop the open contests or, if there are none, the fight or obstacle."""

    def decide(self, now: Now) -> list[Event]:
        evening = in_scene(now)
        require(not evening.scene.quiet, "Nothing is happening.", "C11")
        return contests.drop_all(evening) or [*weapons.cool_down(evening), ActivityCalledOff()]


class ActivityCalledOff(Event):
    def change(self, evening: Evening) -> Evening:
        return evening.without_activity()

    def narrate(self, before: View, content: Content) -> Line:
        return line("Nothing more came of it, and the posse moved along.")


def offers(asker: Asker) -> Iterator[Offer]:
    blanks = text("place", "Where?"), words("When?", "era"), words("What do they see?", "text")
    yield offer(SetScene, "Set a free scene", "C28", *blanks)


def call_off_offers(asker: Asker) -> Iterator[Offer]:
    scene = asker.evening.scene
    if not scene.quiet:
        yield offer(CallOff, "Call off the contests" if scene.contests else "Call this off", "C11")
