"""The GM may edit, add, skip or reorder whatever is still to come: C43. The finale stays, and stays last."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import UNSET, Meta, UnsetType

from gonzo_table.kit import Name, Offer, Refusal, Words, replace, require
from gonzo_table.kit.blanks import fill
from gonzo_table.kit.offers import choice, offer, text, texts, words
from gonzo_table.kit.values import put

from ...adventure import PlannedScene, Step, on_one_route
from ...state import Evening, Plan, State
from ..base import Asker, Event, GmMove, Ideas, Label, Now, in_second_edition
from ..scenes import StepTaken
from ..telling import premise_names
from ..voice import Draft
from .props import MOST_PROPS

MOST_SCENES = 24
WRITING = words("Where?", "place"), words("What do they see?", "text"), words("Notes for yourself", "notes")


class Replanned(Event):
    """Secret, but for how many there are."""

    ahead: tuple[PlannedScene, ...]

    def change(self, evening: Evening) -> Evening:
        return replace(evening, scenes_left=on_one_route(self.ahead))

    def apply(self, state: State) -> State:
        assert state.plan, "only an adventure has scenes ahead"
        adventure, past = state.plan.adventure, state.plan.adventure.scenes[: state.plan.scene + 1]
        plan = replace(state.plan, adventure=replace(adventure, scenes=(*past, *self.ahead)))
        return replace(super().apply(state), plan=plan)


def by_way_of(plan: Plan, era: str) -> list[Event]:
    """C38: the scenes that were waiting in any other era are struck out."""
    kept = tuple(replace(each, optional=False) for each in plan.ahead if not each.optional or each.era == era)
    return [Replanned(kept)] if kept != plan.ahead else []


class StepsAdded(Event):
    """They come next in this scene, and the first of them at once."""

    steps: tuple[Step, ...]

    def change(self, evening: Evening) -> Evening:
        scene = evening.scene
        return evening.with_scene(replace(scene, steps_left=scene.steps_left + len(self.steps), pressing=True))

    def apply(self, state: State) -> State:
        assert state.plan, "only an adventure has steps"
        plan, steps = state.plan, state.plan.here.steps
        here = replace(plan.here, steps=(*steps[: plan.step], *self.steps, *steps[plan.step :]))
        adventure = replace(plan.adventure, scenes=put(plan.adventure.scenes, plan.scene, here))
        return replace(super().apply(state), plan=replace(plan, adventure=adventure))


def _ahead(now: Now, scene: int) -> tuple[list[PlannedScene], int]:
    """The scenes to come, and the place among them of one that a move names by its place in the whole adventure."""
    in_second_edition(now, "C43")
    if not (plan := now.state.plan) or not plan.ahead:
        raise Refusal("illegal", "There are no scenes left to change.", "C43")
    require(scene in _coming(plan), "That is no scene to come.", "C43", field="scene")
    return list(plan.ahead), scene - plan.scene - 1


def _coming(plan: Plan) -> range:
    return range(plan.scene + 1, len(plan.adventure.scenes))


class EditScene(GmMove):
    """Whatever is left out stays as it is."""

    scene: int
    title: Label = ""
    place: Label | UnsetType = UNSET
    text: Words | UnsetType = UNSET
    notes: Words | UnsetType = UNSET
    props: Annotated[tuple[Name, ...], Meta(max_length=MOST_PROPS)] | UnsetType = UNSET

    def decide(self, now: Now) -> list[Event]:
        ahead, at = _ahead(now, self.scene)
        old = ahead[at]
        pairs = (self.place, old.place), (self.text, old.text), (self.notes, old.notes)
        place, told, notes = (was if isinstance(new, UnsetType) else new for new, was in pairs)
        props = old.props if isinstance(self.props, UnsetType) else self.props
        ahead[at] = replace(old, title=self.title or old.title, place=place, text=told, notes=notes, props=props)
        return [Replanned(tuple(ahead))]

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        return _some_writing(draft) | ({"props": draft.some_place().props} if draft.evening.ship else {})


class AddScene(GmMove):
    """It goes before that `scene`, and has no steps: the GM makes those up when it comes."""

    scene: int
    title: Name
    place: Label = ""
    text: Words = ""
    notes: Words = ""

    def decide(self, now: Now) -> list[Event]:
        ahead, at = _ahead(now, self.scene)
        require(len(ahead) < MOST_SCENES, f"A plan holds {MOST_SCENES} scenes.", "C43")
        ahead.insert(at, PlannedScene(self.title, self.place, text=self.text, notes=self.notes))
        return [Replanned(tuple(ahead))]

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        return _some_writing(draft)


def _some_writing(draft: Draft) -> dict[str, Any]:
    if not draft.evening.ship:
        return {}
    place = draft.some_place()
    writing = {"title": place.title, "place": place.place, "text": place.text, "notes": place.notes}
    return {field: fill(each, premise_names(draft.evening)) for field, each in writing.items()}


class SkipScene(GmMove):
    scene: int

    def decide(self, now: Now) -> list[Event]:
        ahead, at = _ahead(now, self.scene)
        require(at < len(ahead) - 1, "The finale stays.", "C43", field="scene")
        return [Replanned((*ahead[:at], *ahead[at + 1 :]))]


class BringForward(GmMove):
    """It changes places with the scene before."""

    scene: int

    def decide(self, now: Now) -> list[Event]:
        ahead, at = _ahead(now, self.scene)
        require(0 < at < len(ahead) - 1, "That scene is next already, or is the finale.", "C43", field="scene")
        ahead[at - 1], ahead[at] = ahead[at], ahead[at - 1]
        return [Replanned(tuple(ahead))]


class SkipStep(GmMove):
    def decide(self, now: Now) -> list[Event]:
        require(_may_skip_a_step(in_second_edition(now, "C43")), "There is no step here to skip.", "C43")
        return [StepTaken()]


def _may_skip_a_step(evening: Evening) -> bool:
    return evening.scene.quiet and evening.scene.steps_left > evening.scene.finale


def offers(asker: Asker) -> Iterator[Offer]:
    if _may_skip_a_step(asker.evening):
        yield offer(SkipStep, "Skip what comes next in this scene", "C43")
    if not (plan := asker.plan) or not plan.ahead:
        return
    scenes = [(index, plan.adventure.scenes[index].title) for index in _coming(plan)]
    props = texts("props", "Props", 0, MOST_PROPS)
    yield offer(
        EditScene,
        "Edit a scene",
        "C43",
        choice("scene", "Which?", scenes),
        words("Its title", "title"),
        *WRITING,
        props,
    )
    if len(scenes) < MOST_SCENES:
        before = choice("scene", "Before which?", scenes)
        yield offer(AddScene, "Add a scene", "C43", before, text("title", "Its title"), *WRITING)
    for move, label, which in (
        (SkipScene, "Skip a scene", scenes[:-1]),
        (BringForward, "Bring a scene forward", scenes[1:-1]),
    ):
        if which:
            yield offer(move, label, "C43", choice("scene", "Which?", which))
