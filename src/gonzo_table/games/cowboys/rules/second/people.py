"""The people in a scene, who tell their secrets for a favour or a promise, and never for a throw: C36."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Party, Words, replace, require
from gonzo_table.kit.offers import offer

from ... import seating
from ...adventure import Gain, Person, Price
from ...content import Content
from ...listening import Hearing
from ...records import Local
from ...scene import Scene, Secret
from ...state import Cowboy, Evening, Plan, Thread
from ...view import View
from .. import countdown, harm
from ..base import HOW, Asker, CowboyMove, Event, GmMove, Ideas, Now, Wait, in_second_edition
from ..telling import line, said
from ..voice import Draft
from . import props

PROMISES_ALONE = 3


def in_public(person: Person) -> Local:
    return Local(person.name, person.about, person.look, person.says, person.wants, person.price, person.tie)


def untold(evening: Evening) -> list[int]:
    """Their places among the people."""
    return [index for index in range(len(evening.scene.people)) if index not in evening.scene.secrets]


def price(evening: Evening, index: int) -> Price:
    return "nothing" if evening.scene.law.free_favours else evening.scene.people[index].price


def cost(evening: Evening, index: int) -> str:
    """To follow "costs". It is empty if that is nothing."""
    return {"nothing": "", "health": "you 1 health", "tick": countdown.cost(evening, 1)}[price(evening, index)]


def may_talk(evening: Evening, party: Party, cowboy: Cowboy) -> bool:
    return not evening.scene.fight and seating.is_standing(evening, party, cowboy.seat)


def can_pay(evening: Evening, cowboy: Cowboy, index: int) -> bool:
    """No favour takes the last of anything."""
    return {"nothing": True, "health": cowboy.health > 1, "tick": countdown.can_spare(evening, 1)}[
        price(evening, index)
    ]


def can_promise(evening: Evening, cowboy: Cowboy) -> bool:
    made = sum(each.kind == "promise" and each.seat == cowboy.seat for each in evening.threads)
    return made < (PROMISES_ALONE if len(evening.cowboys) == 1 else 1)


def _require_untold(evening: Evening, index: int) -> None:
    require(index in untold(evening), "There is no secret there left to tell.", "C36", field="person", code="too_late")


class Oblige(CowboyMove):
    person: int
    # To do it later. A cowboy's word is good for one of these in an evening, unless they ride alone.
    promise: bool = False
    words: Words = ""

    @property
    def key(self) -> str:
        """What an idea's form has in place of a payoff, when the words come to this."""
        return f"{'promise' if self.promise else 'favour'}-{self.person}"

    def decide(self, now: Now) -> list[Event]:
        evening = in_second_edition(now, "C36")
        cowboy, index = evening.cowboys[now.seat], self.person
        _require_untold(evening, index)
        require(may_talk(evening, now.party, cowboy), "That takes a cowboy on their feet, and no fight.", "C36")
        assert now.state.plan, "only an adventure has people"
        told = _confided(now.state.plan, index)
        if self.promise:
            require(can_promise(evening, cowboy), "You have promised all that you can for one evening.", "C36")
            return [Promised(cowboy.seat, index, self.words), *told]
        require(can_pay(evening, cowboy, index), "That would take the last that you have.", "C36")
        owed = price(evening, index)
        paid = [*harm.wound(cowboy, int(owed == "health")), *countdown.lose_ticks(evening, int(owed == "tick"))]
        thanks = now.state.plan.here.people[index].thanks
        return [FavourBegun(cowboy.seat, index, self.words), FavourDone(thanks), *paid, *told]

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        if not isinstance(scene := draft.evening.phase, Scene) or not scene.people:
            return {}
        index = draft.picker.chosen(draft.answers.get("person"), range(len(scene.people)))
        return {
            "words": draft.say("promise" if draft.answers.get("promise") else "favour", person=scene.people[index].name)
        }


def may_oblige(evening: Evening, party: Party, cowboy: Cowboy, favour: Oblige) -> bool:
    able = can_promise(evening, cowboy) if favour.promise else can_pay(evening, cowboy, favour.person)
    return able and may_talk(evening, party, cowboy)


def favour_in(evening: Evening, heard: Hearing, words: str) -> Oblige | None:
    """The one that a player's own words do or promise: "I help Wilf", "I straighten his tie"."""
    for index in untold(evening):
        person = evening.scene.people[index]
        wanted = Hearing(person.wants, heard.cues)
        shared = {word for word in heard.parts(words) if word in heard.parts(person.wants) or wanted.find([word])}
        shared -= set(heard.parts(person.name))
        promise = heard.find(heard.cues.promising) is not None
        offered = shared or promise or heard.find(heard.cues.helping)
        theirs = heard.named({index: person.name}) is not None or (promise and len(evening.scene.people) == 1)
        if len(shared) > 1 or (offered and theirs):
            return Oblige(index, promise, words)
    return None


class TellSecret(GmMove):
    """For when the posse has earned it in some way of its own."""

    person: int

    def decide(self, now: Now) -> list[Event]:
        _require_untold(in_second_edition(now, "C36"), self.person)
        assert now.state.plan, "only an adventure has people"
        return _confided(now.state.plan, self.person)


def _confided(plan: Plan, index: int) -> list[Event]:
    person = plan.here.people[index]
    alibi = next((each.alibi for each in plan.adventure.suspects if each.name == person.clears), "")
    told = SecretTold(index, person.secret, person.gain, person.clears, alibi)
    if person.gain == "short_cut":
        return [told]
    return [told, props.Stowed(person.prop, "weakness" if person.gain == "weakness" else "keepsake")]


class FavourBegun(Event):
    seat: int
    person: int
    words: str

    def change(self, evening: Evening) -> Evening:
        name = evening.scene.people[self.person].name
        met = (replace(each, helped=True) if each.name == name else each for each in evening.met)
        return replace(evening, met=tuple(met))

    def motif(self, before: Evening) -> str:
        return "obliged"

    def narrate(self, before: View, content: Content) -> Line:
        person = before.evening.scene.people[self.person].name
        lead = self.worded(before, content, me=before.name(self.seat), person=person)
        return said(before, self.seat, lead, self.words, "C36")


class FavourDone(Event):
    thanks: str

    def change(self, evening: Evening) -> Evening:
        return evening

    def narrate(self, before: View, content: Content) -> Line | None:
        return line(self.thanks, rule="C36") if self.thanks else None


class Promised(Event):
    seat: int
    person: int
    words: str

    def change(self, evening: Evening) -> Evening:
        person, by = evening.scene.people[self.person], evening.cowboys[self.seat].name
        return replace(evening, threads=(*evening.threads, Thread("promise", self.seat, by, person.wants, person.name)))

    def motif(self, before: Evening) -> str:
        return "promised"

    def narrate(self, before: View, content: Content) -> Line:
        person = before.evening.scene.people[self.person].name
        lead = self.worded(before, content, me=before.name(self.seat), person=person)
        return said(before, self.seat, lead, self.words, "C36")


class SecretTold(Event):
    person: int
    secret: str
    gain: Gain
    clears: str = ""
    alibi: str = ""

    def change(self, evening: Evening) -> Evening:
        scene, lore = evening.scene, evening.lore
        lore = replace(
            lore,
            knows_the_secret=lore.knows_the_secret or self.gain == "weakness",
            short_cuts=lore.short_cuts + (self.gain == "short_cut"),
            alibis=lore.alibis | ({self.clears: self.alibi} if self.alibi else {}),
        )
        secret = Secret(self._all, self.gain)
        return evening.with_lore(lore).with_scene(replace(scene, secrets={**scene.secrets, self.person: secret}))

    @property
    def _all(self) -> str:
        return f"{self.secret} {self.alibi}".strip()

    def motif(self, before: Evening) -> str:
        return "confided"

    def narrate(self, before: View, content: Content) -> Line:
        person = before.evening.scene.people[self.person].name
        return line(self.worded(before, content, person=person), self._all, kind="fact", rule="C36")


def offers(asker: Asker, cowboy: Cowboy) -> Iterator[Offer]:
    evening = asker.evening
    for index in untold(evening) if may_talk(evening, asker.party, cowboy) else ():
        person, costs = evening.scene.people[index], cost(evening, index)
        if can_pay(evening, cowboy, index):
            label = f"Help {person.name}{costs and f', which costs {costs}'}"
            yield offer(Oblige, label, "C36", HOW, person=index)
        if can_promise(evening, cowboy):
            yield offer(Oblige, f"Promise to help {person.name} later", "C36", HOW, person=index, promise=True)


def gm_offers(asker: Asker) -> Iterator[Offer]:
    for index in untold(asker.evening):
        yield offer(TellSecret, f"Have {asker.evening.scene.people[index].name} tell the secret", "C36", person=index)


def gladly(evening: Evening, cowboy: Cowboy, index: int) -> bool:
    """The favour costs nothing that they will miss."""
    owed = price(evening, index)
    return owed == "nothing" or (owed == "health" and cowboy.health == cowboy.full_health > 1)


def wait(evening: Evening, party: Party) -> Wait | None:
    """A posse of bots is not otherwise asked anything while a person sets the pace, and would meet nobody."""
    if not evening.scene.quiet or any(seat in party.people for seat in party.players):
        return None
    for cowboy in seating.standing(evening, party):
        if any(can_promise(evening, cowboy) or gladly(evening, cowboy, index) for index in untold(evening)):
            return Wait([cowboy.seat], "meet the locals")
    return None
