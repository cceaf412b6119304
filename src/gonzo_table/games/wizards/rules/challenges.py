"""A conflict between two heroes (W6), which uses no turn (W36)."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Party, Picker, Words, replace, require
from gonzo_table.kit.offers import choice, offer

from ..content import Content
from ..phases import Challenged, Scene, Side, Turn
from ..state import Evening
from ..teller import Teller
from ..view import View
from . import conflicts
from .aims import HURTS
from .base import Draft, Event, Ideas, Move, Now, Wait
from .roles import ready
from .scenes import AIM


class Challenge(Move):
    seat: int
    aim: Words = ""
    hurts: bool = False

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        require(isinstance(evening.phase, Turn), "Heroes settle their quarrels between scenes.", "W36")
        fit = self.seat in _rivals(evening, now.party, now.seat)
        require(fit, "That takes two heroes fit to play.", "W6", field="seat")
        return [ChallengeMade(now.seat, self.seat, self.aim, self.hurts)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        if others := [hero.seat for hero in view.heroes if hero.seat != view.seat]:
            return {"aim": _any_aim(view.evening, Teller(content, picker), picker.chosen(draft.get("seat"), others))}
        return {}


class ChallengeMade(Event):
    seat: int
    rival: int
    aim: str
    hurts: bool

    def change(self, evening: Evening) -> Evening:
        challenger = Side(self.seat, self.aim, self.hurts, author=self.seat)
        return replace(evening, phase=Challenged(challenger, self.rival), upshot=None)

    def narrate(self, before: View, content: Content) -> Line:
        heroes = before.evening.heroes
        return Line(f"{heroes[self.seat].name} challenged {heroes[self.rival].name}.", self.aim, "chapter", "W6")


class AnswerChallenge(Move):
    aim: Words = ""
    hurts: bool = False

    def decide(self, now: Now) -> list[Event]:
        require(_challenged(now.state.evening, now.seat), "Nobody has challenged you.", "W10")
        return [ChallengeAnswered(self.aim, self.hurts)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        if isinstance(view.evening.phase, Challenged):
            return {"aim": any_answer(view.evening, Teller(content, picker))}
        return {}


class ChallengeAnswered(Event):
    aim: str
    hurts: bool

    def change(self, evening: Evening) -> Evening:
        phase = evening.phase_as(Challenged)
        answer = Side(phase.seat, self.aim, self.hurts, author=phase.seat)
        return conflicts.begun(evening, Scene("duel"), (phase.challenger, answer), None)

    def narrate(self, before: View, content: Content) -> Line:
        hero = before.evening.heroes[before.evening.phase_as(Challenged).seat]
        return Line(f"{hero.name} answered the challenge.", self.aim, rule="W10")


def _rivals(evening: Evening, party: Party, seat: int) -> list[int]:
    if not isinstance(evening.phase, Turn) or not ready(evening, party, seat):
        return []
    return [other for other in party.present if other != seat and ready(evening, party, other)]


def _challenged(evening: Evening, seat: int) -> bool:
    return isinstance(evening.phase, Challenged) and evening.phase.seat == seat


def offers(view: View, seat: int) -> Iterator[Offer]:
    evening = view.evening
    if _challenged(evening, seat):
        yield offer(AnswerChallenge, "Answer the challenge", "W10", AIM, HURTS)
    elif rivals := _rivals(evening, view.party, seat):
        whom = choice("seat", "Whom?", ((rival, evening.heroes[rival].name) for rival in rivals))
        yield offer(Challenge, "Challenge another hero", "W6", whom, AIM, HURTS)


def waits(evening: Evening, party: Party) -> Wait | None:
    return Wait([evening.phase.seat], "answer the challenge") if isinstance(evening.phase, Challenged) else None


def any_answer(evening: Evening, teller: Teller) -> str:
    challenger = evening.phase_as(Challenged).challenger.seat
    assert challenger is not None
    return _any_aim(evening, teller, challenger)


def _any_aim(evening: Evening, teller: Teller, rival: int) -> str:
    return teller.tell("duel_aim", them=evening.heroes[rival].name)
