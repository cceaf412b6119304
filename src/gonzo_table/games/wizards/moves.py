"""What a seat can ask to do. `conflict` and `beat` name what a move answers, so that a late one is refused."""

from typing import Annotated

from msgspec import Meta

from gonzo_table.games.wizards.shared_moves import Adjust, Start
from gonzo_table.games.wizards.sheet import (
    Agreement,
    Companions,
    Difficulty,
    Element,
    ElementKind,
    EnemyTraits,
    FiveTraits,
    Threat,
)
from gonzo_table.kit import Name, Tagged, Text, Words


class Configure(Tagged):
    agreement: Agreement | None = None
    difficulty: Difficulty | None = None
    companions: Companions | None = None


class WriteHero(Tagged):
    name: Name
    want: Text
    traits: FiveTraits
    last_words: Words = ""


class NameAntagonist(Tagged):
    name: Name
    want: Text
    power: Element
    fortress: Element
    minions: Element


class PlaceTokens(Tagged):
    elements: Annotated[tuple[ElementKind, ...], Meta(max_length=3)]


class Chase(Tagged):
    aim: Words = ""


class Strike(Tagged):
    element: ElementKind
    aim: Words = ""


class Montage(Tagged):
    words: Words = ""


class JoinScene(Tagged):
    aim: Words = ""


class DeclareAim(Tagged):
    aim: Text


class Oppose(Tagged):
    name: Name
    threat: Threat
    traits: EnemyTraits
    aim: Words = ""
    hurts: bool = False


class Challenge(Tagged):
    seat: int
    aim: Words = ""
    hurts: bool = False


class AnswerChallenge(Tagged):
    aim: Words = ""
    hurts: bool = False


class RiskHarm(Tagged):
    conflict: int
    risk: int


class Exploit(Tagged):
    conflict: int
    beat: int
    using: int
    target: int
    pay_free: bool = False
    words: Words = ""


class UseLuck(Tagged):
    conflict: int
    beat: int
    words: Words = ""


class Interfere(Tagged):
    conflict: int
    beat: int
    element: ElementKind
    words: Words = ""


class Pass(Tagged):
    conflict: int
    beat: int


class Agree(Tagged):
    conflict: int
    beat: int
    for_everyone: bool = False


class HangOn(Tagged):
    conflict: int
    beat: int
    words: Words = ""


class Applaud(Tagged):
    conflict: int
    side: int


class SetCondition(Tagged):
    conflict: int
    words: Words = ""
    hurts: bool = False


class AcceptResult(Tagged):
    conflict: int
    collateral: bool = False
    ruined: Words = ""


class Transform(Tagged):
    traits: FiveTraits
    words: Words = ""


class TellMeanwhile(Tagged):
    words: Words = ""


class StepUp(Tagged):
    pass


class ColourVerdict(Tagged):
    words: Words = ""


class TellEpilogue(Tagged):
    words: Words = ""


class BeginSequel(Tagged):
    pass


Move = (
    Configure
    | WriteHero
    | Start
    | NameAntagonist
    | PlaceTokens
    | Chase
    | Strike
    | Montage
    | JoinScene
    | DeclareAim
    | Oppose
    | Challenge
    | AnswerChallenge
    | RiskHarm
    | Exploit
    | UseLuck
    | Interfere
    | Pass
    | Agree
    | HangOn
    | Applaud
    | SetCondition
    | AcceptResult
    | Transform
    | TellMeanwhile
    | StepUp
    | ColourVerdict
    | TellEpilogue
    | BeginSequel
    | Adjust
)
