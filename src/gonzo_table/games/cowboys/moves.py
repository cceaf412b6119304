"""What a seat can ask to do. `contest`, `throw` and `leg` name what a move answers, so a late one is refused."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from gonzo_table.games.cowboys.adventure import Approach, Difficulty, Opening, Precision, Tags
from gonzo_table.games.cowboys.shared_moves import Adjust, Start
from gonzo_table.games.cowboys.sheet import Ability, Features, Weapon
from gonzo_table.games.cowboys.state import Hand, LoopGain, Outcome
from gonzo_table.kit import Name, Tagged, Text, Value, Words

Count = Annotated[int, Meta(ge=0, le=99)]
Label = Annotated[str, Meta(max_length=100)]
Seats = Annotated[tuple[int, ...], Meta(max_length=200)]


class Configure(Tagged):
    flaw_limit: Count | Literal["none"] | None = None
    # The text of a ruleset file, or the same as an object.
    ruleset: Annotated[str, Meta(max_length=32_000)] | dict[str, Any] | None = None


class Ranks(Value):
    pistols: Count = 0
    pilot: Count = 0
    stunts: Count = 0
    brawl: Count = 0
    survival: Count = 0


class WriteCowboy(Tagged):
    name: Name
    looks: Words = ""
    personality: Words = ""
    abilities: Ranks = Ranks()
    virtues: Annotated[tuple[Annotated[str, Meta(max_length=200)], ...], Meta(max_length=60)] = ()
    weapon: Weapon = "melee"
    earned: Count = 0


class NameShip(Tagged):
    name: Name
    features: Features


class NameSidekick(Tagged):
    name: Name
    ability: Ability
    quirk: Words = ""


class BeginAdventure(Tagged):
    """A generated adventure is made from the posse's sheets and `variation`, with any of these names in it."""

    story: Literal["clymexia", "generated", "free"]
    variation: Annotated[int, Meta(ge=0, le=999_999)] = 0
    underdog: Label = ""
    tyrant: Label = ""
    device: Label = ""
    era: Label = ""


class RideOn(Tagged):
    """To the adventure's next step or scene."""

    leg: int | None = None


class SetScene(Tagged):
    place: Name
    era: Label = ""
    text: Words = ""


class SwitchTag(Tagged):
    tag: Name
    on: bool


class TakeTheHand(Tagged):
    taken: bool


class Propose(Tagged):
    ability: Ability
    words: Words = ""


class AnswerProposal(Tagged):
    """With no contest."""

    seat: int
    works: bool


class CallContest(Tagged):
    seats: Seats
    ability: Ability
    difficulty: Difficulty = 0
    tags: Tags = ()
    harm: Difficulty = 0
    what: Words = ""


class CallRivalry(Tagged):
    seat: int
    ability: Ability
    rival: int
    rival_ability: Ability | None = None
    tags: Tags = ()
    harm: Difficulty = 0
    what: Words = ""


class CallJump(Tagged):
    era: Name
    precision: Precision = 0


class CallOff(Tagged):
    """Drop the open contests or, if there are none, the fight or obstacle."""


class SetObstacle(Tagged):
    text: Text
    difficulty: Difficulty = 1
    dangerous: bool = False
    approaches: Annotated[tuple[Approach, ...], Meta(max_length=5)] = ()


class TryApproach(Tagged):
    approach: int
    words: Words = ""


class TrySomethingElse(Tagged):
    ability: Ability
    words: Words = ""


class SwitchModifier(Tagged):
    contest: int
    key: Annotated[str, Meta(max_length=200)]
    on: bool


class Showboat(Tagged):
    contest: int
    points: Count


class Help(Tagged):
    contest: int


class CallSidekick(Tagged):
    """Before the throw it lends a hand. After a lost one, it takes the hit."""

    contest: int


class Throw(Tagged):
    contest: int
    throw: int
    hand: Hand


class UseLuck(Tagged):
    contest: int


class AcceptResult(Tagged):
    contest: int


class StartFight(Tagged):
    foes: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=4)]
    opening: Opening = "draw"
    text: Words = ""


class Attack(Tagged):
    foe: int
    weapon: Weapon
    words: Words = ""


class TakeCover(Tagged):
    words: Words = ""


class Lasso(Tagged):
    foe: int
    disarm: bool = False
    words: Words = ""


class Board(Tagged):
    foe: int
    words: Words = ""


class Handle(Tagged):
    """`hold` is for a swap, and `thing` for a grab."""

    action: Literal["swap", "vent", "grab", "drop", "other"]
    hold: Annotated[tuple[Weapon, ...], Meta(max_length=2)] = ()
    thing: Label = ""
    words: Words = ""


class HoldFire(Tagged):
    pass


class EnemiesAct(Tagged):
    """A seat for each attack, in order. Any left out are spread round the posse."""

    round: int
    targets: Seats = ()
    words: Words = ""


class PassRound(Tagged):
    """Outside a fight, for time spent in a vacuum."""


class Loop(Tagged):
    gain: LoopGain
    tag: Label = ""
    words: Words = ""


class MakeCamp(Tagged):
    words: Words = ""
    leg: int | None = None


class Die(Tagged):
    words: Words = ""


class GiveIn(Tagged):
    """Take the beating, though an away seat's cowboy still stands."""


class EndEvening(Tagged):
    outcome: Outcome


class CloseLoop(Tagged):
    stop: int
    words: Words = ""


class TellEpilogue(Tagged):
    """From the GM, it is a hook for next time."""

    words: Words = ""


class NextAdventure(Tagged):
    pass


GmMove = (
    BeginAdventure
    | SetScene
    | SwitchTag
    | TakeTheHand
    | AnswerProposal
    | CallContest
    | CallRivalry
    | CallJump
    | CallOff
    | SetObstacle
    | SwitchModifier
    | StartFight
    | EnemiesAct
    | PassRound
)
Action = Attack | TakeCover | Lasso | Board | HoldFire
CowboyMove = (
    Propose
    | TryApproach
    | TrySomethingElse
    | Showboat
    | Help
    | CallSidekick
    | UseLuck
    | AcceptResult
    | Handle
    | Loop
    | Die
)
Move = (
    Configure
    | WriteCowboy
    | Start
    | NameShip
    | NameSidekick
    | RideOn
    | MakeCamp
    | GiveIn
    | EndEvening
    | Throw
    | GmMove
    | Action
    | CowboyMove
    | CloseLoop
    | TellEpilogue
    | NextAdventure
    | Adjust
)
