"""Every Chase and Strike has a place, with a feature to use and a question to answer (W46)."""

from collections.abc import Iterator

from msgspec import to_builtins

from gonzo_table.kit import Blank, Line, Name, Offer, Picker, Words, replace, require
from gonzo_table.kit.offers import offer, text, words

from ...content import Content
from ...content.ready_made import ReadyPlace
from ...listening import words_of
from ...phases import Risking, Scene
from ...records import GENRES, Place
from ...state import Evening
from ...teller import Teller, mid_sentence
from ...view import View
from ..base import Draft, Event, Ideas, Move, Now
from . import cast

# The words of a name that is only a determiner and a noun.
BARE_NAME = 2
# For a place that was written without one.
USUAL_QUESTION = "Who here knows you from before?"


class MoveScene(Move):
    name: Name
    feature: Name
    question: Words = ""

    def decide(self, now: Now) -> list[Event]:
        in_time = _may_move(now.state.evening, now.seat)
        require(in_time, "A hero may change the place of their own scene, until they choose a risk.", "W46")
        return [PlaceSet(Place(self.name, self.feature, self.question))]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        if not isinstance(view.evening.phase, Risking):
            return {}
        return dict(to_builtins(any_place(view.evening.scene, Teller(content, picker))))


class PlaceSet(Event):
    place: Place

    def change(self, evening: Evening) -> Evening:
        return evening.with_scene(replace(evening.scene, place=self.place))

    def motif(self, before: Evening) -> str:
        return "place"

    def narrate(self, before: View, content: Content) -> Line:
        told = self.worded(before.evening, content, place=mid_sentence(self.place.name), feature=self.place.feature)
        return Line(told, self.place.question, rule="W46")


class QuestionAnswered(Event):
    seat: int
    words: str

    def change(self, evening: Evening) -> Evening:
        return evening

    def motif(self, before: Evening) -> str:
        return "answer"

    def narrate(self, before: View, content: Content) -> Line:
        told = self.worded(before.evening, content, me=before.evening.heroes[self.seat].name)
        return Line(told, self.words, rule="W46")


def question(scene: Scene) -> list[Blank]:
    return [words(scene.place.question or USUAL_QUESTION, "answer")] if scene.place else []


def answered(now: Now, answer: str) -> list[Event]:
    if not answer:
        return []
    require(now.state.evening.scene.place, "This conflict has no place to ask a question.", "W46", field="answer")
    return [QuestionAnswered(now.seat, answer), *cast.joins(now, answer, "friend")]


def _may_move(evening: Evening, seat: int) -> bool:
    if not isinstance(evening.phase, Risking) or not evening.scene.place:
        return False
    return evening.conflict.seats == evening.scene.cast[:1] == (seat,)


def offers(view: View, seat: int) -> Iterator[Offer]:
    if _may_move(view.evening, seat):
        blanks = text("name", "Where?"), text("feature", "One thing there"), words("What does it ask you?", "question")
        yield offer(MoveScene, "Go somewhere else", "W46", *blanks)


def any_place(scene: Scene, teller: Teller, aim: str = "") -> Place:
    """One that the aim speaks of, or else one that suits the element or the kind of scene."""
    content, picker = teller.content, teller.picker
    elsewhere = [each for each in content.places if each.place != scene.place]
    suited = [each for each in elsewhere if (scene.target or scene.genre) in each.suits]
    errands = [] if scene.target else [each for each in elsewhere if set(each.suits) <= set(GENRES)]
    # A hero who asks for somewhere else has already been given that.
    named = "" if scene.place else scene.where
    said = words_of(named or aim)
    ours = [each for pack in content.own for each in pack.places if each.place != scene.place]
    asked = (each for each in ours if said.intersection(each.cues) or _mark(each).lower() in (named or aim).lower())
    fitting = [each for each in ours if not named and (not each.suits or (scene.target or scene.genre) in each.suits)]
    if own := next(asked, None) or teller.own(fitting, _mark):
        return own.place
    cued = [each for each in errands if said.intersection(each.cues)]
    # "The care home" is somewhere of the player's own, where "her wedding" is only a sort of place.
    if named and (not cued or len(named.split()) > BARE_NAME):
        return Place(named, picker.fresh(content.features), picker.fresh(content.lines["own_question"]))
    alike = [each for each in errands if said.intersection(content.cues.backdrops.get(each.backdrop, ()))]
    return picker.fresh([each for each in cued if each in suited] or cued or alike or suited or elsewhere, _mark).place


def _mark(place: ReadyPlace) -> str:
    return mid_sentence(place.name)


def any_answer(evening: Evening, teller: Teller) -> str:
    place = evening.scene.place if isinstance(evening.phase, Risking) else None
    ready = teller.content.ready_place(place.name) if place else None
    return teller.picker.unheard(ready.answers if ready else ()) or teller.picker.fresh(
        teller.content.lines["any_answer"]
    )
