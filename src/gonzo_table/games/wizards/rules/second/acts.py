"""The three acts, and the Montage that everyone has between them (W45)."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Party, Picker, Words, replace, require
from gonzo_table.kit.offers import offer, words

from ...content import Content
from ...phases import CHASES, SHOWDOWN, STRIKES, Interval, Lull, Plotting, Turn
from ...state import Evening, Hero
from ...teller import Teller
from ...view import View
from .. import scenes, scheme, turns
from ..base import Draft, Event, Ideas, Move, Now, Wait
from ..roles import ready
from . import cast

NAMES = ("Act One", "Act Two", "Act Three")
TITLES = {
    CHASES: "{act}, in which our heroes have lives of their own.",
    STRIKES: "{act}, in which our heroes take the fight to {antagonist}.",
    SHOWDOWN: "{act}, in which there is nothing left between them and {antagonist}.",
}


class ActBegan(Event):
    act: int

    def change(self, evening: Evening) -> Evening:
        return replace(evening, act=self.act, phase=Lull(), had_turn=())

    def narrate(self, before: View, content: Content) -> Line:
        evening = self.change(before.evening)
        return Line(TITLES[self.act].format(act=name(evening), antagonist=evening.villain.name), "", "chapter", "W45")


class SkipChase(Move):
    def decide(self, now: Now) -> list[Event]:
        turns.require_turn(now)
        require(now.state.evening.act == CHASES, "Only a Chase of the first act can be given up.", "W45")
        return [ChaseGivenUp(now.seat)]


class ChaseGivenUp(Event):
    seat: int

    def change(self, evening: Evening) -> Evening:
        return replace(evening.with_turn_used(self.seat), phase=Lull(), chased=(*evening.chased, self.seat))

    def motif(self, before: Evening) -> str:
        return "sat_out"

    def narrate(self, before: View, content: Content) -> Line:
        return Line(self.worded(before.evening, content, me=before.evening.heroes[self.seat].name), rule="W45")


class IntervalBegan(Event):
    # By seat, a trait's index for each token that it regains.
    refilled: dict[int, tuple[int, ...]]

    def change(self, evening: Evening) -> Evening:
        for seat, traits in self.refilled.items():
            evening = scenes.refilled(evening, seat, traits)
        return replace(evening, phase=Interval(tuple(self.refilled)))


class AddShot(Move):
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        owed = now.seat in _untold(now.state.evening, now.party)
        require(owed, "Between acts, a hero with tokens to regain has one shot in the Montage.", "W45")
        return [ShotAdded(now.seat, self.words)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        return {"words": any_shot(view.evening, Teller(content, picker), view.hero)} if view.hero else {}


class ShotAdded(Event):
    seat: int
    words: str

    def change(self, evening: Evening) -> Evening:
        untold = tuple(seat for seat in evening.phase_as(Interval).untold if seat != self.seat)
        return replace(evening.after_telling(self.words), phase=Interval(untold))

    def motif(self, before: Evening) -> str:
        return "shot" if self.words else "montage"

    def narrate(self, before: View, content: Content) -> Line:
        told = self.worded(before.evening, content, me=before.evening.heroes[self.seat].name)
        return Line(told, self.words, rule="W45")


class IntervalEnded(Event):
    def change(self, evening: Evening) -> Evening:
        return replace(evening, phase=Lull(), upshot=None)


def name(evening: Evening) -> str:
    """As the players count it. The first edition has none."""
    return NAMES[evening.act - (evening.settings.length == "short") - 1] if evening.act else ""


def _untold(evening: Evening, party: Party) -> list[int]:
    phase = evening.phase
    return [seat for seat in phase.untold if ready(evening, party, seat)] if isinstance(phase, Interval) else []


def offers(view: View, seat: int) -> Iterator[Offer]:
    if view.evening.act == CHASES and view.evening.phase == Turn(seat):
        yield offer(SkipChase, "Give up your Chase, and its prize", "W45")
    if seat in _untold(view.evening, view.party):
        yield offer(AddShot, "Add your shot to the Montage", "W45", words("What do we see?"))


def follow_up(evening: Evening, party: Party) -> list[Event]:
    match phase := evening.phase:
        case Plotting() if turns.plot_is_laid(evening, party):
            return [ActBegan(CHASES if evening.settings.length == "full" else STRIKES)]
        case Interval() if not _untold(evening, party):
            return [IntervalEnded()]
        case Lull() if not phase.scene and (act := next_act(evening, party)):
            empty = {seat: scenes.empty_traits(hero) for seat, hero in evening.heroes.items() if not hero.destroyed}
            refilled = {seat: traits for seat, traits in empty.items() if traits}
            return [ActBegan(act), *([IntervalBegan(refilled)] if refilled else [])]
    return []


def next_act(evening: Evening, party: Party) -> int | None:
    if not evening.defences:
        return SHOWDOWN if evening.act < SHOWDOWN else None
    # Nobody waits for a hero who is away. Their first Chase keeps its prize for whenever they take it.
    due = [seat for seat in party.present if seat in evening.placed and seat not in evening.chased]
    over = evening.act == CHASES and evening.chased and not due and not scheme.race_is_over(evening)
    return STRIKES if over else None


def waits(evening: Evening, party: Party) -> Wait | None:
    return Wait(_untold(evening, party), "add a shot to the Montage") if isinstance(evening.phase, Interval) else None


def any_shot(evening: Evening, teller: Teller, hero: Hero) -> str:
    friend = cast.any_cameo(evening, teller, "friend", hero=hero.seat)
    if friend and teller.picker.chance(cast.COMES_BACK):
        return teller.tell("friend_montage", hero=hero.name, friend=friend.name)
    return scenes.montage_words(hero, teller)
