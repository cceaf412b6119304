"""Choosing what is in a hero's way (W7), and sending it in fresh against each who faces it (W9)."""

from collections.abc import Iterator

from msgspec import to_builtins

from gonzo_table.kit import Blank, Line, Name, Offer, Party, Picker, Refusal, Words, replace, require
from gonzo_table.kit.offers import number, offer, text, texts, words
from gonzo_table.kit.values import NAME_LIMIT
from gonzo_table.kit.writing import SEPARATOR

from ..content import Content
from ..content.ready_made import ReadyEnemy
from ..phases import HERO, Enemy, Entrant, Framing, Lull, Risking, Scene, Side
from ..records import ElementKind, EnemyCard, EnemyTraits, Genre, Threat, Trait
from ..state import Evening
from ..teller import Teller
from ..view import View
from . import conflicts
from .aims import HURTS
from .base import Draft, Event, Ideas, Move, Now, Wait
from .editions import numbers
from .roles import only_bots_oppose, prompted

THREATS = range(1, 5)
FEWEST_TRAITS, MOST_TRAITS = 2, 3
TOKENS_PER_TRAIT = 1
FREE_TOKENS = 1
# Of what the second edition deals against a Chase, and how many of those are offered in its place.
DEALT_THREATS = (2, 3, 3)
IN_A_HAND = 3


class Oppose(Move):
    name: Name
    threat: Threat
    traits: EnemyTraits
    aim: Words = ""
    hurts: bool = False

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        if not (scene := _unsettled(evening)):
            raise Refusal("too_late", "No scene is waiting for its opposition.", "W37")
        require(_may_choose(evening, now.party, now.seat), "The others choose your opposition.", "W37")
        card = allowed(evening, scene, EnemyCard(self.name, self.threat, self.traits, self.aim, self.hurts))
        reopened = [OppositionDismissed()] if isinstance(evening.phase, Risking) else []
        return [*reopened, OppositionChosen(now.seat, card)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        evening, teller = view.evening, Teller(content, picker)
        if not (scene := _unsettled(evening)):
            return {}
        card = any_card(evening, teller, picker.chosen(draft.get("threat"), THREATS))
        if scene.target or not scene.genre:
            return dict(to_builtins(card))
        hero = evening.heroes[scene.cast[0]].name
        hand = [each.against(hero) for each in picker.several(fair_enemies(teller, scene.genre), IN_A_HAND, _name)]
        return {**to_builtins(card), **to_builtins({"ready": hand, "unnamed": named(teller, scene.genre, "?", hero)})}


class OppositionDismissed(Event):
    """W51: somebody changes what was dealt. The conflict begins again, so a risk meant for the old one is refused."""

    def change(self, evening: Evening) -> Evening:
        scene, hero = evening.scene, evening.conflict.sides[HERO]
        line = (Entrant(evening.conflict.seats[HERO], hero.aim), *scene.line)
        return replace(evening, phase=Framing(replace(scene, line=line)))


class OppositionChosen(Event):
    seat: int
    card: EnemyCard

    def change(self, evening: Evening) -> Evening:
        return replace(evening, phase=Lull(replace(evening.scene, card=self.card, chosen_by=self.seat)))

    def motif(self, before: Evening) -> str:
        return "defended" if before.scene.target else "blocked"

    def narrate(self, before: View, content: Content) -> Line:
        evening, card, menaces = before.evening, self.card, content.motifs["menace"]
        menace = f" and {menaces[evening.conflicts % len(menaces)]}" if card.hurts else ""
        told = self.worded(evening, content, foe=card.name, threat=f"threat {card.threat}{menace}")
        return Line(told, card.aim, rule="W7")


class ConflictBegan(Event):
    """The first hero in line faces the scene's card."""

    enemy_free: int
    tokens_per_trait: int

    def change(self, evening: Evening) -> Evening:
        scene = evening.scene
        card, entrant = scene.card, scene.line[0]
        assert card
        hero = Side(entrant.seat, entrant.aim, author=entrant.seat)
        opposition = Side(None, card.aim, card.hurts, threat=card.threat, author=scene.chosen_by)
        enemy = Enemy(card.name, tuple(Trait(name, self.tokens_per_trait) for name in card.traits), self.enemy_free)
        return conflicts.begun(evening, replace(scene, line=scene.line[1:]), (hero, opposition), enemy)


def _unsettled(evening: Evening) -> Scene | None:
    """In the first edition a scene waits for its opposition. In the second it can be changed until the first risk."""
    phase = evening.phase
    if isinstance(phase, Framing) and not evening.second_edition:
        return phase.scene
    if isinstance(phase, Risking) and evening.scene.place and phase.conflict.seats == evening.scene.cast[:1]:
        return evening.scene
    return None


def _may_choose(evening: Evening, party: Party, seat: int) -> bool:
    scene = evening.scene
    if isinstance(evening.phase, Framing):
        return seat != scene.line[0].seat
    # W54: with nobody else to ask, a hero says what their own Chase is up against.
    return seat != scene.cast[0] or (scene.kind == "chase" and only_bots_oppose(party, seat))


def allowed(evening: Evening, scene: Scene, card: EnemyCard) -> EnemyCard:
    if not scene.target:
        return card
    edition = numbers(evening)
    force, rule = edition.forces[scene.target], edition.strike_rule
    require(card.threat == force.threat, f"That element is faced at threat {force.threat}.", rule, field="threat")
    require(len(card.traits) == force.traits, f"That element has {force.traits} traits.", rule, field="traits")
    return replace(card, hurts=card.hurts or edition.strikes_always_hurt)


def card_offer(evening: Evening, move: type[Move], label: str, *more: Blank) -> Offer:
    """For a move that has the fields of an enemy's card."""
    name, aim = text("name", "Who or what is in the way?"), words("What does it want?", "aim")
    if target := evening.scene.target:
        edition = numbers(evening)
        force, hurts = edition.forces[target], () if edition.strikes_always_hurt else (HURTS,)
        traits = texts("traits", "Traits from its notes", force.traits, force.traits)
        return offer(move, label, edition.strike_rule, name, traits, aim, *hurts, *more, threat=force.threat)
    threat = number("threat", "Threat", THREATS[0], THREATS[-1])
    return offer(
        move, label, "W7", name, threat, texts("traits", "Traits", FEWEST_TRAITS, MOST_TRAITS), aim, HURTS, *more
    )


def offers(view: View, seat: int) -> Iterator[Offer]:
    evening = view.evening
    if _unsettled(evening) and _may_choose(evening, view.party, seat):
        dealt = isinstance(evening.phase, Risking)
        yield card_offer(evening, Oppose, "Change the opposition" if dealt else "Choose the opposition")


def follow_up(evening: Evening, party: Party) -> list[Event]:
    if isinstance(evening.phase, Lull) and evening.phase.scene:
        return [ConflictBegan(FREE_TOKENS, TOKENS_PER_TRAIT)]
    return []


def waits(evening: Evening, party: Party) -> Wait | None:
    if not isinstance(evening.phase, Framing):
        return None
    return Wait([prompted(evening, party, evening.scene.line[0].seat, evening.conflicts)], "choose the opposition")


def any_card(evening: Evening, teller: Teller, threat: int) -> EnemyCard:
    """For a Chase, a ready-made card of that threat. For a Strike, the element with traits from its notes."""
    scene, content, picker = evening.scene, teller.content, teller.picker
    hero = evening.heroes[scene.line[0].seat if isinstance(evening.phase, Framing) else scene.cast[0]].name
    if scene.target:
        return element_card(evening, teller, scene.target, hero)
    if own := teller.own([card for card in teller.content.own_enemies(scene.genre) if card.threat == threat], _name):
        return own.against(hero)
    cards = [card for card in content.enemies if card.threat == threat]
    return picker.fresh([card for card in cards if card.kind == scene.genre] or cards, _name).against(hero)


def element_card(evening: Evening, teller: Teller, kind: ElementKind, hero: str) -> EnemyCard:
    content, picker = teller.content, teller.picker
    element, force = evening.villain.element(kind), numbers(evening).forces[kind]
    noted = [note.strip()[:NAME_LIMIT] for note in SEPARATOR.split(element.notes)[::2] if note.strip()]
    if len(noted) > force.traits:
        noted = picker.several(noted, force.traits)
    traits = (*noted, *picker.several(content.element_traits, force.traits))[: force.traits]
    return EnemyCard(element.name, force.threat, traits, picker.tell(content.strike_aims, hero=hero), hurts=True)


def fair_enemies(teller: Teller, genre: Genre) -> list[ReadyEnemy]:
    fair = (card for card in teller.content.enemies if card.kind == genre and card.threat in DEALT_THREATS)
    return [*teller.content.own_enemies(genre), *fair]


def named(teller: Teller, genre: Genre, name: str, hero: str) -> EnemyCard:
    """A card for somebody who has only been named, fit for that kind of scene."""
    if own := next(
        (card for card in teller.content.own_enemies(None) if card.name.casefold() == name.casefold()), None
    ):
        return own.against(hero)
    traits = teller.picker.several(teller.content.genre_traits[genre], FEWEST_TRAITS)
    aim = teller.tell(f"{genre}_foe_aim", hero=hero)
    return EnemyCard(name, teller.picker.any(DEALT_THREATS), tuple(traits), aim, hurts=genre == "fight")


def _name(card: EnemyCard) -> str:
    return card.name
