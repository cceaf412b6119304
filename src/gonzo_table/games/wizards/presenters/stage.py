"""What a TV shows: the board, one big panel for the moment, and the cast."""

from typing import Self

from gonzo_table.kit import Parts, Presenter, Seat
from gonzo_table.kit.presenters import CastMember, Poster

from .. import phases
from ..rules import harm
from ..state import Evening, Hero
from . import ending
from .base import Viewer
from .fight import Hands, Score
from .portraits import Portrait
from .result import Announcement
from .sheets import Board
from .stakes import Stakes


class FightFeature(Presenter):
    template = "stage/fight.html"
    conflict: int
    score: Score
    hands: Hands | None = None
    announcement: Announcement | None = None


class StakesFeature(Presenter):
    template = "stage/stakes.html"
    conflict: int
    stakes: Stakes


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
    return [Board.of(viewer), _feature(viewer.view.evening), Cast(members)]


def _feature(evening: Evening) -> Presenter:
    if not evening.antagonist:
        return Poster()
    match phase := evening.phase:
        case phases.Turn():
            return Spotlight.on_hero("Up next", evening.heroes[phase.seat])
        case phases.Framing():
            lead = phase.scene.line[0]
            return Spotlight.on_hero("Trouble is coming", evening.heroes[lead.seat], lead.aim)
        case phases.Risking():
            return StakesFeature(phase.conflict.id, Stakes.of(evening, phase))
        case phases.Exchange():
            return FightFeature(phase.conflict.id, Score.of(evening), hands=Hands(evening))
        case phases.Reckoning():
            return FightFeature(phase.conflict.id, Score.of(evening), announcement=Announcement.of(evening, phase))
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
