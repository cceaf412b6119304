"""Choosing an adventure, and riding through it step by step: C28."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from gonzo_table.kit import Line, Name, Offer, Party, Picker, Refusal, replace, require
from gonzo_table.kit.offers import choice, number, offer, words
from gonzo_table.kit.values import without

from .. import names, seating
from ..adventure import (
    AccusationStep,
    Adventure,
    FightStep,
    ForkStep,
    JumpStep,
    ObstacleStep,
    Opening,
    PlannedScene,
    Premise,
    Shape,
    Step,
    on_one_route,
)
from ..content import Content
from ..state import Evening, Lore, Plan, Prologue, State
from ..view import View
from . import countdown, cowboys, fights, generator, jumps, obstacles, scenes, sidekick
from .base import Asker, Event, GmMove, Ideas, Label, Move, Now, Wait, in_scene
from .second import crossroads, growing, people, plots, sequels, ties
from .second.boosts import Boosted
from .telling import aside, line
from .voice import Draft

LAST_VARIATION = 999_999
STORIES = {"clymexia": "The rescue of Clymexia", "generated": "One made for this posse", "free": "Free scenes"}
SHAPES: dict[Shape, str] = {
    "raid": "A raid",
    "heist": "A heist",
    "siege": "A siege",
    "drive": "A cattle drive",
    "mystery": "A mystery",
    "loop": "A time loop",
}
PREMISE = ("underdog", "tyrant", "device", "era")


class BeginAdventure(GmMove):
    """A generated adventure is made from the posse's sheets and `variation`, with any of these names in it."""

    story: Name
    variation: Annotated[int, Meta(ge=0, le=LAST_VARIATION)] = 0
    underdog: Label = ""
    tyrant: Label = ""
    device: Label = ""
    era: Label = ""
    shape: Shape | UnsetType = UNSET

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        require(_may_begin(evening, now.party), "An adventure begins once the posse has a cowboy and a ship.", "C28")
        if waiting := growing.undecided(evening, now.party):
            raise Refusal("illegal", f"First {now.party.names(waiting)} must spend or keep their points.", "C42")
        known = self.story in stories(evening, now.content)
        require(known, f"{self.story!r} is not one of the choices.", field="story", code="malformed")
        if self.story == "free":
            return [AdventureBegan(None, None), scenes.SceneBegan("", "", self.era, "")]
        order = generator.Order(self.variation, self.underdog, self.tyrant, self.device, self.era, self.shape or None)
        adventure = _made(evening, now.party, now.content, self.story, order)
        first = opened(adventure.scenes[0], adventure.era, last=len(adventure.scenes) == 1)
        guided = evening.second_edition and sidekick.rides_along(evening, now.party)
        return [AdventureBegan(adventure, adventure.ticks or evening.ruleset.time.ticks, short_cuts=int(guided)), first]

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        if not draft.evening.ship:
            return {}
        order = generator.Order(any_variation(draft.picker))
        made = _made(draft.evening, draft.view.party, draft.content, "generated", order)
        return {"variation": order.variation, **{name: getattr(made, name) for name in PREMISE}}


def stories(evening: Evening, content: Content) -> dict[str, str]:
    if not evening.second_edition:
        return STORIES
    written = {key: adventure.title for key, adventure in content.written.items()}
    first = {key: written[key] for key in (*content.own_adventures, "clymexia")}
    return first | written | {key: STORIES[key] for key in ("generated", "free")}


def _made(evening: Evening, party: Party, content: Content, story: str, order: generator.Order) -> Adventure:
    posse, ship = seating.posse(evening, party), evening.skimmer.name
    if not evening.second_edition:
        return generator.generate(posse, ship, order, content) if story == "generated" else content.adventures.clymexia
    if story == "generated":
        made = plots.generate(posse, ship, sequels.ordered(order, evening.trail, content), content)
    else:
        made = plots.written(story, ship, content)
    return sequels.woven(
        ties.brought_on(made, posse, evening.number + order.variation, ship, content), evening, content
    )


def due(evening: Evening, content: Content) -> str | None:
    """The story that the table has asked for, or that its trail or its own packs call for."""
    if not evening.second_edition:
        return None
    trail, titles = evening.trail, {key: each.title for key, each in content.written.items()}
    played = {each.title for each in trail.evenings}
    requested = [key for key, title in titles.items() if title == evening.requested]
    own = [key for key in content.own_adventures if titles[key] not in played]
    follows_a_villain = sequels.lead_of(trail.followed, trail, content).villain
    made_to_measure = ["generated"] if trail.followed or trail.arc_ends else []
    return next(iter([*requested, *([] if follows_a_villain else own), *made_to_measure]), None)


def any_variation(picker: Picker) -> int:
    return picker.rng.randrange(LAST_VARIATION + 1)


def _may_begin(evening: Evening, party: Party) -> bool:
    return isinstance(evening.phase, Prologue) and bool(evening.ship and seating.posse(evening, party))


class AdventureBegan(Event):
    """Secret but for its premise. With no adventure, the GM runs free scenes."""

    adventure: Adventure | None
    ticks: int | None
    # In the second edition a sidekick knows one (C36).
    short_cuts: int = 0

    def change(self, evening: Evening) -> Evening:
        if not (told := self.adventure):
            return evening
        premise = Premise(told.title, told.underdog, told.tyrant, told.device, told.era)
        evening = replace(evening, shape=told.shape, villain=told.villain, lore=Lore(short_cuts=self.short_cuts))
        evening = replace(evening, comeback=told.comeback, own_ticks=told.ticks)
        return replace(evening, premise=premise, ticks=self.ticks, scenes_left=on_one_route(told.scenes))

    def apply(self, state: State) -> State:
        return replace(super().apply(state), plan=Plan(self.adventure) if self.adventure else None)

    def narrate(self, before: View, content: Content) -> Line | None:
        if not (told := self.adventure):
            return None
        premise = names.headed(told.title, f"who would save {told.underdog} from {told.tyrant} and {told.device}?")
        return line(premise, kind="adventure", rule="C28")


class RideOn(Move):
    """To the adventure's next step or scene."""

    leg: int | None = None

    def decide(self, now: Now) -> list[Event]:
        evening = in_scene(now)
        scenes.require_leg(evening, self.leg)
        require(seating.may_lead(now.party, now.seat), "The GM sets the pace.", "C28", code="forbidden")
        require(_may_ride_on(evening, now.party), "There is nothing to ride on to just now.", "C28")
        if evening.set_aside:
            return scenes.move_on(evening, scenes.SceneResumed())
        wanted = _must_agree(evening, now.party) if now.seat in now.party.players else 1
        return [Saddled(now.seat)] if len({now.seat, *evening.scene.saddled}) < wanted else _ride_on(now)


def _must_agree(evening: Evening, party: Party) -> int:
    """C37: one hasty thumb does not take a secret from the rest."""
    leaves_a_secret = not evening.scene.unfinished and people.untold(evening)
    return sum(each.seat in party.people for each in seating.posse(evening, party)) // 2 + 1 if leaves_a_secret else 1


class Saddled(Event):
    seat: int

    def change(self, evening: Evening) -> Evening:
        saddled = (*without(evening.scene.saddled, self.seat), self.seat)
        return evening.with_scene(replace(evening.scene, saddled=saddled))

    def narrate(self, before: View, content: Content) -> Line:
        return aside(f"{before.name(self.seat)} was for riding on.", "C37")


def _ride_on(now: Now) -> list[Event]:
    evening, next_up = now.state.evening, coming(now.state.evening, now.state.plan)
    assert next_up, "an adventure has a plan"
    if isinstance(next_up, PlannedScene):
        began = scenes.move_on(evening, opened(next_up, evening.scene.era, last=evening.scenes_left == 1))
        return [*countdown.lose_ticks(evening, ride(evening)), *began]
    taken = _take(next_up, evening, now.party, now.content)
    return [scenes.StepTaken(), *taken] if evening.scene.steps_left else taken


def ride(evening: Evening) -> int:
    """C37: the ticks that riding on would take now. It is only on the way to a new scene, and never the last."""
    ticks = evening.ruleset.time.ride
    onward = not evening.scene.unfinished and not evening.set_aside
    return ticks if onward and countdown.can_spare(evening, ticks) else 0


def press_on(now: Now) -> list[Event]:
    """A road leads straight to what is on it, and a finale does not stop for breath."""
    evening, plan, scene = now.state.evening, now.state.plan, now.state.evening.scene
    # An unmasking is given time to sink in.
    pressing = scene.pressing or (scene.finale and plan and plan.step and not _has_just_accused(plan))
    return _ride_on(now) if pressing and scene.steps_left and _may_ride_on(evening, now.party) else []


def _has_just_accused(plan: Plan) -> bool:
    return isinstance(plan.here.steps[plan.step - 1], AccusationStep)


def opened(scene: PlannedScene, era: str, last: bool) -> scenes.SceneBegan:
    told = scene.title, scene.place, scene.era or era, scene.text, scene.tags
    began = scenes.SceneBegan(*told, planned=True, free=scene.recap, finale=last, named_place=scene.named_place)
    locals = tuple(map(people.in_public, scene.people))
    return replace(began, backdrop=scene.backdrop, props=scene.props, people=locals, loop=scene.loop)


def _take(step: Step, evening: Evening, party: Party, content: Content) -> list[Event]:
    match step:
        case ObstacleStep():
            return [
                obstacles.ObstacleSet(step.text, obstacles.ways(step.approaches), step.through, step.trial, step.again),
                *_head_start(step, evening, party),
            ]
        case JumpStep() if not step.or_era:
            return jumps.jump(evening, party, step.era, step.precision, step.text)
        case JumpStep() | ForkStep() | AccusationStep():
            return [crossroads.reached(step)]
        case FightStep():
            how, last = opening(step, evening, content), evening.scene.finale and evening.scene.steps_left <= 1
            began = fights.muster(evening, party, content, step.foes, how, siege=step.siege, finale=last)
            return fights.start(evening, party, began, step.text)


def _head_start(step: ObstacleStep, evening: Evening, party: Party) -> list[Event]:
    """C39: where the finale has nobody to ambush."""
    first = step.trial and evening.lore.has_the_drop and evening.scene.pressing
    return [Boosted(each.seat, evening.ruleset.ideas.roll) for each in seating.standing(evening, party) if first]


def opening(step: FightStep, evening: Evening, content: Content) -> Opening:
    """C24: a ship that has just jumped in with a Muffled Field has not been noticed."""
    # A terminal at another machine knows none of the table's own enemies.
    first = content.enemies(evening.edition).get(step.foes[0])
    if first and first.kind == "ship":
        return "raid" if fights.can_creep_up_on_ships(evening) else step.opening
    return "raid" if evening.scene.finale and evening.lore.has_the_drop else step.opening


def coming(evening: Evening, plan: Plan | None) -> Step | PlannedScene | None:
    if not plan:
        return None
    planned = plan.here
    if evening.set_aside:
        return planned
    if evening.scene.steps_left:
        return planned.steps[plan.step]
    # A showdown that was called off is still to be fought.
    return planned.steps[-1] if evening.scene.finale else plan.ahead[0]


def notes(evening: Evening, plan: Plan | None) -> str:
    """The adventure's advice to the GM on the scene in hand."""
    return plan.here.notes if plan and evening.scene.planned else ""


def more_to_come(evening: Evening) -> bool:
    """An adventure goes on until it is won or lost. Only free scenes can run out."""
    return evening.premise is not None


def _may_ride_on(evening: Evening, party: Party) -> bool:
    return more_to_come(evening) and evening.scene.quiet and bool(seating.standing(evening, party))


def beginning_offers(asker: Asker) -> Iterator[Offer]:
    if asker.running and _may_begin(asker.evening, asker.party) and not growing.undecided(asker.evening, asker.party):
        story = choice("story", "Which?", stories(asker.evening, asker.content).items())
        variation = number("variation", "Variation", 0, LAST_VARIATION, required=False)
        premise = [words(f"The {name}", name) for name in PREMISE]
        premise += [choice("shape", "Its shape", SHAPES.items(), required=False)] * asker.evening.second_edition
        yield offer(BeginAdventure, "Begin an adventure", "C28", story, variation, *premise)


def offers(asker: Asker) -> Iterator[Offer]:
    if _may_ride_on(asker.evening, asker.party) and seating.may_lead(asker.party, asker.seat):
        cost = countdown.cost(asker.evening, ride(asker.evening))
        yield offer(RideOn, f"Ride on{cost and f', which takes {cost}'}", "C28", leg=asker.evening.leg)


def beginning_wait(evening: Evening, party: Party) -> Wait:
    """A bot's cowboy is only a moment away, so the GM waits to see it."""
    bots_writing = any(seat not in party.people for seat in cowboys.writers(evening, party))
    return Wait([] if bots_writing else [seating.runner(party)], "choose an adventure")


def wait(evening: Evening, party: Party) -> Wait:
    # A scene's opening words wait until they have been read.
    resting = not evening.scene.results if evening.scene.steps_left else more_to_come(evening)
    resting |= evening.second_edition and more_to_come(evening)
    if evening.scene.saddled and _must_agree(evening, party) > 1:
        seats = [each.seat for each in seating.deciders(evening, party)]
        return Wait([seat for seat in seats if seat not in evening.scene.saddled] or seats, "ride on")
    seat = seating.leader(evening, party) if resting else seating.runner(party)
    return Wait([seat], "ride on" if more_to_come(evening) else "say what happens next")
