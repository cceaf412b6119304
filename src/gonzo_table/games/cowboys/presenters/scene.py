"""A scene outside a fight: an obstacle, a quiet moment, or a table that has stalled."""

from typing import Any, Self

from gonzo_table.kit import Offer, Presenter, Value
from gonzo_table.kit.values import tag

from .. import bots, names
from ..adventure import AccusationStep, FightStep, ForkStep, JumpStep, ObstacleStep, PlannedScene
from ..records import Way
from ..rules import adventures, campfire, defeat, edge, harm, obstacles
from ..rules.endings import EndEvening
from ..rules.fights import StartFight
from ..rules.proposals import Propose
from ..sheet import ABILITIES
from .parts import Button, Picks, Viewer, end_the_evening, step_id
from .timeline import Timeline

DUST_SETTLES = "The dust settles"


class WayThrough(Value):
    label: str
    ability: str
    # The levels that failing it costs.
    danger: int
    # This seat's chance or, for a seat that cannot try it, how hard it is.
    odds: str

    @classmethod
    def of(cls, viewer: Viewer, way: Way, trying: bool) -> Self:
        evening, label = viewer.view.evening, obstacles.label(way.label, way.ability)
        danger, odds = obstacles.danger(evening, way.dangerous), f"DC {way.difficulty}"
        if trying:
            contest = obstacles.contest(evening, viewer.me.id, way)
            danger, odds = 0 if harm.glides(evening, contest.seat, contest) else danger, edge.percent(evening, contest)
        return cls(label, way.ability.title(), danger, odds)


class ObstaclePanel(Presenter):
    template = "scene/obstacle.html"
    form: str
    text: str
    tip: str
    succeeded: int
    typing: bool
    try_approach: Offer | None
    approaches: list[WayThrough]
    # A cowboy's own idea goes to the GM or, if that is no person, straight to a throw.
    propose: Offer | None
    ability: Picks
    proposed: bool
    something_else: list[Button]

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        evening, obstacle = viewer.view.evening, viewer.view.evening.obstacle
        try_approach, propose = viewer.offer(obstacles.TryApproach), viewer.offer(Propose)
        shown = obstacle.approaches if try_approach or viewer.view.running else ()
        something_else = []
        if not propose and (offer := viewer.offer(obstacles.TrySomethingElse)):
            for ability in ABILITIES:
                percent = edge.percent(evening, obstacles.something_else(evening, viewer.me.id, ability))
                something_else.append(Button(offer, f"{ability.title()} · {percent}", {"ability": ability}))
        return cls(
            form=step_id("obstacle", evening),
            text=obstacle.text,
            tip=obstacles.tip(evening),
            succeeded=len(obstacle.succeeded),
            typing=viewer.typing,
            try_approach=try_approach,
            approaches=[WayThrough.of(viewer, way, trying=bool(try_approach)) for way in shown],
            propose=propose,
            ability=Picks.abilities(),
            proposed=any(each.seat == viewer.seat for each in evening.scene.proposals),
            something_else=something_else,
        )


class Coming(Value):
    """For the GM: what riding on will bring."""

    title: str
    text: str
    # For a screen with room for only one of those.
    in_brief: str
    # The move that would start it, if it is a fight, for the sake of its estimate.
    fight: dict[str, Any] | None = None

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        evening = viewer.view.evening
        match step := adventures.coming(evening, viewer.view.plan):
            case PlannedScene() if evening.set_aside:
                return cls(f"Back to “{step.title}”", step.place, step.title)
            case PlannedScene():
                return cls(step.title, step.place, step.title)
            case FightStep():
                opening = adventures.opening(step, evening, viewer.content)
                move = {"type": tag(StartFight), "foes": step.foes, "opening": opening}
                return cls("An ambush" if step.opening == "ambush" else "A fight", step.text, step.text, move)
            case JumpStep():
                return cls("A jump", step.text, step.text)
            case ObstacleStep():
                return cls("An obstacle", step.text, step.text)
            case ForkStep() | AccusationStep():
                return cls("A choice", step.text, step.text)
            case None:
                return None


class Quiet(Presenter):
    template = "scene/quiet.html"
    form: str
    title: str
    place: str
    text: str
    # It repeats the latest line of the story.
    retells: bool
    notes: str
    coming: Coming | None
    estimate: bool
    timeline: Timeline | None
    # This seat sets the pace.
    leads: bool
    ride_on: Offer | None
    make_camp: Offer | None
    camp_tip: str
    typing: bool

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        view, scene = viewer.view, viewer.view.evening.scene
        ahead = scene.unfinished
        done = not scene.free and not ahead
        coming = Coming.of(viewer)
        ride_on, make_camp = viewer.offer(adventures.RideOn), viewer.offer(campfire.MakeCamp)
        return cls(
            form=step_id("quiet", view.evening),
            title=DUST_SETTLES if done else names.scene_title(scene.title),
            place="" if done else scene.place,
            text="" if done else scene.text,
            retells=not done and not scene.results,
            notes=adventures.notes(view.evening, view.plan) if ahead else "",
            coming=coming,
            estimate=bool(coming and coming.fight and ride_on),
            timeline=Timeline.of(view.evening) if done or not view.running else None,
            leads=bool(ride_on or make_camp),
            ride_on=ride_on,
            make_camp=None if ahead else make_camp,
            camp_tip=campfire.tip(view.evening),
            typing=viewer.typing,
        )


class HoldingOut(Presenter):
    template = "scene/holding_out.html"
    choices: list[Button]


class Adrift(Presenter):
    template = "scene/adrift.html"
    choices: list[Button]


def stalled(viewer: Viewer) -> HoldingOut | Adrift | None:
    view = viewer.view
    if give_in := viewer.offer(defeat.GiveIn):
        lend = viewer.offer("lend_seat")
        stand_ins = [
            Button(lend, f"Let a bot play {each.name}", {"seat": each.seat, "style": bots.STYLES[0]}, "main")
            for each in defeat.holding_out(view.evening, view.party)
            if lend
        ]
        cost = defeat.cost(view.evening)
        warning = cost and f"This costs {cost}. Give in?"
        return HoldingOut([*stand_ins, Button(give_in, confirm=warning)])
    end = viewer.offer(EndEvening)
    return Adrift(end_the_evening(end, "we")) if end and not view.running else None
