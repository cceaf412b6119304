"""The phases of an evening. Each is its own type, and holds only what exists in that phase."""

from typing import Literal

from gonzo_table.kit import Tagged, Value

from .records import Advantage, ElementKind, EnemyCard, Genre, Outcome, Place, Trait

# A conflict's two sides. Between heroes, the challenger is on the first.
HERO, OPPOSITION = SIDES = 0, 1
# The second edition's acts (W45).
CHASES, STRIKES, SHOWDOWN = 1, 2, 3


class Entrant(Value):
    seat: int
    aim: str = ""


class Scene(Value):
    kind: Literal["chase", "strike", "duel", "showdown"]
    target: ElementKind | None = None
    card: EnemyCard | None = None
    chosen_by: int | None = None
    # The heroes whose conflicts are still to come (W8).
    line: tuple[Entrant, ...] = ()
    cast: tuple[int, ...] = ()
    genre: Genre | None = None
    # Whom and where its aim spoke of, for the deal to take up (W54).
    against: str = ""
    where: str = ""
    # Only a scene with a place ends in a twist (W46, W47).
    place: Place | None = None


class Enemy(Value):
    name: str
    traits: tuple[Trait, ...]
    free: int


class Side(Value):
    """`seat` is None for a non-player side, and `hurts` is whether its aim would hurt the other side."""

    seat: int | None
    aim: str = ""
    hurts: bool = False
    risk: int = 0
    threat: int = 0
    out: tuple[int, ...] = ()
    spent: int = 0
    # Who last acted for this side, and so cannot applaud it.
    author: int | None = None
    # The beats of its advantages that stand, who took each, and the one that was last applauded.
    advantages: tuple[int, ...] = ()
    takers: tuple[int, ...] = ()
    admired: int | None = None
    applause: tuple[int, ...] = ()
    gonzo: bool = False


class Twist(Value):
    value: int
    words: str
    retold: bool = False


class Conflict(Value):
    id: int
    scene: Scene
    sides: tuple[Side, ...]
    enemy: Enemy | None = None
    # The element that has a token staked on this conflict (W40).
    meddling: ElementKind | None = None
    prize_sprung: bool = False
    twist: Twist | None = None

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

    def key_of(self, beat: int | None) -> str:
        """For the story's lines about one move."""
        return f"{self.id}.{beat}"

    def side_of(self, seat: int | None) -> int:
        return HERO if seat == self.sides[HERO].seat else OPPOSITION


class Condition(Value):
    words: str = ""
    hurts: bool = False


class Upshot(Value):
    """What came of a conflict. It stays on show until something else begins (W51)."""

    conflict: Conflict
    ran: bool
    # Nobody had to accept it, so there has been no time to applaud its last move.
    unasked: bool
    fallen: int
    style: int
    prize: bool
    condition: Condition | None


class Victory(Value):
    seat: int
    foe: str
    aim: str


class Epilogue(Value):
    seat: int
    words: str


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

    @property
    def stopped(self) -> bool:
        """W21: two passes in a row."""
        return self.passes >= len(SIDES)


class Reckoning(Tagged):
    conflict: Conflict
    condition: Condition | None = None
    accepted: tuple[int, ...] = ()


class Meanwhile(Tagged):
    scene: Scene | None = None


class Curtain(Tagged):
    """An act is over, but for a hero who is telling how their scene ends."""


class Interval(Tagged):
    """The Montage that everyone has between acts."""

    untold: tuple[int, ...]


class Lineup(Tagged):
    """The heroes choose who faces the Antagonist next."""


class FinalForm(Tagged):
    """Every hero has fought, and the Antagonist's last twists are being turned."""

    # Those who could turn the evening with a last stand, and would rather live.
    held_back: tuple[int, ...] = ()


class Verdict(Tagged):
    """The Showdown was a narrow one, so its loser has a "yes, but"."""

    outcome: Outcome


class Ending(Tagged):
    outcome: Outcome
    condition: str = ""
    epilogues: tuple[Epilogue, ...] = ()
    over: bool = False


InConflict = Risking | Exchange | Reckoning
BetweenConflicts = Lull | Turn | Framing | Challenged | Meanwhile | Curtain | Interval | Lineup
Phase = Lobby | Plotting | BetweenConflicts | InConflict | FinalForm | Verdict | Ending
