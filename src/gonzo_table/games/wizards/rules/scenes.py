"""What a hero may do with a turn: a Chase (W37), a Strike (W38) or a Montage (W39)."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Literal

from msgspec import UNSET, UnsetType

from gonzo_table.kit import Line, Offer, Picker, Words, replace, require
from gonzo_table.kit.offers import choice, offer, words

from ..content import Content
from ..listening import Intent, intent, whereabouts
from ..phases import CHASES, Entrant, Framing, Lull, Scene, Turn
from ..records import GENRES, ElementKind, Genre
from ..state import Evening, Hero, plus_trait_tokens
from ..teller import Teller
from ..view import View
from . import antagonist, scheme, turns
from .base import Draft, Event, Ideas, Move, Now

AIM = words("What do you want here?", "aim")
KIND = choice("kind", "What kind of scene?", [(genre, f"A {genre}") for genre in GENRES], required=False)


class Chase(Move):
    aim: Words = ""
    kind: Genre | UnsetType = UNSET

    def decide(self, now: Now) -> list[Event]:
        turns.require_turn(now)
        return [_framed(now, None, self.aim, self.kind or None)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        return _turn_ideas(view, Teller(content, picker), draft, striking=False)


class Strike(Move):
    element: ElementKind
    aim: Words = ""
    kind: Genre | UnsetType = UNSET

    def decide(self, now: Now) -> list[Event]:
        _require_free_choice(now)
        standing = self.element in now.state.evening.defences
        require(standing, "That element has no token left to take.", "W38", field="element")
        return [_framed(now, self.element, self.aim, self.kind or None)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        return _turn_ideas(view, Teller(content, picker), draft, striking=True)


class SceneFramed(Event):
    seat: int
    kind: Literal["chase", "strike"]
    target: ElementKind | None
    aim: str
    genre: Genre | None = None
    # What was made of the aim. They are kept here so that a veil over the aim reaches whatever is dealt from them.
    against: str = ""
    where: str = ""

    def change(self, evening: Evening) -> Evening:
        line = (Entrant(self.seat, self.aim),)
        scene = Scene(
            self.kind,
            self.target,
            line=line,
            cast=(self.seat,),
            genre=self.genre,
            against=self.against,
            where=self.where,
        )
        return replace(evening.with_turn_used(self.seat), phase=Framing(scene), upshot=None)

    def motif(self, before: Evening) -> str:
        return self.kind

    def narrate(self, before: View, content: Content) -> Line:
        evening = before.evening
        element = self.target and evening.villain.element(self.target).name
        told = self.worded(evening, content, me=evening.heroes[self.seat].name, element=element)
        return Line(told, self.aim, "chapter", "W38" if self.target else "W37")


class Montage(Move):
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        _require_free_choice(now)
        return [MontageTaken(now.seat, empty_traits(now.state.evening.heroes[now.seat]), self.words), scheme.grows()]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        return _turn_ideas(view, Teller(content, picker), draft, striking=False)


class MontageTaken(Event):
    seat: int
    # A trait's index for each token that it regains.
    refilled: tuple[int, ...]
    words: str

    def change(self, evening: Evening) -> Evening:
        evening = refilled(evening, self.seat, self.refilled).with_turn_used(self.seat)
        return replace(evening, phase=Lull(), scenes=evening.scenes + 1, upshot=None)

    def motif(self, before: Evening) -> str:
        return "montage"

    def narrate(self, before: View, content: Content) -> Line:
        told = self.worded(before.evening, content, me=before.evening.heroes[self.seat].name)
        return Line(told, self.words, "chapter", "W39")


def _framed(now: Now, target: ElementKind | None, aim: str, genre: Genre | None) -> SceneFramed:
    evening, content = now.state.evening, now.content
    framed = SceneFramed(now.seat, "strike" if target else "chase", target, aim)
    if not evening.second_edition:
        require(not genre, "Only the second edition has kinds of scene.", "W54", field="kind")
        return framed
    hero = evening.heroes[now.seat].name
    written = (
        Intent(each.kind, each.against) for ready in content.every_hero for each in ready.pursuits if each.aim == aim
    )
    meant, where = next(written, None) or intent(aim, hero, content.cues), whereabouts(aim, hero, content.cues)
    own = (each for pack in content.own for each in pack.enemies if each.name.casefold() in aim.casefold())
    if not target and (enemy := max(own, key=lambda each: len(each.name), default=None)):
        meant = Intent(enemy.kind or meant.genre, enemy.name)
    against = None if target else meant.against
    return replace(framed, genre=genre or meant.genre, against=against or "", where=where or "")


def _require_free_choice(now: Now) -> None:
    turns.require_turn(now)
    require(now.state.evening.act != CHASES, "The first act is for Chases. Take yours, or give it up.", "W45")


def refilled(evening: Evening, seat: int, traits: tuple[int, ...]) -> Evening:
    for index in traits:
        evening = evening.with_fighter(plus_trait_tokens(evening.heroes[seat], index, 1))
    return evening


def empty_traits(hero: Hero) -> tuple[int, ...]:
    return tuple(index for index, trait in enumerate(hero.traits) if not trait.tokens)


def offers(view: View, seat: int) -> Iterator[Offer]:
    evening = view.evening
    if evening.phase != Turn(seat):
        return
    framing = (AIM, KIND) if evening.second_edition else (AIM,)
    if evening.act == CHASES:
        yield offer(Chase, "Chase your want", "W45", *framing)
        return
    element = choice("element", "At what?", antagonist.named(evening, evening.defences))
    yield offer(Strike, "Strike", "W38", element, *framing)
    yield offer(Chase, "Chase your want", "W37", *framing)
    yield offer(Montage, "Take a Montage", "W39", words("What do we see?"))


def any_aim(
    evening: Evening, teller: Teller, hero: Hero, target: ElementKind | None, genre: Genre | None = None
) -> str:
    if target:
        return teller.tell("strike_aim", element=evening.villain.element(target).name)
    if enemy := teller.own(teller.content.own_enemies(genre), attrgetter("name")):
        return teller.tell("own_enemy_aim", foe=enemy.name)
    written = (each for ready in teller.content.every_hero if ready.want == hero.want for each in ready.pursuits)
    pursuit = teller.picker.unheard([each.aim for each in written if genre in (None, each.kind)])
    return pursuit or teller.tell(f"{genre}_chase_aim" if genre else "chase_aim", want=hero.want)


def montage_words(hero: Hero, teller: Teller) -> str:
    return teller.tell("montage", hero=hero.name, trait=teller.picker.any(hero.traits).name)


def _turn_ideas(view: View, teller: Teller, draft: Draft, striking: bool) -> Ideas:
    """The three scenes share one form, so each has ideas for all of its blanks."""
    evening, hero = view.evening, view.hero
    if not hero or not isinstance(evening.phase, Turn):
        return {}
    target = teller.picker.chosen(draft.get("element"), evening.defences) if striking else None
    genre = next((each for each in GENRES if each == draft.get("kind")), None)
    return {"aim": any_aim(evening, teller, hero, target, genre), "words": montage_words(hero, teller)}
