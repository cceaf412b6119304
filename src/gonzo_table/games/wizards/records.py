"""The values that events embed. They are stored for ever, so a field is never renamed or dropped."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from gonzo_table.kit import Name, Tagged, Text, Value, Words

ElementKind = Literal["power", "fortress", "minions"]
ELEMENTS: tuple[ElementKind, ...] = get_args(ElementKind)

Agreement = Literal["trust", "vote"]
Difficulty = Literal["easy", "normal", "turbo", "vampire"]
Edition = Literal[1, 2]
Length = Literal["full", "short"]
Genre = Literal["fight", "talk", "contest", "caper"]
GENRES: tuple[Genre, ...] = get_args(Genre)
Part = Literal["friend", "rival", "ruin"]
PARTS: tuple[Part, ...] = get_args(Part)
PrizeKind = Literal["ally", "thing", "secret"]
PRIZE_KINDS: tuple[PrizeKind, ...] = get_args(PrizeKind)
Companions = Annotated[int, Meta(ge=0, le=5)]

FiveTraits = Annotated[tuple[Name, ...], Meta(min_length=5, max_length=5)]
EnemyTraits = Annotated[tuple[Name, ...], Meta(min_length=2, max_length=3)]
Threat = Annotated[int, Meta(ge=1, le=4)]

Result = Literal["draw", "narrow_win", "total_win"]
Fate = Literal["deterred", "halted", "transformed", "destroyed"]
Outcome = Literal["won", "drawn", "lost"]


class Settings(Value):
    agreement: Agreement = "trust"
    difficulty: Difficulty = "normal"
    companions: Companions = 2
    edition: Edition = 1
    length: Length = "full"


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


class Place(Value):
    name: Name
    feature: Name
    question: Words = ""


class Prize(Value):
    kind: PrizeKind
    name: Name


class Cameo(Value):
    """Somebody or something that has joined the cast, and may come back (W54)."""

    name: str
    part: Part
    # Whose hero it came in with.
    hero: int


class Trait(Value):
    name: str
    tokens: int


class Exploitation(Tagged):
    using: int
    target: int
    paid_free: bool


class Fortune(Tagged):
    pass


class Interference(Tagged):
    element: ElementKind


class Payoff(Tagged):
    """A hero springs their prize."""


How = Exploitation | Fortune | Interference | Payoff


class Effect(Value, omit_defaults=True):
    """What an advantage does to one side."""

    # Gained, or if negative lost.
    threat: int = 0
    free: int = 0
    # A trait's index for each token that it pays.
    spent: tuple[int, ...] = ()
    # The traits that go out of the conflict.
    out: tuple[int, ...] = ()


class Advantage(Value):
    """A move that raises a side's threat, with all that is needed to take it back (W22)."""

    beat: int
    side: int
    seat: int
    by_person: bool
    after_pass: bool
    how: How
    words: str
    ours: Effect
    theirs: Effect


class Bout(Value):
    """One hero's conflict in the Showdown, and what it adds to the total (W43)."""

    seat: int
    name: str
    score: int


class LastStand(Value):
    """The hero who was Destroyed to turn the evening, and what that added to the total (W52)."""

    name: str
    score: int
    words: str


class SideFigure(Tagged):
    side: int
    name: Literal["threat", "risk"]


class HarmFigure(Tagged):
    seat: int


class TokensFigure(Tagged):
    # None for the enemy's tokens.
    seat: int | None
    # None for the free ones.
    trait: int | None


class SchemeFigure(Tagged):
    name: Literal["scheme", "scheme_limit"]


class ElementFigure(Tagged):
    element: ElementKind


class BoutFigure(Tagged):
    index: int


# Which number the host set by hand.
Figure = SideFigure | HarmFigure | TokensFigure | SchemeFigure | ElementFigure | BoutFigure
