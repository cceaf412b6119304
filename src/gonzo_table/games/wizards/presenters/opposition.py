"""An opposition's card, and the ways to choose, change or write one."""

from collections.abc import Sequence
from typing import Self

from gonzo_table.kit import Offer, Presenter, Value

from ..phases import OPPOSITION, Conflict
from ..rules import opposition
from ..rules.base import Ideas
from ..state import Evening
from .base import Viewer, ideas
from .portraits import Face, Figure, face_of
from .scenery import Scenery

THREAT_NAMES = ("Ordinary", "Bad", "Monstrous", "A disaster")


class Opponent(Presenter):
    template = "parts/opponent.html"
    name: str
    threat: int
    traits: Sequence[str]
    aim: str
    hurts: bool
    face: Face

    @classmethod
    def of_card(cls, card: Ideas, face: Face | None = None) -> Self:
        face = face or Figure(card["name"], " ".join(card["traits"]))
        return cls(card["name"], card["threat"], card["traits"], card["aim"], card["hurts"], face)

    @classmethod
    def of_conflict(cls, evening: Evening, conflict: Conflict) -> Self:
        enemy, side = evening.fighter(conflict, OPPOSITION), conflict.sides[OPPOSITION]
        traits = [trait.name for trait in enemy.traits]
        return cls(enemy.name, side.threat, traits, side.aim, side.hurts, face_of(evening, conflict, OPPOSITION))


class Dealt(Value):
    """A card that one tap sends in."""

    answers: Ideas
    card: Opponent

    @classmethod
    def of(cls, card: Ideas, face: Face | None = None) -> Self:
        return cls({name: card[name] for name in opposition.Oppose.__struct_fields__}, Opponent.of_card(card, face))


class TraitField(Value):
    value: str
    optional: bool


class OppositionEditor(Presenter):
    template = "phases/opposition_editor.html"
    form: str
    oppose: Offer
    card: Opponent
    traits: list[TraitField]
    # A Strike's is fixed.
    threats: list[tuple[int, str]]
    asks_hurts: bool

    @classmethod
    def of(cls, oppose: Offer, form: str, card: Opponent) -> Self:
        blank = oppose.blank("traits")
        assert blank
        traits = [*card.traits, *[""] * (blank.most - len(card.traits))]
        fields = [TraitField(trait, optional=index >= blank.least) for index, trait in enumerate(traits)]
        threats = list(zip(opposition.THREATS, THREAT_NAMES, strict=True)) if oppose.blank("threat") else []
        return cls(form, oppose, card, fields, threats, oppose.blank("hurts") is not None)


class OwnChoice(Presenter):
    """W54: a hero whom only bots oppose keeps the card that was dealt, picks another or names their own."""

    template = "phases/own_opposition.html"
    form: str
    oppose: Offer
    dealt: Opponent
    others: list[Dealt]
    # All of a card but its name.
    unnamed: Ideas
    scenery: Scenery

    @classmethod
    def of(cls, viewer: Viewer, conflict: Conflict, oppose: Offer) -> Self:
        evening = viewer.view.evening
        form, dealt = f"own-foe-{evening.number}-{evening.scenes}", Opponent.of_conflict(evening, conflict)
        found = ideas(viewer, opposition.Oppose, form)
        others = [Dealt.of(card) for card in found["ready"] if card["name"] != dealt.name][: opposition.IN_A_HAND - 1]
        unnamed = {name: answer for name, answer in found["unnamed"].items() if name != "name"}
        return cls(form, oppose, dealt, others, unnamed, Scenery.of_scene(viewer, conflict.scene, "W54", retold=True))
