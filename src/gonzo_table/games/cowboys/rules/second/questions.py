"""Asking anybody anything, which is free. The GM answers, and the answer is a fact from then on: C36."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Literal

from gonzo_table.kit import Line, Offer, Party, Refusal, Words, replace, require
from gonzo_table.kit.blanks import fill
from gonzo_table.kit.offers import choice, offer, words
from gonzo_table.kit.values import without
from gonzo_table.kit.wording import capital

from ... import seating, talk
from ...content import Content
from ...content.material import Villain
from ...listening import Hearing
from ...records import Likelihood, Question, Topic
from ...scene import Scene
from ...state import Cowboy, Evening, Fact
from ...view import View
from ..base import Asker, CowboyMove, Event, GmMove, Ideas, Now, Wait, in_second_edition
from ..telling import line, premise_names
from ..voice import Draft
from . import oracle, props

# What an idea's form has in place of a payoff, when the words are only talk.
ASK = "ask"
LIKELIHOODS: dict[Likelihood, str] = {"unlikely": "Unlikely", "even": "Evens", "likely": "Likely"}
MOST_FACTS = 40


class Ask(CowboyMove):
    words: Words = ""
    # That the answer is yes.
    likely: Likelihood = "even"
    person: int | None = None

    def decide(self, now: Now) -> list[Event]:
        evening, cues = in_second_edition(now, "C36"), now.content.cues
        require(_may_ask(evening, evening.cowboys[now.seat]), "One question at a time.", "C36")
        heard, people = Hearing(self.words, cues), {index: each.name for index, each in enumerate(evening.scene.people)}
        require(self.person in (None, *people), "There is no such person here.", "C36", field="person")
        addressed, topic = talk.addressed(heard), _topic(evening, heard)
        # Words that are no question are for whomever they name: "I tell Wilf that it will be all right."
        meant = _meant(evening, Hearing(addressed, cues)) if addressed or topic != "chat" else heard.named(people)
        person = meant if self.person is None else self.person
        whom = addressed if person is None else people[person]
        thing = talk.sought(heard) if topic == "whether" else ""
        return [Asked(Question(now.seat, self.words, topic, self.likely, whom, thing))]

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        return {"words": draft.picker.fresh(draft.content.lines["questions"])}


def _topic(evening: Evening, heard: Hearing) -> Topic:
    """The adventure's answers are for questions about the adventure: a goat's fear is not the tyrant's."""
    topic, cues, told = talk.topic(heard), heard.cues, premise_names(evening)
    named = heard.named({each: told[each] for each in ("tyrant", "device")})
    if named or topic in ("whether", "wants", "chat", "when", "device"):
        return topic
    if heard.find(cues.yourself):
        return "personal"
    posse = {each.name: each.name for each in evening.cowboys.values()}
    if heard.find(cues.somebody_else) or heard.named(posse):
        return topic if heard.find(cues.the_plot) else "rumour"
    return topic if topic in ("fear", "weakness") or heard.find((*cues.the_plot, *cues.guilt)) else "rumour"


def _meant(evening: Evening, addressed: Hearing) -> int | None:
    """By name, or by what they are: "the oldest orphan", "the kid"."""
    people = dict(enumerate(evening.scene.people))
    look = addressed.first(addressed.cues.looks)
    found = (
        addressed.named({index: each.name for index, each in people.items()}),
        addressed.named({index: each.about for index, each in people.items()}),
        *(index for index, each in people.items() if each.look == look),
    )
    return next((index for index in found if index is not None), None)


def _may_ask(evening: Evening, cowboy: Cowboy) -> bool:
    return cowboy.in_the_scene and all(each.seat != cowboy.seat for each in evening.scene.questions)


class Asked(Event):
    question: Question

    def change(self, evening: Evening) -> Evening:
        return evening.with_scene(replace(evening.scene, questions=(*evening.scene.questions, self.question)))

    def narrate(self, before: View, content: Content) -> Line:
        question = self.question
        did = f"had a word with {question.whom}" if question.whom else "wondered"
        return line(f"{before.name(question.seat)} {did}.", question.words, rule="C36")


class Answer(GmMove):
    """With no words, it has been said aloud."""

    seat: int
    words: Words = ""
    verdict: Literal["yes", "no"] | None = None

    def decide(self, now: Now) -> list[Event]:
        evening = in_second_edition(now, "C36")
        if not (question := _of(evening, self.seat)):
            raise Refusal("too_late", "That cowboy has asked nothing.", "C36")
        events: list[Event] = [Answered(self.seat, self.words, self.verdict)]
        villain = now.content.villain(evening.villain, evening.comeback)
        if villain and question.topic == "fear" and self.verdict != "no" and not evening.lore.knows_the_fear:
            events += [FearLearnt(), props.Stowed(self._fright(evening, villain, now.content), "keepsake")]
        # The oracle is no shop, so it furnishes a scene only so far.
        if question.thing and self.verdict == "yes" and len(evening.scene.props) < props.MOST_PROPS:
            known = any(prop.name == question.thing for prop in evening.scene.props)
            events += [] if known else [props.PropAdded(question.thing)]
        return events

    def _fright(self, evening: Evening, villain: Villain, content: Content) -> str:
        """A GM's own answer is as true as the book's, and so it is their thing that the posse takes along."""
        heard, told = Hearing(self.words, content.cues), premise_names(evening)
        if self.words == fill(villain.fear, told) or heard.named({True: villain.fright}):
            return villain.fright
        return talk.dreaded(heard) or f"what {told['tyrant']} dreads"

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        scene = draft.evening.phase
        if not isinstance(scene, Scene) or not scene.questions or not draft.view.running:
            return {}
        question = draft.picker.chosen(draft.answers.get("seat"), scene.questions, attrgetter("seat"))
        return dict(zip(("words", "verdict"), oracle.answer(draft, question), strict=True))


def _of(evening: Evening, seat: int) -> Question | None:
    return next((each for each in evening.scene.questions if each.seat == seat), None)


class Answered(Event):
    to: int
    words: str
    verdict: Literal["yes", "no"] | None

    def change(self, evening: Evening) -> Evening:
        question, scene = _of(evening, self.to), evening.scene
        assert question
        fact = Fact(question.words, self.words, self.verdict, question.whom)
        evening = evening.with_lore(replace(evening.lore, facts=(*evening.lore.facts, fact)[-MOST_FACTS:]))
        return evening.with_scene(replace(scene, questions=without(scene.questions, question)))

    def narrate(self, before: View, content: Content) -> Line:
        question = _of(before.evening, self.to)
        assert question
        if not self.words and not self.verdict:
            return line(f"{before.name(self.to)} got an answer.", rule="C36")
        lead = f"{question.whom} answered." if question.whom else f"And so {before.name(self.to)} found out."
        return line(lead, self.words or f"{capital(self.verdict or '')}.", kind="fact", rule="C36")


class FearLearnt(Event):
    def change(self, evening: Evening) -> Evening:
        return evening.with_lore(replace(evening.lore, knows_the_fear=True))


def offers(asker: Asker, cowboy: Cowboy) -> Iterator[Offer]:
    if _may_ask(asker.evening, cowboy):
        likely = choice("likely", "Is a yes likely?", LIKELIHOODS.items(), required=False)
        people = [(index, each.name) for index, each in enumerate(asker.evening.scene.people)]
        whom = [choice("person", "Whom?", people, required=False)] if people else []
        yield offer(Ask, "Ask a question", "C36", words("What do you ask?"), likely, *whom)


def answer_offers(asker: Asker) -> Iterator[Offer]:
    verdict = choice("verdict", "Yes or no?", [("yes", "Yes"), ("no", "No")], required=False)
    for question in asker.evening.scene.questions:
        label = f"Answer {asker.evening.cowboys[question.seat].name}"
        yield offer(Answer, label, "C36", words("The answer"), verdict, seat=question.seat)


def wait(evening: Evening, party: Party) -> Wait | None:
    return Wait([seating.runner(party)], "answer a question") if evening.scene.questions else None
