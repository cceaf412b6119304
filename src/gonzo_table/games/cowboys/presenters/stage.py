"""What a TV shows."""

from typing import Self

from gonzo_table.kit import Parts, Presenter, Seat
from gonzo_table.kit.presenters import CastMember, Poster
from gonzo_table.kit.seats import listed

from .. import names
from ..rules import contests
from ..rules.second import trials
from ..scene import Scene
from ..state import Ending
from ..view import View
from .board import Whereabouts
from .contests import Chances, Hands
from .ending import OUTCOMES
from .fight import FoeCard
from .parts import Meter, Viewer
from .portrait import Portrait
from .scene import DUST_SETTLES
from .timeline import Timeline

# As many as a screen has room for.
MOST_FOES = 4
STOPS_IN_A_SCENE = 4
STOPS_AT_THE_END = 5


class SceneOnStage(Presenter):
    template = "stage/scene.html"
    number: int
    whereabouts: Whereabouts
    hands: Hands | None
    chances: Chances | None
    foes: list[FoeCard]
    title: str
    text: str | None
    timeline: Timeline | None

    @classmethod
    def of(cls, view: View) -> Self:
        evening, scene = view.evening, view.evening.scene
        contest = next(iter(contests.up_next(view.evening)), None)
        hands = None
        if contest and contest.reveals:
            hands = Hands.of(view, contest)
        elif scene.results and not scene.quiet:
            hands = Hands.of(view, scene.results[-1], finished=True)
        title, text, timeline = "", _faced(scene), None
        if scene.quiet and (scene.unfinished or scene.free or not scene.steps_taken) and not scene.after:
            title, text = scene.place or names.scene_title(scene.title), scene.text
        elif scene.quiet:
            title, timeline = DUST_SETTLES, Timeline.of(evening, STOPS_IN_A_SCENE)
        return cls(
            number=len(evening.timeline),
            whereabouts=Whereabouts.of(evening),
            hands=hands,
            chances=Chances.of(evening, contest) if contest else None,
            foes=[FoeCard.of(foe) for foe in scene.fight.standing[:MOST_FOES]] if scene.fight else [],
            title=title,
            text=text,
            timeline=timeline,
        )


def _faced(scene: Scene) -> str | None:
    if fork := scene.crossroads:
        return f"{fork.text} {names.capital(' or '.join(way.label for way in fork.options))}?"
    return trials.text(scene.obstacle) if scene.obstacle else None


class EndingOnStage(Presenter):
    template = "stage/ending.html"
    title: str
    timeline: Timeline
    fallen: str


class Cast(Presenter):
    template = "stage/cast.html"
    members: list[CastMember]


def stage(viewer: Viewer) -> Parts:
    players = [seat for seat in viewer.view.party.seats if seat.role == "player"]
    return [_feature(viewer.view), Cast([_member(viewer, seat) for seat in players])]


def _feature(view: View) -> Parts:
    match phase := view.evening.phase:
        case Scene():
            return SceneOnStage.of(view)
        case Ending():
            fallen = listed(each.name for each in view.evening.fallen) if view.evening.fallen else ""
            return EndingOnStage(OUTCOMES[phase.outcome], Timeline.of(view.evening, STOPS_AT_THE_END), fallen)
    return Poster()


def _member(viewer: Viewer, seat: Seat) -> CastMember:
    to_move = seat.id in viewer.waiting
    if cowboy := viewer.view.evening.cowboys.get(seat.id):
        return CastMember(seat, cowboy.name, to_move, Portrait.of(cowboy.sheet), Meter.health(cowboy))
    return CastMember(seat, "Making a cowboy…", to_move, None, None)
