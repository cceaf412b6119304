"""A scene outside a fight: an obstacle, a quiet moment, or a table that has stalled."""

from typing import Any, Self

from gonzo_table.kit import Offer, Presenter, Value
from gonzo_table.kit.values import tag

from .. import bots, names
from ..adventure import FightStep, JumpStep, ObstacleStep, PlannedScene
from ..rules import adventures, campfire, defeat, edge, obstacles
from ..rules.endings import EndEvening
from ..rules.fights import StartFight
from ..sheet import ABILITIES
from ..view import View
from .parts import Button, Viewer, end_the_evening, step_id
from .timeline import Timeline

DUST_SETTLES = "The dust settles"


class WayThrough(Value):
    label: str
    ability: str
    dangerous: bool
    percent: str


class ObstaclePanel(Presenter):
    template = "scene/obstacle.html"
    form: str
    text: str
    tip: str
    succeeded: int
    typing: bool
    try_approach: Offer | None
    approaches: list[WayThrough]
    something_else: list[Button]

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        evening, obstacle = viewer.view.evening, viewer.view.evening.obstacle
        approaches, something_else = [], []
        if offer := viewer.offer(obstacles.TrySomethingElse):
            for way in obstacle.approaches:
                label = obstacles.label(way.label, way.ability)
                percent = edge.percent(evening, obstacles.contest(evening, viewer.me.id, way))
                approaches.append(WayThrough(label, way.ability.title(), way.dangerous, percent))
            for ability in ABILITIES:
                percent = edge.percent(evening, obstacles.something_else(evening, viewer.me.id, ability))
                something_else.append(Button(offer, f"{ability.title()} · {percent}", {"ability": ability}))
        return cls(
            form=step_id("obstacle", evening),
            text=obstacle.text,
            tip=obstacles.TIP,
            succeeded=len(obstacle.succeeded),
            typing=viewer.typing,
            try_approach=viewer.offer(obstacles.TryApproach),
            approaches=approaches,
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
    def of(cls, view: View) -> Self | None:
        match step := adventures.coming(view.evening, view.plan):
            case PlannedScene():
                return cls(step.title, step.place, step.title)
            case FightStep():
                move = {"type": tag(StartFight), "foes": step.foes, "opening": step.opening}
                return cls("An ambush" if step.opening == "ambush" else "A fight", step.text, step.text, move)
            case JumpStep():
                return cls("A jump", step.text, step.text)
            case ObstacleStep():
                return cls("An obstacle", step.text, step.text)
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
    notes: str | None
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
        view, scene, plan = viewer.view, viewer.view.evening.scene, viewer.view.plan
        ahead = not scene.free and scene.steps_left > 0
        done = not scene.free and not ahead
        coming = Coming.of(view)
        ride_on, make_camp = viewer.offer(adventures.RideOn), viewer.offer(campfire.MakeCamp)
        return cls(
            form=step_id("quiet", view.evening),
            title=DUST_SETTLES if done else names.scene_title(scene.title),
            place="" if done else scene.place,
            text="" if done else scene.text,
            retells=ahead and not scene.results,
            notes=plan.adventure.scenes[plan.scene].notes if plan and ahead else None,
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
        warning = "This loses the evening. Give in?" if view.evening.scene.finale else ""
        return HoldingOut([*stand_ins, Button(give_in, confirm=warning)])
    end = viewer.offer(EndEvening)
    return Adrift(end_the_evening(end, "we")) if end and not view.running else None
