"""The values that events embed, beside sheets and adventures. They are stored for ever, so fields only ever grow."""

from typing import Literal

from gonzo_table.kit import Tagged, Value

from .adventure import GimmickKind, Price
from .sheet import Ability, Build, Taken, Weapon

Hand = Literal["rock", "paper", "scissors"]
# A contest's two sides: the cowboy it was called for, and whoever or whatever is against them.
OURS, THEIRS = 0, 1

Feature = Literal["fast", "armoured", "plasma_cannon", "pinpoint_drive", "muffled_field", "electromagnetic_lasso"]
FoeKind = Literal["gang", "tough", "villain", "ship", "device"]
Turn = Literal["opening", "posse", "enemies", "defending"]
LoopGain = Literal["tick", "tag", "stash"]
Outcome = Literal["won", "lost"]
Edition = Literal[1, 2]
# What an idea achieves (C35). At an obstacle they all get a cowboy `through` too.
Payoff = Literal[
    "hurt", "talk", "trip", "disarm", "scare", "set_up", "change", "patch", "time", "through", "way", "clue", "deed"
]
# A `stash` is what a Loop left waiting, and a `weakness` is the villain's.
PropKind = Literal["prop", "keepsake", "weakness", "stash"]
Likelihood = Literal["unlikely", "even", "likely"]
Topic = Literal[
    "whether", "fear", "weakness", "motive", "wants", "device", "who", "where", "when", "rumour", "chat", "personal"
]
LawKey = Literal[
    "low_gravity", "outsize", "slack_time", "dry", "dust", "for_sale", "steam",
    "manners", "ricochet", "balmy", "barbed", "skittish", "unfinished", "hardy",
]  # fmt: skip


class Breed(Value):
    """What a tough is one of. `number` tells it from its fellows, and is 0 if it has none."""

    name: str
    plural: str
    number: int


class Gimmick(Value):
    kind: GimmickKind
    # The ability or the tag that some kinds need.
    detail: str = ""


class FoeSheet(Value, omit_defaults=True):
    """An enemy as it enters a fight."""

    name: str
    kind: FoeKind
    build: Build
    health: int
    weapon: Weapon
    attacks: int = 1
    breed: Breed | None = None
    # It is the gang that a villain brought along.
    extras: bool = False
    look: str = ""
    gimmick: Gimmick | None = None


class Way(Value):
    """An approach to the obstacle in hand. One that is known only by its ability has no `label`."""

    label: str
    ability: Ability
    difficulty: int
    dangerous: bool = False
    tags: tuple[str, ...] = ()


class Proposal(Value):
    seat: int
    ability: Ability
    words: str


class Local(Value):
    """Somebody in the scene, with all but their secret (C36)."""

    name: str
    about: str
    look: str
    says: str
    wants: str
    price: Price
    tie: int | None = None


class Question(Value):
    seat: int
    words: str
    topic: Topic
    likely: Likelihood
    # Whom it is put to, if anybody.
    whom: str = ""
    # What a yes would put in the scene.
    thing: str = ""


class Option(Value):
    """One way at a crossroads, with all that it is known to cost and to give."""

    label: str
    about: str = ""
    ticks: int = 0
    health: int = 0
    prop: str = ""
    meets: Literal["", "fight", "obstacle"] = ""


MarkKind = Literal["promise", "loop", "hook", "rumour", "ally", "enemy", "dead"]


class Mark(Value, omit_defaults=True):
    """Something on the trail (C42). The first four kinds are threads, and so is an enemy who is `at_large`."""

    kind: MarkKind
    # Whom it concerns, if anybody.
    name: str = ""
    text: str = ""
    look: str = ""
    # The cowboy who made a promise or a Loop, or the adventure that left a hook.
    by: str = ""
    id: int = 0
    evening: int = 0
    # An enemy's id in the bestiary, and how often they have come back.
    villain: str = ""
    returns: int = 0
    at_large: bool = False


class Means(Value):
    """What an idea makes use of. `index` is its place in the scene, the saddlebag or the cowboy's virtues."""

    kind: Literal[PropKind, "mutation", "own"]
    index: int
    name: str

    @property
    def key(self) -> str:
        return f"{self.kind}.{self.index}"


# What a contest can be for. Each purpose has its `Stakes`, in the chapter that calls such contests.


class Check(Tagged):
    """Whatever the GM calls for. Its loser takes `harm`."""

    what: str = ""
    harm: int = 0
    # It is the cowboy's action in a fight, or their approach to an obstacle.
    takes_a_go: bool = False
    # The story already has `what`, from a proposal or from a friend's contest.
    retold: bool = False


class Attempt(Tagged):
    """An approach to an obstacle, or `something_else` than those that it has."""

    label: str
    dangerous: bool
    something_else: bool = False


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
    # What it leaves waiting, in the second edition.
    thing: str = ""


class Idea(Tagged):
    payoff: Payoff
    means: Means | None = None
    foe: int | None = None
    friend: int | None = None
    tag: str = ""
    lifts: bool = False
    # It is the cowboy's action in a fight, or their approach to an obstacle.
    takes_a_go: bool = False
    # What a GM has said that failing costs.
    harm: int = 0
    words: str = ""
    # The tags that its words give the contest, such as `jump`.
    kinds: tuple[str, ...] = ()
    # What a deed in a quiet moment would leave the posse with.
    keepsake: str = ""
    # The GM has said what came of it, so the table has nothing to add.
    told: bool = False

    @property
    def uses_a_stash(self) -> bool:
        """And so needs no throw (C40)."""
        return self.means is not None and self.means.kind == "stash"


class Storming(Tagged):
    pass


class Closing(Tagged):
    stop: int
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
    | Idea
    | Storming
    | Closing
)


class Rival(Value):
    seat: int
    ability: Ability


class Call(Value, omit_defaults=True):
    """A contest as it was called, before anyone had a say in it."""

    id: int
    seat: int
    purpose: Purpose
    ability: Ability
    difficulty: int = 0
    tags: tuple[str, ...] = ()
    rival: Rival | None = None


class Modifier(Value, omit_defaults=True):
    """A line of a contest's odds. `amount` is what it does to the edge."""

    key: str
    amount: int
    part: Literal["rating", "dc"] = "rating"
    # It comes from the other side's sheet or troubles.
    theirs: bool = False
    virtue: Taken | None = None
    # The helper, foe or rival that it comes from.
    name: str = ""


class Odds(Value):
    edge: int
    modifiers: tuple[Modifier, ...]


class Reveal(Value):
    """Two hands, and what came of them: `tiebreak` and `retry` each spend a point of the pool (C8)."""

    hands: tuple[Hand, Hand]
    verdict: Literal["plain", "tie", "tiebreak", "retry"]
    winner: int | None
