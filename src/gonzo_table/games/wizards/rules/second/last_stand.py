"""When the final form leaves the heroes just short, one of them may be Destroyed to turn the evening (W52)."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Party, Picker, Words, replace, require
from gonzo_table.kit.offers import offer, words

from ...content import Content
from ...phases import FinalForm
from ...records import LastStand
from ...state import DESTROYED, Evening, Hero
from ...teller import Teller
from ...view import View
from ..base import Draft, Event, Ideas, Move, Now, Wait
from . import cast

WORTH = 2


class MakeLastStand(Move):
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        _require_asked(now)
        return [LastStandMade(now.seat, WORTH, self.words)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        hero = view.hero
        return (
            {"words": any_words(view.evening, Teller(content, picker), hero)} if hero and view.evening.showdown else {}
        )


class LastStandMade(Event):
    seat: int
    score: int
    words: str

    def change(self, evening: Evening) -> Evening:
        assert evening.showdown
        hero = replace(evening.heroes[self.seat], harm=DESTROYED)
        showdown = replace(evening.showdown, last_stand=LastStand(hero.name, self.score, self.words))
        return replace(evening.with_fighter(hero), showdown=showdown)

    def narrate(self, before: View, content: Content) -> Line:
        told = f"{before.evening.heroes[self.seat].name} made a last stand, and was Destroyed."
        return Line(told, self.words, "twist", "W52")


class HoldBack(Move):
    def decide(self, now: Now) -> list[Event]:
        _require_asked(now)
        return [HeldBack(now.seat)]


class HeldBack(Event):
    seat: int

    def change(self, evening: Evening) -> Evening:
        return replace(evening, phase=FinalForm((*evening.phase_as(FinalForm).held_back, self.seat)))

    def narrate(self, before: View, content: Content) -> Line:
        return Line(f"{before.evening.heroes[self.seat].name} chose to live.", rule="W52")


def _require_asked(now: Now) -> None:
    cause = "A last stand is for one hero who fought, when the final form leaves the total at 0 or −1."
    require(now.seat in asked(now.state.evening, now.party), cause, "W52", code="too_late")


def asked(evening: Evening, party: Party) -> list[int]:
    """A bot is asked only if no person could do it."""
    phase, showdown = evening.phase, evening.showdown
    if not (isinstance(phase, FinalForm) and showdown) or showdown.last_stand or showdown.twists_to_come:
        return []
    if not 0 < showdown.total + WORTH <= WORTH:
        return []
    able = [
        each.seat for each in showdown.bouts if each.seat in party.present and not evening.heroes[each.seat].destroyed
    ]
    people = [seat for seat in able if seat in party.people]
    return [seat for seat in people or able[:1] if seat not in phase.held_back]


def offers(view: View, seat: int) -> Iterator[Offer]:
    if seat in asked(view.evening, view.party):
        yield offer(
            MakeLastStand, "Make a last stand: be Destroyed, and win", "W52", words("How do you save them all?")
        )
        yield offer(HoldBack, "Live, and leave it to somebody else", "W52")


def waits(evening: Evening, party: Party) -> Wait | None:
    return Wait(seats, "make a last stand, or live") if (seats := asked(evening, party)) else None


def any_words(evening: Evening, teller: Teller, hero: Hero) -> str:
    return teller.tell("last_stand", **cast.surroundings(evening), hero=hero.name)
