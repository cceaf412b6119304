"""Where an evening stands. Each phase is its own type, and holds only what exists in that phase.

Stored events hold some of these values, and dials name their fields, so a field is never renamed or dropped.
"""

from typing import Literal

from gonzo_table.games.wizards.sheet import ELEMENTS, AntagonistSheet, ElementKind, EnemyCard, Settings
from gonzo_table.kit import Status, Tagged, Value

HARM_TRACK = ("Deterred", "Halted", "Transformed", "Destroyed")
TRANSFORMED, DESTROYED = 3, 4

# A conflict's two sides. Between heroes, the challenger is on the first.
HERO, OPPOSITION = 0, 1

SceneKind = Literal["chase", "strike", "duel", "showdown"]
Outcome = Literal["won", "drawn", "lost"]


class Trait(Value):
    name: str
    tokens: int = 1


class Hero(Value):
    seat: int
    name: str
    want: str
    traits: tuple[Trait, ...]
    free: int
    harm: int = 0

    @property
    def transforming(self) -> bool:
        return self.harm == TRANSFORMED

    @property
    def destroyed(self) -> bool:
        return self.harm >= DESTROYED


class Enemy(Value):
    name: str
    traits: tuple[Trait, ...]
    free: int


Fighter = Hero | Enemy


class Side(Value):
    """`seat` is None for a non-player side, and `hurts` is whether its aim would hurt the other side."""

    seat: int | None
    aim: str = ""
    hurts: bool = False
    risk: int = 0
    threat: int = 0
    out: tuple[int, ...] = ()
    # Who last acted for this side, and so cannot applaud it.
    author: int | None = None
    applause: tuple[int, ...] = ()
    gonzo: bool = False


class Entrant(Value):
    seat: int
    aim: str = ""


class Scene(Value):
    kind: SceneKind
    target: ElementKind | None = None
    card: EnemyCard | None = None
    chosen_by: int | None = None
    # The heroes whose conflicts are still to come (W8).
    line: tuple[Entrant, ...] = ()
    cast: tuple[int, ...] = ()


class Conflict(Value):
    id: int
    scene: Scene
    sides: tuple[Side, ...]
    enemy: Enemy | None = None
    # The element that has a token staked on this conflict (W40).
    meddling: ElementKind | None = None

    @property
    def margin(self) -> int:
        return self.sides[HERO].threat - self.sides[OPPOSITION].threat

    @property
    def winner(self) -> int | None:
        return None if self.margin == 0 else HERO if self.margin > 0 else OPPOSITION

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(side.seat for side in self.sides if side.seat is not None)

    def lead(self, side: int) -> int:
        return self.margin if side == HERO else -self.margin

    def side_of(self, seat: int | None) -> int:
        return HERO if seat == self.sides[HERO].seat else OPPOSITION


class Exploitation(Tagged):
    using: int
    target: int
    paid_free: bool


class Fortune(Tagged):
    pass


class Interference(Tagged):
    element: ElementKind


class Advantage(Value):
    """A move that raises a side's threat by one, with all that is needed to take it back (W22)."""

    beat: int
    side: int
    seat: int
    by_person: bool
    after_pass: bool
    how: Exploitation | Fortune | Interference
    words: str = ""


class Condition(Value):
    words: str = ""
    hurts: bool = False


class Bout(Value):
    """One hero's conflict in the Showdown, and what it adds to the total (W43)."""

    seat: int
    name: str
    score: int


class Showdown(Value):
    contenders: tuple[int, ...]
    # The Antagonist's free tokens for each conflict to come.
    purses: tuple[int, ...]
    bouts: tuple[Bout, ...] = ()

    @property
    def total(self) -> int:
        return sum(bout.score for bout in self.bouts)


class Lobby(Tagged):
    pass


class Plotting(Tagged):
    """The table invents the Antagonist and places its tokens."""


class Lull(Tagged):
    """Between things. Play only rests here while no hero is fit to go on."""

    scene: Scene | None = None


class Turn(Tagged):
    seat: int


class Framing(Tagged):
    scene: Scene


class Challenged(Tagged):
    challenger: Side
    seat: int


class Risking(Tagged):
    conflict: Conflict
    sealed: tuple[int, ...] = ()


class Exchange(Tagged):
    conflict: Conflict
    to_move: int
    beat: int = 1
    passes: int = 0
    # Advantages that can still be sent back, oldest first.
    landed: tuple[Advantage, ...] = ()
    proposed: Advantage | None = None
    agreed: tuple[int, ...] = ()
    sent_back: Advantage | None = None


class Reckoning(Tagged):
    conflict: Conflict
    condition: Condition | None = None
    accepted: tuple[int, ...] = ()


class Meanwhile(Tagged):
    scene: Scene | None = None


class Lineup(Tagged):
    """The heroes choose who faces the Antagonist next."""


class Verdict(Tagged):
    """The Showdown came out one apart, so its loser has a "yes, but"."""

    outcome: Outcome


class Epilogue(Value):
    seat: int
    words: str


class Ending(Tagged):
    outcome: Outcome
    condition: str = ""
    epilogues: tuple[Epilogue, ...] = ()
    over: bool = False


InConflict = Risking | Exchange | Reckoning
Phase = Lobby | Plotting | Lull | Turn | Framing | Challenged | InConflict | Meanwhile | Lineup | Verdict | Ending


class Evening(Value):
    """All that is public, which in this game is everything but a sealed risk."""

    settings: Settings = Settings()
    phase: Phase = Lobby()
    number: int = 1
    heroes: dict[int, Hero] = {}
    antagonist: AntagonistSheet | None = None
    tokens: dict[ElementKind, int] = {}
    placed: tuple[int, ...] = ()
    scheme: int = 0
    scheme_limit: int = 0
    meanwhile_owed: bool = False
    # Who has had this round's turn. A seat stands twice once it has borrowed the next round's to join a scene.
    had_turn: tuple[int, ...] = ()
    scenes: int = 0
    conflicts: int = 0
    showdown: Showdown | None = None
    self_applauded: bool = False
    ruined: tuple[str, ...] = ()
    former_selves: tuple[Hero, ...] = ()
    # How often each kind of beat has come.
    beats: dict[str, int] = {}

    @property
    def villain(self) -> AntagonistSheet:
        assert self.antagonist, "no scene comes before the Antagonist is named"
        return self.antagonist

    @property
    def defences(self) -> list[ElementKind]:
        return [kind for kind in ELEMENTS if self.tokens.get(kind)]

    def fighter(self, conflict: Conflict, side: int) -> Fighter:
        seat = conflict.sides[side].seat
        if seat is not None:
            return self.heroes[seat]
        assert conflict.enemy, "a side with no seat is an enemy"
        return conflict.enemy


class State(Value):
    evening: Evening = Evening()
    sealed_risks: dict[int, int] = {}

    def stage(self) -> Status:
        phase = self.evening.phase
        if isinstance(phase, Lobby):
            return "lobby"
        return "over" if isinstance(phase, Ending) and phase.over else "playing"

    def settled(self) -> bool:
        return not self.sealed_risks
