"""After the last conflict of the Showdown, a twist for each hero comes off the heroes' total (W52)."""

from collections.abc import Iterator

from gonzo_table.kit import HOUSE, Line, Offer, Party, Picker, Words, replace, require
from gonzo_table.kit.offers import offer

from ...content import Content
from ...phases import FinalForm, Lineup, Lull, Twist
from ...state import Evening, Showdown
from ...teller import Teller
from ...view import View
from ..base import Card, Draft, Event, Ideas, Now, Wait
from . import cast, last_stand, twists


class FinalFormBegan(Event):
    def change(self, evening: Evening) -> Evening:
        # Whoever is away has missed their conflict, and cannot come back to it knowing the cards.
        return replace(evening, phase=FinalForm(), showdown=replace(_showdown(evening), contenders=()))

    def narrate(self, before: View, content: Content) -> Line:
        return Line(f"And then {before.evening.villain.name} took a final form.", kind="final_form", rule="W52")


class TurnFinalTwist(Card):
    value: int
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        require(turning(evening), "The final form comes last.", "W52", code="too_late")
        require(self.value in deck(_showdown(evening)), "That card is not in the deck.", "W52", field="value")
        return [FinalTwistTurned(self.value, self.words)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        if not turning(view.evening):
            return {}
        return {"words": _words(view.evening, Teller(content, picker), picker.chosen(draft.get("value"), twists.DECK))}


class FinalTwistTurned(Event):
    value: int
    words: str

    def change(self, evening: Evening) -> Evening:
        showdown = _showdown(evening)
        turned = (*showdown.final_form, Twist(self.value, self.words))
        return replace(evening, showdown=replace(showdown, final_form=turned), upshot=None)

    def narrate(self, before: View, content: Content) -> Line:
        total = twists.signed(_showdown(before.evening).total - self.value)
        return Line(f"A twist of {twists.signed(-self.value)} left the heroes at {total}.", self.words, "twist", "W52")


class FinalFormEnded(Event):
    def change(self, evening: Evening) -> Evening:
        return replace(evening, phase=Lull())


def _showdown(evening: Evening) -> Showdown:
    assert evening.showdown
    return evening.showdown


def deck(showdown: Showdown) -> tuple[int, ...]:
    return twists.less(twists.DECK, [twist.value for twist in showdown.final_form])


def turning(evening: Evening) -> bool:
    return isinstance(evening.phase, FinalForm) and bool(_showdown(evening).twists_to_come)


def is_next(evening: Evening, party: Party) -> bool:
    showdown = evening.showdown
    return bool(showdown and showdown.twists_to_come and not set(showdown.contenders) & set(party.present))


def offers(view: View, seat: int) -> Iterator[Offer]:
    if seat == HOUSE and turning(view.evening):
        yield offer(TurnFinalTwist, "Turn a twist", "W52", *twists.card_blanks(deck(_showdown(view.evening))))


def follow_up(evening: Evening, party: Party) -> list[Event]:
    if isinstance(evening.phase, FinalForm):
        return [] if turning(evening) or last_stand.asked(evening, party) else [FinalFormEnded()]
    return [FinalFormBegan()] if isinstance(evening.phase, Lull | Lineup) and is_next(evening, party) else []


def waits(evening: Evening, party: Party) -> Wait | None:
    return Wait([HOUSE], "turn a twist") if turning(evening) else None


def any_twist(evening: Evening, teller: Teller) -> TurnFinalTwist:
    value = teller.picker.any(deck(_showdown(evening)))
    return TurnFinalTwist(value, _words(evening, teller, value))


def _words(evening: Evening, teller: Teller, value: int) -> str:
    showdown, ready = _showdown(evening), teller.content.ready_antagonist(evening.villain.name)
    own, seat = ready.final_form if ready else (), showdown.bouts[len(showdown.final_form)].seat
    own = (*own, *(line for pack in teller.content.own for line in pack.final_form))
    return twists.told(evening, teller, value, own, teller.content.final_form, seat, cast.surroundings(evening))
