"""Beginning a scene, planned or free, and calling off what is happening in it: C28."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from gonzo_table.kit import Line, Name, Offer, Words, replace, require
from gonzo_table.kit.offers import flag, offer, text, texts, words
from gonzo_table.kit.wording import in_quotes

from .. import names
from ..content import Content
from ..records import Local
from ..scene import Prop, Scene
from ..state import Acquaintance, Evening, Plan, State, Stop
from ..view import View
from . import contests, harm, vacuum, weapons
from .base import Asker, Event, GmMove, Ideas, Label, Now, in_scene, in_second_edition
from .telling import line
from .voice import Draft

MOST_PROPS = 3
TIP = "The Countdown stands still in a free scene. Riding on takes up the adventure where it was left."


class SetScene(GmMove):
    place: Name
    era: Label = ""
    text: Words = ""
    # These two are the second edition's (C43).
    countdown_runs: bool | UnsetType = UNSET
    props: Annotated[tuple[Name, ...], Meta(max_length=MOST_PROPS)] | UnsetType = UNSET

    def decide(self, now: Now) -> list[Event]:
        evening = in_scene(now)
        require(evening.scene.quiet, "Finish what is happening first.", "C28")
        began = SceneBegan(self.place, "", self.era or evening.scene.era, self.text)
        if self.countdown_runs or self.props:
            in_second_edition(now, "C43")
        return move_on(evening, replace(began, free=not self.countdown_runs, props=self.props or ()))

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
    backdrop: str = ""
    props: tuple[str, ...] = ()
    people: tuple[Local, ...] = ()
    loop: str = ""

    def change(self, evening: Evening) -> Evening:
        left = evening.phase
        interrupted = left if isinstance(left, Scene) and left.unfinished else evening.set_aside
        lead = evening.trail.followed if self.planned and self.free else None
        # The thread's own words are copied here, and not written into the plan, so that a veil over them reaches them.
        quoted = (lead.text or lead.name * (lead.kind == "rumour")) if lead and lead.kind in ("hook", "rumour") else ""
        text = f"{in_quotes(quoted)} {self.text}" if quoted else self.text
        met = (Acquaintance(each.name, each.about, each.look, each.tie) for each in self.people)
        scene = Scene(self.title, self.place, self.era, text, self.tags, self.free, self.finale)
        scene = replace(scene, planned=self.planned, backdrop=self.backdrop, loop=self.loop)
        return replace(
            _entered(evening, replace(scene, props=tuple(map(Prop, self.props)), people=self.people)),
            met=(*evening.met, *met),
            scenes_played=evening.scenes_played + (self.planned and not self.free),
            scenes_left=evening.scenes_left - self.planned,
            set_aside=None if self.planned else interrupted,
        )

    def apply(self, state: State) -> State:
        state = super().apply(state)
        if not self.planned or not state.plan:
            return state
        plan = Plan(state.plan.adventure, state.plan.scene + 1)
        scene = replace(state.evening.scene, steps_left=len(plan.here.steps))
        return replace(state, evening=state.evening.with_scene(scene), plan=plan)

    def narrate(self, before: View, content: Content) -> Line:
        if not self.title:
            # The GM has yet to set a scene, so a chapter here might have nothing in it.
            return line(f"The posse rode out looking for trouble{f', in {self.era}' if self.era else ''}.", rule="C28")
        place = self.place if self.named_place else names.uncapital(self.place)
        title = names.headed(self.title, place) if place else self.title
        return line(f"{title} ({names.era(self.era)}).", self.text, kind="chapter", rule="C28")


class SceneResumed(Event):
    """Back from free scenes to the one that they interrupted."""

    def change(self, evening: Evening) -> Evening:
        assert evening.set_aside
        return replace(
            _entered(evening, replace(evening.set_aside, results=(), proposals=(), deaths=())), set_aside=None
        )

    def narrate(self, before: View, content: Content) -> Line:
        scene = before.evening.set_aside
        assert scene
        title = names.headed(names.scene_title(scene.title), "continued", ",")
        return line(f"{title} ({names.era(scene.era)}).", kind="chapter", rule="C28")


class StepTaken(Event):
    def change(self, evening: Evening) -> Evening:
        scene = replace(evening.scene, steps_left=evening.scene.steps_left - 1, pressing=False)
        return replace(evening, phase=replace(scene, steps_taken=scene.steps_taken + 1), leg=evening.leg + 1)

    def apply(self, state: State) -> State:
        assert state.plan, "only an adventure has steps"
        return replace(super().apply(state), plan=replace(state.plan, step=state.plan.step + 1))


def _entered(evening: Evening, scene: Scene) -> Evening:
    timeline = (*evening.timeline, Stop("scene", scene.era, scene.title))
    return replace(evening, phase=scene, timeline=timeline, leg=evening.leg + 1)


def move_on(evening: Evening, began: SceneBegan | SceneResumed) -> list[Event]:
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
        if (fight := before.evening.scene.fight) and fight.finale:
            return line("Both sides drew back, but it was not over yet.")
        return line("Nothing more came of it, and the posse moved along.")


def offers(asker: Asker) -> Iterator[Offer]:
    blanks = text("place", "Where?"), words("When?", "era"), words("What do they see?", "text")
    if not asker.evening.second_edition:
        yield offer(SetScene, "Set a free scene", "C28", *blanks)
        return
    clock = [flag("countdown_runs", "The Countdown keeps running")] * (asker.evening.ticks is not None)
    yield offer(SetScene, "Set a scene of your own", "C43", *blanks, texts("props", "Props", 0, MOST_PROPS), *clock)


def call_off_offers(asker: Asker) -> Iterator[Offer]:
    scene = asker.evening.scene
    if not scene.quiet:
        yield offer(CallOff, "Call off the contests" if scene.contests else "Call this off", "C11")
