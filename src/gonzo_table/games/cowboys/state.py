"""Where an evening stands. `Evening` is public, and `State` adds the sealed hands and the GM's plan.

Stored events hold some of these values, and dials name their fields, so a field is never renamed or dropped.
"""

from typing import Literal

from gonzo_table.games.cowboys.adventure import Adventure, Approach, Opening, Premise
from gonzo_table.games.cowboys.odds import Odds
from gonzo_table.games.cowboys.ruleset import STANDARD, Ruleset
from gonzo_table.games.cowboys.sheet import Ability, Build, CowboySheet, Feature, SidekickSheet, Weapon
from gonzo_table.kit import Status, Tagged, Value

Hand = Literal["rock", "paper", "scissors"]
# A contest's two sides: the cowboy it was called for, and whoever or whatever is against them.
OURS, THEIRS = 0, 1

FoeKind = Literal["gang", "tough", "villain", "ship", "device"]
Turn = Literal["opening", "posse", "enemies", "defending"]
LoopGain = Literal["tick", "tag", "stash"]
Outcome = Literal["won", "lost"]


class Stance(Value):
    """How a cowboy stands in a fight. It is cleared when the fight ends."""

    acted: bool = False
    arm_attacks: int = 0
    free_handles: int = 0
    holding_fire: bool = False
    misses_next: bool = False
    surprised: bool = False
    covered: bool = False
    aloft: bool = False
    aimed: bool = False
    boarded: int | None = None


class Cowboy(Value):
    seat: int
    sheet: CowboySheet
    health: int
    full_health: int
    held: tuple[Weapon, ...]
    luck: int
    burden: str = ""
    overheated: bool = False
    suit_holed: bool = False
    # Rounds spent in the present vacuum.
    exposed: int | None = None
    dead: bool = False
    stance: Stance = Stance()
    # The keys of the abilities and virtues that have mattered this evening (C31).
    called_on: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def build(self) -> Build:
        return self.sheet.build


class Ship(Value):
    name: str
    features: tuple[Feature, ...]
    hull: int
    full_hull: int
    overheated: bool = False


class Foe(Value):
    """A gang's health is its heads, and a ship's is its hull. `attacks` is a villain's or a ship's."""

    id: int
    name: str
    kind: FoeKind
    build: Build
    health: int
    full_health: int
    weapon: Weapon
    attacks: int = 1
    misses_next: bool = False
    surprised: bool = False
    lassoed_in: int | None = None

    @property
    def rating(self) -> int:
        return self.build.abilities["pistols"]


class Check(Tagged):
    """Whatever the GM calls for. Its loser takes `harm`."""

    what: str = ""
    harm: int = 0


class Attempt(Tagged):
    """An approach to an obstacle."""

    label: str
    dangerous: bool


class Attacking(Tagged):
    foe: int
    weapon: Weapon
    from_ship: bool = False
    # 0 for the cowboy's action, and then 1, 2… for their extra arms.
    arm: int = 0


class Defending(Tagged):
    foe: int
    of_ship: bool = False


class Covering(Tagged):
    pass


class Roping(Tagged):
    foe: int
    disarm: bool


class Boarding(Tagged):
    foe: int


class QuickDraw(Tagged):
    foe: int
    duel: bool


class Ambush(Tagged):
    """`foe` leads the ambush, or in a raid is its target."""

    foe: int
    raid: bool


class Exposure(Tagged):
    pass


class Jumping(Tagged):
    era: str


class Looping(Tagged):
    gain: LoopGain
    tag: str
    words: str


Purpose = (
    Check
    | Attempt
    | Attacking
    | Defending
    | Covering
    | Roping
    | Boarding
    | QuickDraw
    | Ambush
    | Exposure
    | Jumping
    | Looping
)


class Rival(Value):
    seat: int
    ability: Ability


class Reveal(Value):
    """Two hands, and what came of them: `tiebreak` and `retry` each spend a point of the pool (C8)."""

    hands: tuple[Hand, Hand]
    verdict: Literal["plain", "tie", "tiebreak", "retry"]
    winner: int | None


class Contest(Value, omit_defaults=True):
    id: int
    seat: int
    purpose: Purpose
    ability: Ability
    difficulty: int = 0
    tags: tuple[str, ...] = ()
    rival: Rival | None = None
    switched_off: tuple[str, ...] = ()
    showboat: int = 0
    helper: int | None = None
    sidekick: bool = False
    # Fixed by the first throw. Until then they follow the scene.
    odds: Odds | None = None
    sealed: tuple[int, ...] = ()
    reveals: tuple[Reveal, ...] = ()
    # The side of each use of Luck.
    luck: tuple[int, ...] = ()

    @property
    def seats(self) -> tuple[int, ...]:
        return (self.seat, self.rival.seat) if self.rival else (self.seat,)

    @property
    def throw(self) -> int:
        return len(self.reveals) + 1

    @property
    def pool(self) -> int:
        spent = sum(reveal.verdict in ("tiebreak", "retry") for reveal in self.reveals)
        return abs(self.odds.edge) - spent if self.odds else 0

    @property
    def winner(self) -> int | None:
        if self.luck and (lead := self.luck.count(OURS) - self.luck.count(THEIRS)):
            return OURS if lead > 0 else THEIRS
        return self.reveals[-1].winner if self.reveals else None


class Obstacle(Tagged):
    text: str
    approaches: tuple[Approach, ...]
    through: str
    tried: tuple[int, ...] = ()
    succeeded: tuple[int, ...] = ()

    @property
    def slow(self) -> bool:
        return 2 * len(self.succeeded) < len(self.tried)


class Fight(Tagged):
    foes: tuple[Foe, ...]
    opening: Opening
    finale: bool = False
    round: int = 1
    turn: Turn = "opening"
    posse_first: bool = True

    @property
    def standing(self) -> list[Foe]:
        return [foe for foe in self.foes if foe.health]

    @property
    def in_space(self) -> bool:
        return self.foes[0].kind == "ship"


class Proposal(Value):
    seat: int
    ability: Ability
    words: str


class Lobby(Tagged):
    pass


class Prologue(Tagged):
    """The posse names its ship while the GM chooses an adventure."""


class Scene(Tagged):
    title: str
    place: str
    era: str
    text: str
    tags: tuple[str, ...] = ()
    # A free scene has no tick costs (C28).
    free: bool = False
    finale: bool = False
    steps_left: int = 0
    activity: Obstacle | Fight | None = None
    contests: tuple[Contest, ...] = ()
    # The contests just finished, so that their hands stay on show.
    results: tuple[Contest, ...] = ()
    proposals: tuple[Proposal, ...] = ()
    looped: bool = False
    sidekick_used: bool = False

    @property
    def fight(self) -> Fight | None:
        return self.activity if isinstance(self.activity, Fight) else None

    @property
    def quiet(self) -> bool:
        return not self.activity and not self.contests

    def contest(self, id: int) -> Contest:
        for contest in self.contests:
            if contest.id == id:
                return contest
        raise KeyError(id)


class Epilogue(Value):
    seat: int
    words: str


class Ending(Tagged):
    outcome: Outcome
    epilogues: tuple[Epilogue, ...] = ()
    over: bool = False


class Stop(Value):
    """A point on the timeline. For a jump, `won` is whether it came in on time."""

    kind: Literal["scene", "jump", "loop"]
    era: str
    text: str
    seat: int | None = None
    won: bool = True
    closed: str | None = None


class Evening(Value):
    phase: Lobby | Prologue | Scene | Ending = Lobby()
    number: int = 1
    ruleset: Ruleset = STANDARD
    flaw_limit: int | None = None
    cowboys: dict[int, Cowboy] = {}
    # Longest-waiting first (C15).
    queue: tuple[int, ...] = ()
    ship: Ship | None = None
    sidekick: SidekickSheet | None = None
    premise: Premise | None = None
    # None when there is no Countdown.
    ticks: int | None = None
    scenes_left: int = 0
    paradox: int = 0
    timeline: tuple[Stop, ...] = ()
    stashes: tuple[str, ...] = ()
    fallen: tuple[CowboySheet, ...] = ()
    gm_throws: bool = False
    contests: int = 0
    # Each ride on and each campfire begins a new one.
    leg: int = 0
    # How often each kind of beat has come.
    beats: dict[str, int] = {}

    @property
    def scene(self) -> Scene:
        assert isinstance(self.phase, Scene)
        return self.phase

    @property
    def skimmer(self) -> Ship:
        assert self.ship, "no scene comes before the ship is named"
        return self.ship

    @property
    def fight(self) -> Fight:
        fight = self.scene.activity
        assert isinstance(fight, Fight)
        return fight


class Plan(Value):
    adventure: Adventure
    scene: int = -1
    step: int = 0


class Sealed(Value):
    seat: int
    hand: Hand


class State(Value):
    evening: Evening = Evening()
    plan: Plan | None = None
    # By contest and side.
    sealed_hands: dict[tuple[int, int], Sealed] = {}

    def stage(self) -> Status:
        phase = self.evening.phase
        if type(phase) is Lobby:
            return "lobby"
        return "over" if type(phase) is Ending and phase.over else "playing"

    def settled(self) -> bool:
        return not self.sealed_hands
