"""What a TV shows: the board, one big panel for the moment, and the cast."""

from typing import Self

from gonzo_table.kit import Parts, Presenter, Seat
from gonzo_table.kit.presenters import CastMember, Poster

from .. import phases
from ..records import Place
from ..rules import harm
from ..state import Evening, Hero
from . import ending
from .base import Viewer
from .hands import Corner, Hand
from .portraits import Portrait
from .sheets import Board
from .stakes import Stakes
from .upshot import UpshotCard


class FightFeature(Presenter):
    template = "stage/fight.html"
    conflict: int
    corners: list[Corner]
    hands: list[Hand]
    upshot: UpshotCard | None

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        evening, phase = viewer.view.evening, viewer.view.evening.phase
        corners, hands = [Corner.of(evening, evening.conflict, side) for side in phases.SIDES], []
        if isinstance(phase, phases.Exchange):
            hands = [Hand.of(viewer, phase, side, corners[side].name, whole=True) for side in phases.SIDES]
        return cls(evening.conflict.id, corners, hands, UpshotCard.of(viewer))


class StakesFeature(Presenter):
    template = "stage/stakes.html"
    conflict: int
    stakes: Stakes
    place: Place | None


class EndingFeature(Presenter):
    template = "stage/ending.html"
    heading: str
    lost: bool
    bouts: ending.Bouts | None
    want: str


class Spotlight(Presenter):
    template = "stage/spotlight.html"
    id: str
    heading: str
    portrait: Portrait
    name: str
    want: str
    doom: bool = False
    bouts: ending.Bouts | None = None

    @classmethod
    def on_hero(cls, heading: str, hero: Hero, aim: str = "") -> Self:
        return cls(f"lead-{hero.seat}", heading, Portrait.of_hero(hero), hero.name, aim or hero.want)

    @classmethod
    def on_antagonist(cls, heading: str, evening: Evening) -> Self:
        villain, bouts = evening.villain, ending.Bouts.of(evening)
        portrait = Portrait.of_antagonist(villain)
        return cls("villain", heading, portrait, villain.name, villain.want, doom=True, bouts=bouts)


class HarmPips(Presenter):
    template = "stage/harm_pips.html"
    marked: int
    length: int


class Cast(Presenter):
    template = "stage/cast.html"
    members: list[CastMember]


def stage(viewer: Viewer) -> Parts:
    members = [_member(viewer, seat) for seat in viewer.view.party.seats if seat.role == "player"]
    return [Board.of(viewer), _feature(viewer), Cast(members)]


def _feature(viewer: Viewer) -> Presenter:
    evening = viewer.view.evening
    if not evening.antagonist:
        return Poster()
    if evening.upshot and not evening.upshot.ran and not isinstance(evening.phase, phases.Ending):
        return FightFeature.of(viewer)
    match phase := evening.phase:
        case phases.Turn():
            return Spotlight.on_hero("Up next", evening.heroes[phase.seat])
        case phases.Framing():
            lead = phase.scene.line[0]
            return Spotlight.on_hero("Trouble is coming", evening.heroes[lead.seat], lead.aim)
        case phases.Risking():
            return StakesFeature(phase.conflict.id, Stakes.of(evening, phase), phase.conflict.scene.place)
        case phases.Exchange() | phases.Reckoning():
            return FightFeature.of(viewer)
        case phases.FinalForm():
            return Spotlight.on_antagonist("The final form", evening)
        case phases.Meanwhile():
            return Spotlight.on_antagonist("Meanwhile…", evening)
        case phases.Ending():
            heading, lost = ending.HEADINGS[phase.outcome], phase.outcome == "lost"
            return EndingFeature(heading, lost, ending.Bouts.of(evening), evening.antagonist.want)
        case _:
            return Spotlight.on_antagonist("The Showdown" if evening.showdown else "The Antagonist", evening)


def _member(viewer: Viewer, seat: Seat) -> CastMember:
    hero, to_move = viewer.view.evening.heroes.get(seat.id), seat.id in viewer.waiting
    if not hero:
        return CastMember(seat, "Making a hero…", to_move, None, None)
    return CastMember(seat, hero.name, to_move, Portrait.of_hero(hero), HarmPips(hero.harm, len(harm.TRACK)))
