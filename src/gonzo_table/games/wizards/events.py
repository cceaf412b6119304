"""What has happened. These are stored, so they hold outcomes, and their names and fields only ever grow."""

from typing import Literal

from gonzo_table.games.wizards.shared_moves import Adjusted
from gonzo_table.games.wizards.sheet import AntagonistSheet, ElementKind, EnemyCard, HeroSheet, Settings
from gonzo_table.games.wizards.state import Advantage, Bout, Outcome, Trait
from gonzo_table.kit import Tagged


class Configured(Tagged):
    settings: Settings


class HeroWritten(Tagged):
    seat: int
    sheet: HeroSheet
    free: int


class LastWordsSpoken(Tagged):
    seat: int
    words: str


class Started(Tagged):
    pass


class AntagonistNamed(Tagged):
    sheet: AntagonistSheet


class TokensPlaced(Tagged):
    seat: int
    elements: tuple[ElementKind, ...]
    scheme_limit: int


class TurnBegan(Tagged):
    seat: int
    new_round: bool


class TurnLapsed(Tagged):
    pass


class SceneFramed(Tagged):
    seat: int
    kind: Literal["chase", "strike"]
    target: ElementKind | None
    aim: str


class MontageTaken(Tagged):
    seat: int
    refilled: tuple[int, ...]
    words: str


class SceneJoined(Tagged):
    seat: int
    aim: str


class AimDeclared(Tagged):
    seat: int
    aim: str


class OppositionChosen(Tagged):
    seat: int
    card: EnemyCard


class CalledOff(Tagged):
    """Heroes in line leave the scene, and get their turns back."""

    seats: tuple[int, ...]


class ConflictBegan(Tagged):
    enemy_free: int


class ChallengeMade(Tagged):
    seat: int
    rival: int
    aim: str
    hurts: bool


class ChallengeAnswered(Tagged):
    aim: str
    hurts: bool


class RiskSealed(Tagged):
    seat: int
    risk: int


class RisksTaken(Tagged):
    risks: tuple[int, ...]


class ExchangeBegan(Tagged):
    first: int


class AdvantageProposed(Tagged):
    advantage: Advantage


class AdvantageAgreed(Tagged):
    seat: int


class AdvantageGained(Tagged):
    advantage: Advantage


class AdvantageSentBack(Tagged):
    seat: int
    beat: int
    words: str


class Passed(Tagged):
    side: int
    by_person: bool


class ExchangeEnded(Tagged):
    pass


class Applauded(Tagged):
    seat: int
    side: int
    own: bool


class GonzoEarned(Tagged):
    side: int


class ConditionSet(Tagged):
    words: str
    hurts: bool


class PreciousThingRuined(Tagged):
    seat: int
    what: str


class HarmTaken(Tagged):
    seat: int
    boxes: int


class ResultAccepted(Tagged):
    seat: int


class FreeTokenEarned(Tagged):
    seat: int


class TokenFell(Tagged):
    element: ElementKind


class SchemeGrew(Tagged):
    pass


class BoutScored(Tagged):
    bout: Bout


class ConflictEnded(Tagged):
    was_scene: bool


class ConflictAbandoned(Tagged):
    """A hero in it left the table. It counts for nothing."""


class Transformed(Tagged):
    seat: int
    traits: tuple[Trait, ...]
    words: str


class MeanwhileBegan(Tagged):
    pass


class MeanwhileTold(Tagged):
    words: str


class ShowdownBegan(Tagged):
    contenders: tuple[int, ...]
    purses: tuple[int, ...]


class ShowdownPutOff(Tagged):
    """All its heroes left before any had fought, so it begins again with whoever is playing."""


class LineupFormed(Tagged):
    pass


class SteppedUp(Tagged):
    seat: int
    card: EnemyCard


class VerdictReached(Tagged):
    outcome: Outcome


class EveningDecided(Tagged):
    outcome: Outcome
    condition: str = ""


class EpilogueTold(Tagged):
    seat: int
    words: str


class EveningEnded(Tagged):
    pass


class SequelBegan(Tagged):
    free: int


Event = (
    Configured
    | HeroWritten
    | LastWordsSpoken
    | Started
    | AntagonistNamed
    | TokensPlaced
    | TurnBegan
    | TurnLapsed
    | SceneFramed
    | MontageTaken
    | SceneJoined
    | AimDeclared
    | OppositionChosen
    | CalledOff
    | ConflictBegan
    | ChallengeMade
    | ChallengeAnswered
    | RiskSealed
    | RisksTaken
    | ExchangeBegan
    | AdvantageProposed
    | AdvantageAgreed
    | AdvantageGained
    | AdvantageSentBack
    | Passed
    | ExchangeEnded
    | Applauded
    | GonzoEarned
    | ConditionSet
    | PreciousThingRuined
    | HarmTaken
    | ResultAccepted
    | FreeTokenEarned
    | TokenFell
    | SchemeGrew
    | BoutScored
    | ConflictEnded
    | ConflictAbandoned
    | Transformed
    | MeanwhileBegan
    | MeanwhileTold
    | ShowdownBegan
    | ShowdownPutOff
    | LineupFormed
    | SteppedUp
    | VerdictReached
    | EveningDecided
    | EpilogueTold
    | EveningEnded
    | SequelBegan
    | Adjusted
)
