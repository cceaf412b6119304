"""Choosing what is in a hero's way (W7), and sending it in fresh against each who faces it (W9)."""

from collections.abc import Iterator

from msgspec import to_builtins

from gonzo_table.kit import Line, Name, Offer, Party, Picker, Refusal, Words, replace, require
from gonzo_table.kit.offers import number, offer, text, texts, words
from gonzo_table.kit.values import NAME_LIMIT
from gonzo_table.kit.writing import SEPARATOR

from ..content import Content
from ..phases import Enemy, Framing, Lull, Side
from ..records import EnemyCard, EnemyTraits, Threat, Trait
from ..state import Evening
from ..teller import Teller
from ..view import View
from . import conflicts
from .aims import HURTS
from .base import Draft, Event, Ideas, Move, Now, Wait
from .roles import prompted
from .scenes import STRIKE_THREAT, STRIKE_TRAITS

THREATS = range(1, 5)
FEWEST_TRAITS, MOST_TRAITS = 2, 3
TOKENS_PER_TRAIT = 1
FREE_TOKENS = 1


class Oppose(Move):
    name: Name
    threat: Threat
    traits: EnemyTraits
    aim: Words = ""
    hurts: bool = False

    def decide(self, now: Now) -> list[Event]:
        phase = now.state.evening.phase
        if not isinstance(phase, Framing):
            raise Refusal("too_late", "No scene is waiting for its opposition.", "W37")
        require(now.seat != phase.scene.line[0].seat, "The others choose your opposition.", "W37")
        if phase.scene.kind == "strike":
            wrong_threat = f"An element is always faced at threat {STRIKE_THREAT}."
            require(self.threat == STRIKE_THREAT, wrong_threat, "W38", field="threat")
            require(len(self.traits) == STRIKE_TRAITS, "An element has three traits.", "W38", field="traits")
        return [OppositionChosen(now.seat, EnemyCard(self.name, self.threat, self.traits, self.aim, self.hurts))]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        if not isinstance(view.evening.phase, Framing):
            return {}
        threat = picker.chosen(draft.get("threat"), THREATS)
        return dict(to_builtins(any_card(view.evening, Teller(content, picker), threat)))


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


def offers(view: View, seat: int) -> Iterator[Offer]:
    phase = view.evening.phase
    if not isinstance(phase, Framing) or seat == phase.scene.line[0].seat:
        return
    label = "Choose the opposition"
    name, aim = text("name", "Who or what is in the way?"), words("What does it want?", "aim")
    if phase.scene.kind == "strike":
        traits = texts("traits", "Three traits from its notes", STRIKE_TRAITS, STRIKE_TRAITS)
        yield offer(Oppose, label, "W38", name, traits, aim, HURTS, threat=STRIKE_THREAT)
    else:
        threat = number("threat", "Threat", THREATS[0], THREATS[-1])
        traits = texts("traits", "Traits", FEWEST_TRAITS, MOST_TRAITS)
        yield offer(Oppose, label, "W7", name, threat, traits, aim, HURTS)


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
    hero = evening.heroes[scene.line[0].seat].name
    if scene.target is None:
        card = picker.fresh([card for card in content.enemies if card.threat == threat], lambda card: card.name)
        return card.against(hero)
    element = evening.villain.element(scene.target)
    noted = [note.strip()[:NAME_LIMIT] for note in SEPARATOR.split(element.notes)[::2] if note.strip()]
    traits = (*noted, *picker.several(content.element_traits, STRIKE_TRAITS))[:STRIKE_TRAITS]
    return EnemyCard(element.name, STRIKE_THREAT, traits, picker.tell(content.strike_aims, hero=hero), hurts=True)
