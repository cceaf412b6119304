"""The table deals each scene its place and its opposition, to suit what the hero framed (W46, W51, W54)."""

from collections.abc import Iterator
from operator import attrgetter

from msgspec import to_builtins

from gonzo_table.kit import HOUSE, Name, Offer, Party, Picker, Words, replace, require
from gonzo_table.kit.offers import text, words

from ...content import Content
from ...phases import Framing
from ...records import GENRES, EnemyCard, EnemyTraits, Genre, Place, Threat
from ...state import Evening
from ...teller import Teller
from ...view import View
from .. import opposition
from ..base import Card, Draft, Event, Ideas, Now, Wait
from . import places


class DealScene(Card):
    place: Place
    name: Name
    threat: Threat
    traits: EnemyTraits
    aim: Words = ""
    hurts: bool = False
    kind: Genre = "fight"

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        require(_due(evening), "No scene is waiting to be dealt.", "W46", code="too_late")
        card = EnemyCard(self.name, self.threat, self.traits, self.aim, self.hurts)
        chosen = opposition.OppositionChosen(HOUSE, opposition.allowed(evening, evening.scene, card))
        return [GenreSet(self.kind), places.PlaceSet(self.place), chosen]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        return dict(to_builtins(any_deal(view.evening, Teller(content, picker)))) if _due(view.evening) else {}


class GenreSet(Event):
    genre: Genre

    def change(self, evening: Evening) -> Evening:
        return evening.with_scene(replace(evening.scene, genre=self.genre))


def _due(evening: Evening) -> bool:
    return evening.second_edition and isinstance(evening.phase, Framing)


def offers(view: View, seat: int) -> Iterator[Offer]:
    if seat == HOUSE and _due(view.evening):
        place = text("place.name", "Where?"), text("place.feature", "Its feature"), words("It asks", "place.question")
        yield opposition.card_offer(view.evening, DealScene, "Deal the scene", *place)


def waits(evening: Evening, party: Party) -> Wait | None:
    return Wait([HOUSE], "deal the scene") if _due(evening) else None


def any_deal(evening: Evening, teller: Teller) -> DealScene:
    scene, picker = evening.scene, teller.picker
    hero, genre = (
        evening.heroes[scene.line[0].seat].name,
        scene.genre or ("fight" if scene.target else picker.any(GENRES)),
    )
    if scene.target:
        card = opposition.element_card(evening, teller, scene.target, hero)
    elif scene.against:
        card = opposition.named(teller, genre, scene.against, hero)
    else:
        own = teller.own(teller.content.own_enemies(genre), attrgetter("name"))
        card = (own or picker.fresh(opposition.fair_enemies(teller, genre), attrgetter("name"))).against(hero)
    place = places.any_place(replace(scene, genre=genre), teller, scene.line[0].aim)
    return DealScene(place, card.name, card.threat, card.traits, card.aim, card.hurts, genre)
