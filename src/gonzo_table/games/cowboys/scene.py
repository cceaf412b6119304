"""Live state, within a scene: its contests, and its fight or obstacle."""

from typing import Literal, Self

from gonzo_table.kit import Tagged, Value, replace

from .adventure import Gain, Opening, Trial
from .laws import LAWLESS, LAWS, Law
from .records import (
    OURS,
    THEIRS,
    Breed,
    Call,
    FoeKind,
    FoeSheet,
    Gimmick,
    Hand,
    Idea,
    LawKey,
    Local,
    Odds,
    Option,
    Outcome,
    PropKind,
    Proposal,
    Purpose,
    Question,
    Reveal,
    Rival,
    Turn,
    Way,
)
from .sheet import Ability, Build, Weapon


class Upshot(Value):
    """How a contest came out, for a screen to word as the story did."""

    won: bool
    motif: str
    # How often the motif had come before.
    turn: int
    names: dict[str, str]
    levels: int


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
    rivals_helper: int | None = None
    sidekick: bool = False
    # Whom the sidekick is helping, if it is.
    sidekicks_side: int = OURS
    # Fixed by the first throw. Until then they follow the scene.
    odds: Odds | None = None
    sealed: tuple[int, ...] = ()
    reveals: tuple[Reveal, ...] = ()
    # The side of each use of Luck.
    luck: tuple[int, ...] = ()
    # The GM has yet to say yes to it (C35).
    unruled: bool = False
    # The hand that the enemy's tell hinted at, once the hands are shown (C34).
    tell: Hand | None = None
    upshot: Upshot | None = None

    @classmethod
    def of(cls, call: Call) -> Self:
        return cls(call.id, call.seat, call.purpose, call.ability, call.difficulty, call.tags, call.rival)

    @property
    def call(self) -> Call:
        return Call(self.id, self.seat, self.purpose, self.ability, self.difficulty, self.tags, self.rival)

    @property
    def idea(self) -> Idea:
        assert isinstance(self.purpose, Idea), "this contest is for no idea"
        return self.purpose

    @property
    def seats(self) -> tuple[int, ...]:
        return (self.seat, self.rival.seat) if self.rival else (self.seat,)

    @property
    def helpers(self) -> tuple[int | None, int | None]:
        """By side."""
        return self.helper, self.rivals_helper

    def ability_of(self, side: int) -> Ability:
        return self.rival.ability if self.rival and side == THEIRS else self.ability

    @property
    def unthrown(self) -> bool:
        return self.odds is None and not self.luck

    @property
    def all_in(self) -> bool:
        """Every cowboy in it has sealed a hand."""
        return all(side in self.sealed for side in range(len(self.seats)))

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


class Foe(Value):
    """A gang's health is its heads, and a ship's is its hull. `attacks` is a villain's or a ship's."""

    id: int
    name: str
    kind: FoeKind
    build: Build
    health: int
    full_health: int
    weapon: Weapon
    attacks: int
    breed: Breed | None
    extras: bool
    misses_next: bool = False
    overheated: bool = False
    # It is tied up, and will still have to vent once it is loose.
    vents_after: bool = False
    surprised: bool = False
    lassoed_in: int | None = None
    look: str = ""
    gimmick: Gimmick | None = None
    # The ability that last hurt one who learns.
    wise_to: Ability | None = None
    # Some gimmicks work once in a fight.
    gimmick_spent: bool = False
    tell: Hand | None = None

    @classmethod
    def of(cls, id: int, it: FoeSheet) -> Self:
        foe = cls(id, it.name, it.kind, it.build, it.health, it.health, it.weapon, it.attacks, it.breed, it.extras)
        return replace(foe, look=it.look, gimmick=it.gimmick)

    @property
    def rating(self) -> int:
        return self.build.abilities["pistols"]

    def after_its_turn(self) -> Self:
        return replace(self, misses_next=self.vents_after, overheated=self.vents_after, vents_after=False)


class Engagement(Value):
    """A cowboy took a foe on since the enemies' last turn (C33)."""

    seat: int
    foe: int
    missed: bool


class Fight(Tagged):
    foes: tuple[Foe, ...]
    opening: Opening
    finale: bool = False
    round: int = 1
    turn: Turn = "opening"
    posse_first: bool = True
    # The rounds that the posse must hold out for, in a siege.
    holds: int = 0
    # The tyrant is in it, and will get away.
    brush: bool = False
    engagements: tuple[Engagement, ...] = ()
    # The foes have shown their tells for this turn, and how many times they have in all.
    told: bool = False
    tellings: int = 0

    @property
    def standing(self) -> list[Foe]:
        return [foe for foe in self.foes if foe.health]

    @property
    def fighters(self) -> list[Foe]:
        return [foe for foe in self.foes if foe.kind != "device"]

    @property
    def tyrant(self) -> Foe | None:
        return next((foe for foe in self.foes if foe.kind == "villain" and (self.finale or self.brush)), None)

    @property
    def in_space(self) -> bool:
        return self.foes[0].kind == "ship"


class Obstacle(Tagged):
    text: str
    approaches: tuple[Way, ...]
    through: str
    tried: tuple[int, ...] = ()
    succeeded: tuple[int, ...] = ()
    trial: Trial | None = None
    again: tuple[str, ...] = ()
    round: int = 1
    # The successes of a race's earlier rounds.
    progress: int = 0


class Crossroads(Tagged):
    """A choice that the whole posse makes."""

    kind: Literal["road", "era", "suspect"]
    text: str
    options: tuple[Option, ...]
    # By seat, in the order that they were cast.
    votes: dict[int, int] = {}
    # The GM's say, which needs no vote.
    ruled: int | None = None
    # The ideas that have worked, and are yet to bring their third way or their clue.
    breakthroughs: int = 0


Activity = Obstacle | Fight | Crossroads


class Secret(Value):
    words: str
    gain: Gain


class Prop(Value):
    name: str
    kind: PropKind = "prop"
    used: bool = False


class Scene(Tagged):
    """Free scenes begin with no `title`, and perhaps no `era`."""

    title: str
    place: str
    era: str
    text: str
    tags: tuple[str, ...] = ()
    # A free scene has no tick costs (C28).
    free: bool = False
    finale: bool = False
    steps_left: int = 0
    activity: Activity | None = None
    contests: tuple[Contest, ...] = ()
    # The contests just finished, so that their hands stay on show.
    results: tuple[Contest, ...] = ()
    proposals: tuple[Proposal, ...] = ()
    looped: bool = False
    sidekick_used: bool = False
    # The seats whose cowboys have died in it.
    deaths: tuple[int, ...] = ()
    # It is the adventure's, and not the GM's own.
    planned: bool = False
    steps_taken: int = 0
    # Its next step comes with no pause.
    pressing: bool = False
    backdrop: str = ""
    # The law that holds, and the era that it was looked up for.
    law_key: LawKey | None = None
    law_era: str = ""
    props: tuple[Prop, ...] = ()
    # By seat, the keys of the mutations and inventions that have been used.
    shown_off: dict[int, tuple[str, ...]] = {}
    # The tags that the posse's ideas added.
    turned: tuple[str, ...] = ()
    # The seats that have had their one idea outside a fight or an obstacle.
    dabbled: tuple[int, ...] = ()
    # The seats that are for riding on, though a secret is untold.
    saddled: tuple[int, ...] = ()
    people: tuple[Local, ...] = ()
    # By their place among the people.
    secrets: dict[int, Secret] = {}
    questions: tuple[Question, ...] = ()
    # What a Loop could leave waiting.
    loop: str = ""
    # The adventure is over, this is how it went, and all that is left is to close the Loops (C40).
    after: Outcome | None = None

    @property
    def fight(self) -> Fight | None:
        return self.activity if isinstance(self.activity, Fight) else None

    @property
    def obstacle(self) -> Obstacle | None:
        return self.activity if isinstance(self.activity, Obstacle) else None

    @property
    def crossroads(self) -> Crossroads | None:
        return self.activity if isinstance(self.activity, Crossroads) else None

    @property
    def law(self) -> Law:
        return LAWS[self.law_key] if self.law_key else LAWLESS

    @property
    def on_own_ground(self) -> bool:
        return any(tag in self.tags for tag in self.turned)

    @property
    def unfinished(self) -> bool:
        """The adventure has more in it. A showdown is not over until the evening is."""
        return bool(self.steps_left) or self.finale

    @property
    def recap(self) -> bool:
        return self.planned and self.free

    @property
    def quiet(self) -> bool:
        return not self.activity and not self.contests

    def busy(self, seat: int) -> bool:
        return any(seat in contest.seats or seat in contest.helpers for contest in self.contests)

    def contest(self, id: int) -> Contest:
        for contest in self.contests:
            if contest.id == id:
                return contest
        raise KeyError(id)

    def contests_but(self, id: int) -> tuple[Contest, ...]:
        return tuple(each for each in self.contests if each.id != id)

    def proposals_but(self, seat: int) -> tuple[Proposal, ...]:
        return tuple(each for each in self.proposals if each.seat != seat)
