"""What players write down: heroes, the Antagonist, enemies and the table's settings."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from gonzo_table.kit import Name, Text, Value, Words

ElementKind = Literal["power", "fortress", "minions"]
ELEMENTS: tuple[ElementKind, ...] = get_args(ElementKind)

Agreement = Literal["trust", "vote"]
Difficulty = Literal["easy", "normal", "turbo", "vampire"]
Companions = Annotated[int, Meta(ge=0, le=5)]

FiveTraits = Annotated[tuple[Name, ...], Meta(min_length=5, max_length=5)]
EnemyTraits = Annotated[tuple[Name, ...], Meta(min_length=2, max_length=3)]
Threat = Annotated[int, Meta(ge=1, le=4)]


class Settings(Value):
    agreement: Agreement = "trust"
    difficulty: Difficulty = "normal"
    companions: Companions = 2


class HeroSheet(Value):
    name: Name
    want: Text
    traits: FiveTraits


class Element(Value):
    name: Name
    notes: Words = ""


class AntagonistSheet(Value):
    name: Name
    want: Text
    power: Element
    fortress: Element
    minions: Element

    def element(self, kind: ElementKind) -> Element:
        return (self.power, self.fortress, self.minions)[ELEMENTS.index(kind)]


class EnemyCard(Value):
    name: Name
    threat: Threat
    traits: EnemyTraits
    aim: Words = ""
    hurts: bool = False
