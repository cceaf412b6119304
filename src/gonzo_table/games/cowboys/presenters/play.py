"""The one screen that a cowboy or a watcher has all through an adventure. It asks one thing, and never scrolls."""

from collections.abc import Sequence
from typing import Self

from gonzo_table.kit import Parts, Presenter

from ..rules import harm, loops
from ..rules.second import trials
from ..rules.second.ideas import TryIdea, has_a_go
from ..scene import Contest
from . import any_time, contests, fight, ideas, people, scene, scenery
from .parts import Viewer, values
from .posse import Posse
from .results import Result, Showdown
from .scenery import Scenery

MOST_PROPS_NAMED = 3


class Watching(Presenter):
    template = "play/watching.html"
    prose: scene.Prose | None
    note: str
    contests: list[contests.Watched]

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        evening, cowboy, now = viewer.view.evening, viewer.view.cowboy, viewer.view.evening.scene
        note = fight.goal(evening) if now.fight else scene.obstacle_tip(viewer) if now.obstacle else ""
        if cowboy and cowboy.down:
            note = f"You are Down. {harm.tip(evening)}"
        elif cowboy and cowboy.on_the_way:
            note = f"{cowboy.name} will catch up {'in time for the epilogues' if now.finale else 'in the next scene'}."
        elif any(each.seat == viewer.seat for each in now.proposals):
            note = "The GM is thinking over your idea."
        prose = scene.Prose.of(trials.text(now.obstacle)) if now.obstacle else None
        return cls(prose, note, contests.watched(viewer)[:1])


class Tools(Presenter):
    """The buttons that lead off the first step."""

    template = "play/tools.html"
    idea: str
    # What there is to have an idea about.
    props: str
    loop: bool
    working: bool

    @classmethod
    def of(cls, viewer: Viewer, asked: Presenter) -> Self | None:
        evening, cowboy = viewer.view.evening, viewer.view.cowboy
        if not cowboy or not cowboy.in_the_scene or evening.closing_loops:
            return None
        quiet = isinstance(asked, scene.Quiet)
        loop = quiet and not getattr(asked, "loop", "") and bool(viewer.offer(loops.Loop))
        if not evening.second_edition:
            return cls("My idea" * bool(ideas.Proposing.of(viewer)), "", loop, isinstance(asked, contests.Throwing))
        offer = viewer.offer(TryIdea)
        usable = [each.name for each in ideas.cards(viewer, cowboy) if each.key in values(offer, "using")]
        idea = "My own idea" if has_a_go(evening, viewer.view.party, cowboy) or usable else "Ask, or think ahead"
        if isinstance(asked, scene.InTheWay) and (best := ideas.best_chance(viewer, cowboy)):
            idea += f": up to {best}"
        return cls(idea, " · ".join(usable[:MOST_PROPS_NAMED]), loop, isinstance(asked, contests.Throwing))


class PlayScreen(Presenter):
    template = "play/screen.html"
    id: str
    form: str
    scenery: Scenery
    showdown: Showdown | None
    result: Result | None
    posse: Posse | None
    asked: Presenter
    tools: Tools | None
    # The other steps: those that share the first one's form, and those that have their own.
    own_steps: Parts
    steps: Parts

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        evening, now = viewer.view.evening, viewer.view.evening.scene
        form, result, throwing = f"here-{evening.number}", Result.of(viewer), contests.own(viewer)
        foes = fight.targets(viewer) if now.fight and not throwing else scenery.bands(viewer)
        asked = contests.Throwing.of(viewer, throwing) if throwing else _asked(viewer, form, foes)
        # There is a lot to read, and nobody is in danger.
        reading = isinstance(asked, scene.Quiet | scene.Voting) and asked.prose is not None
        packed = isinstance(asked, scene.Voting) and len(asked.paths) > 2
        return cls(
            id=f"trail-{evening.number}",
            form=form,
            scenery=_scenery(viewer, foes or ([] if packed else scenery.bystanders(viewer) or scenery.tyrant(viewer))),
            showdown=Showdown.of(viewer, result),
            result=None if isinstance(asked, scene.Voting | scene.Revisiting) else result,
            posse=None if reading or evening.closing_loops else Posse.of(viewer),
            asked=asked,
            tools=Tools.of(viewer, asked),
            own_steps=_own_steps(viewer, form, asked, throwing),
            steps=_steps(viewer, wanted=throwing is not None),
        )


def _scenery(viewer: Viewer, cast: Sequence[Presenter]) -> Scenery:
    evening, now = viewer.view.evening, viewer.view.evening.scene
    if evening.closing_loops:
        own = [evening.timeline[stop] for stop in evening.open_loops(viewer.me.id)]
        promised = (own or [stop for stop in evening.timeline if stop.kind == "loop"])[0]
        return Scenery.somewhen(viewer, promised.era, promised.backdrop, "C40")
    first, second = ("C16", "C33") if now.fight else ("C29", "C29") if now.obstacle else ("C28", "C36")
    return Scenery.of(viewer, second if evening.second_edition else first, cast)


def _loop_form(viewer: Viewer) -> str:
    return f"loop-{viewer.view.evening.number}"


def _asked(viewer: Viewer, form: str, foes: list[scenery.Band]) -> Presenter:
    evening = viewer.view.evening
    found = (
        scene.Stalled.of(viewer)
        or scene.Revisiting.of(viewer, form)
        or fight.Turn.of(viewer, form, foes)
        or scene.InTheWay.of(viewer)
        or scene.Voting.of(viewer)
    )
    # A friend's Loop or idea is no reason to take the scene's opening from somebody who is reading it.
    elsewhere = not evening.scene.activity and not any(each.aids or each.sealed for each in contests.watched(viewer))
    calm = evening.scene.quiet or (elsewhere and not evening.scene.steps_taken)
    return found or (
        scene.Quiet.of(viewer, _loop_form(viewer)) if calm and not evening.closing_loops else Watching.of(viewer)
    )


def _own_steps(viewer: Viewer, form: str, asked: Presenter, throwing: Contest | None) -> Parts:
    if not (cowboy := viewer.view.cowboy):
        return None
    ways = asked.ways if isinstance(asked, scene.InTheWay) else []
    return [
        scene.Approaching(form, ways, Scenery.of(viewer, "C29"), viewer.typing) if ways else None,
        contests.Working.of(viewer, throwing) if throwing else None,
        any_time.More.of(viewer, cowboy, asked.aims if isinstance(asked, fight.Turn) else []),
    ]


def _steps(viewer: Viewer, wanted: bool) -> Parts:
    evening, cowboy, die = viewer.view.evening, viewer.view.cowboy, viewer.offer(harm.Die)
    if not cowboy or evening.closing_loops:
        return None
    return [
        ideas.IdeaSteps.of(viewer, cowboy, wanted) if evening.second_edition else ideas.Proposing.of(viewer),
        [people.Talking.of(viewer, index, wanted) for index in range(len(evening.scene.people))],
        any_time.Looping.of(viewer, cowboy, _loop_form(viewer)),
        any_time.handlings(viewer, cowboy),
        any_time.Dying(die) if die else None,
    ]
