"""What has happened. These are stored, so they hold outcomes, and their names and fields only ever grow."""

from typing import Literal

from gonzo_table.games.cowboys.adventure import Adventure
from gonzo_table.games.cowboys.odds import Odds
from gonzo_table.games.cowboys.ruleset import Override
from gonzo_table.games.cowboys.shared_moves import Adjusted
from gonzo_table.games.cowboys.sheet import CowboySheet, SidekickSheet, Weapon
from gonzo_table.games.cowboys.state import Contest, Fight, Hand, Obstacle, Outcome, Proposal, Reveal, Ship, Turn
from gonzo_table.kit import Tagged

Handling = Literal["swap", "vent", "vent_cannon", "grab", "drop", "other"]


class Configured(Tagged):
    flaw_limit: int | None


class RulesetLoaded(Tagged):
    override: Override


class CowboyWritten(Tagged):
    seat: int
    sheet: CowboySheet
    health: int
    luck: int
    held: tuple[Weapon, ...]


class Started(Tagged):
    pass


class ShipNamed(Tagged):
    ship: Ship


class SidekickNamed(Tagged):
    sidekick: SidekickSheet


class AdventureBegan(Tagged):
    """Secret but for its premise. With no adventure, the GM runs free scenes."""

    adventure: Adventure | None
    ticks: int | None


class SceneBegan(Tagged):
    title: str
    place: str
    era: str
    text: str
    tags: tuple[str, ...]
    planned: bool


class StepTaken(Tagged):
    pass


class TagSwitched(Tagged):
    tag: str
    on: bool


class HandTaken(Tagged):
    taken: bool


class Proposed(Tagged):
    proposal: Proposal


class ProposalAnswered(Tagged):
    seat: int
    works: bool


class ContestCalled(Tagged):
    contest: Contest
    words: str = ""


class ModifierSwitched(Tagged):
    contest: int
    key: str
    on: bool


class Showboated(Tagged):
    contest: int
    points: int


class Helped(Tagged):
    contest: int
    seat: int


class SidekickHelped(Tagged):
    contest: int


class OddsFixed(Tagged):
    contest: int
    odds: Odds
    showboat: int


class ThrowSealed(Tagged):
    contest: int
    side: int
    seat: int
    hand: Hand


class HandsRevealed(Tagged):
    contest: int
    reveal: Reveal


class LuckUsed(Tagged):
    contest: int
    side: int


class ContestEnded(Tagged):
    contest: int
    won: bool


class ContestDropped(Tagged):
    contest: int


class SidekickHit(Tagged):
    seat: int


class Wounded(Tagged):
    """`struck` is for a weapon's hit, which ends cover and holes a suit."""

    seat: int
    levels: int
    health: int
    struck: bool = False


class Recovered(Tagged):
    seat: int
    health: int


class VirtuesShown(Tagged):
    """They mattered, outside the odds of a contest (C31)."""

    seat: int
    keys: tuple[str, ...]


class ExposureCounted(Tagged):
    seat: int
    rounds: int | None


class CowboyDied(Tagged):
    seat: int
    words: str


class ObstacleSet(Tagged):
    obstacle: Obstacle


class ObstaclePassed(Tagged):
    pass


class FightBegan(Tagged):
    fight: Fight
    text: str


class DrawDecided(Tagged):
    posse_first: bool


class CowboySurprised(Tagged):
    seat: int


class FoeSurprised(Tagged):
    foe: int


class TurnBegan(Tagged):
    turn: Turn
    round: int


class ActionSpent(Tagged):
    seat: int
    on: Literal["action", "next_action", "arm_attack", "free_handle", "nothing"]


class EnemiesActed(Tagged):
    words: str


class FoeHit(Tagged):
    foe: int
    levels: int
    health: int


class FoeLassoed(Tagged):
    foe: int
    tied: bool
    disarmed: bool


class FoeOverheated(Tagged):
    foe: int


class CoverTaken(Tagged):
    seat: int
    aloft: bool


class Boarded(Tagged):
    seat: int
    foe: int


class Overheated(Tagged):
    """With no seat, it is the ship's cannon."""

    seat: int | None


class Handled(Tagged):
    seat: int
    action: Handling
    held: tuple[Weapon, ...]
    burden: str
    words: str


class ShipHit(Tagged):
    levels: int
    hull: int


class ShipCrashed(Tagged):
    hull: int


class FightEnded(Tagged):
    won: bool


class ActivityCalledOff(Tagged):
    pass


class PosseBeaten(Tagged):
    pass


class TicksChanged(Tagged):
    ticks: int


class Jumped(Tagged):
    era: str
    on_time: bool


class Looped(Tagged):
    seat: int
    won: bool
    words: str
    stash: bool


class DoublesArrived(Tagged):
    pass


class Camped(Tagged):
    words: str


class EveningDecided(Tagged):
    outcome: Outcome


class LoopClosed(Tagged):
    stop: int
    words: str


class EpilogueTold(Tagged):
    seat: int
    words: str


class EveningEnded(Tagged):
    points: int


class CampaignContinued(Tagged):
    luck: dict[int, int]


Event = (
    Configured
    | RulesetLoaded
    | CowboyWritten
    | Started
    | ShipNamed
    | SidekickNamed
    | AdventureBegan
    | SceneBegan
    | StepTaken
    | TagSwitched
    | HandTaken
    | Proposed
    | ProposalAnswered
    | ContestCalled
    | ModifierSwitched
    | Showboated
    | Helped
    | SidekickHelped
    | OddsFixed
    | ThrowSealed
    | HandsRevealed
    | LuckUsed
    | ContestEnded
    | ContestDropped
    | SidekickHit
    | Wounded
    | Recovered
    | VirtuesShown
    | ExposureCounted
    | CowboyDied
    | ObstacleSet
    | ObstaclePassed
    | FightBegan
    | DrawDecided
    | CowboySurprised
    | FoeSurprised
    | TurnBegan
    | ActionSpent
    | EnemiesActed
    | FoeHit
    | FoeLassoed
    | FoeOverheated
    | CoverTaken
    | Boarded
    | Overheated
    | Handled
    | ShipHit
    | ShipCrashed
    | FightEnded
    | ActivityCalledOff
    | PosseBeaten
    | TicksChanged
    | Jumped
    | Looped
    | DoublesArrived
    | Camped
    | EveningDecided
    | LoopClosed
    | EpilogueTold
    | EveningEnded
    | CampaignContinued
    | Adjusted
)
