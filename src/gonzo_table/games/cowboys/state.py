"""Where an evening stands. `Evening` is public, and `State` adds the sealed hands and the GM's plan."""

from collections.abc import Callable, Iterable
from typing import Literal, Self

from gonzo_table.kit import Status, Tagged, Value, replace
from gonzo_table.kit.values import put

from .adventure import Adventure, GimmickKind, PlannedScene, Premise, Shape
from .records import THEIRS, Edition, Feature, Hand, Mark, MarkKind, Outcome
from .ruleset import STANDARD, Ruleset
from .scene import Activity, Contest, Fight, Foe, Obstacle, Prop, Scene
from .sheet import ABILITIES, Build, CowboySheet, SidekickSheet, Weapon

# Evenings (C42).
ARC = 3
PEOPLE: tuple[MarkKind, ...] = ("ally", "enemy", "dead")
POINTS_TO_RENOWN = 3
# Ratings stop at 5, so past this a posse could never catch up.
MOST_RENOWN = 3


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
    carrying: bool = False
    # What they are carrying, if their player said.
    burden: str = ""
    # The weapons that they put away to carry it.
    holstered: tuple[Weapon, ...] = ()
    overheated: bool = False
    suit_holed: bool = False
    # Rounds spent in the present vacuum.
    exposed: int | None = None
    dead: bool = False
    # They take the place of one who died in this scene, and so are not in it.
    on_the_way: bool = False
    stance: Stance = Stance()
    # The keys of the abilities and virtues that have mattered this evening (C31).
    called_on: tuple[str, ...] = ()
    # Added to the next throw that they make of their own accord (C35).
    boost: int = 0

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def build(self) -> Build:
        return self.sheet.build

    @property
    def down(self) -> bool:
        return not self.health and not self.dead

    @property
    def in_the_scene(self) -> bool:
        return not self.dead and not self.on_the_way

    @property
    def standing(self) -> bool:
        return self.health > 0 and not self.on_the_way

    @property
    def has_thrown(self) -> bool:
        """Every throw calls on an ability."""
        return any(ability in self.called_on for ability in ABILITIES)

    def calling_on(self, keys: Iterable[str]) -> Self:
        return replace(self, called_on=(*self.called_on, *[key for key in keys if key not in self.called_on]))


class Ship(Value):
    name: str
    features: tuple[Feature, ...]
    hull: int
    full_hull: int
    overheated: bool = False


class Lobby(Tagged):
    pass


class Prologue(Tagged):
    """The posse names its ship while the GM chooses an adventure."""


class Epilogue(Value):
    seat: int
    words: str


class Ending(Tagged):
    outcome: Outcome
    epilogues: tuple[Epilogue, ...] = ()
    over: bool = False
    # The contests that ended it, so that their hands stay on show.
    results: tuple[Contest, ...] = ()


class Stop(Value):
    """A point on the timeline. For a jump, `won` is whether it came in on time."""

    kind: Literal["scene", "jump", "loop"]
    era: str
    text: str
    seat: int | None = None
    won: bool = True
    closed: str | None = None
    # The name of the cowboy who made a Loop. Its seat may have another by the end.
    by: str = ""
    # Where a Loop was promised.
    backdrop: str = ""
    # Its maker went back, and it would not close (C40).
    frayed: bool = False


class Thread(Value):
    """Something left hanging: a promise to `whom`, or a Loop that would not close."""

    kind: Literal["promise", "loop"]
    seat: int
    by: str
    text: str
    whom: str = ""


class Fact(Value):
    question: str
    answer: str
    verdict: Literal["yes", "no"] | None
    # Who answered, if anybody did.
    whom: str


class Lore(Value):
    """What the posse has found out, and what it has done that can be done only once an adventure."""

    facts: tuple[Fact, ...] = ()
    # By suspect.
    alibis: dict[str, str] = {}
    knows_the_secret: bool = False
    knows_the_fear: bool = False
    gimmick_broken: bool = False
    # Each saves the next tick that would be lost.
    short_cuts: int = 0
    bought_time: bool = False
    stormed: bool = False
    # The finale opens as the posse's ambush.
    has_the_drop: bool = False
    loops_came_due: bool = False
    # The jump of C39 came off.
    on_the_bridge: bool = False
    tyrant_fell: bool = False


class Acquaintance(Value):
    """Somebody who has been in one of this evening's scenes."""

    name: str
    about: str
    look: str
    tie: int | None
    # The posse did what they wanted.
    helped: bool = False


class Recollection(Value):
    number: int
    # These three are empty for an evening of free scenes.
    title: str
    tyrant: str
    underdog: str
    outcome: Outcome


class Trail(Value):
    """What outlives an evening of the second edition (C42)."""

    evenings: tuple[Recollection, ...] = ()
    # The oldest first.
    marks: tuple[Mark, ...] = ()
    marks_made: int = 0
    # The titles of its latest scenes, which a new adventure keeps clear of.
    been: tuple[str, ...] = ()
    # The id of the thread that was picked, or 0 for none of them.
    lead: int | None = None
    # The seats that have yet to spend or keep their points.
    spending: tuple[int, ...] = ()

    @property
    def arcs(self) -> int:
        return len(self.evenings) // ARC

    @property
    def arc_ends(self) -> bool:
        """With the evening that is next to be added."""
        return len(self.evenings) % ARC == ARC - 1

    @property
    def threads(self) -> list[Mark]:
        """Those that the table added itself, and then the latest first."""
        loose = (each for each in self.marks if each.at_large or each.kind not in PEOPLE)
        told = (each for each in loose if each.name or each.text or each.kind == "loop")
        return sorted(told, key=lambda each: (each.kind != "rumour", -each.id))

    @property
    def followed(self) -> Mark | None:
        return self.mark(self.lead)

    def mark(self, id: int | None) -> Mark | None:
        return next((each for each in self.marks if each.id == id), None)

    def of(self, kind: MarkKind) -> list[Mark]:
        return [each for each in self.marks if each.kind == kind]

    def called(self, kind: MarkKind, name: str) -> Mark | None:
        return next((each for each in self.of(kind) if name and each.name.casefold() == name.casefold()), None)

    def with_mark(self, mark: Mark) -> Self:
        """Somebody who is on it already is brought up to date."""
        old, id = self.called(mark.kind, mark.name) if mark.kind in PEOPLE else None, self.marks_made + 1
        marks = (*(each for each in self.marks if each is not old), replace(mark, id=id))
        return replace(self, marks=marks, marks_made=id, lead=id if old and old.id == self.lead else self.lead)

    def without(self, id: int | None) -> Self:
        marks = tuple(each for each in self.marks if each.id != id)
        return replace(self, marks=marks, lead=None if self.lead == id else self.lead)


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
    # The adventure's scene that free scenes have interrupted.
    set_aside: Scene | None = None
    paradox: int = 0
    timeline: tuple[Stop, ...] = ()
    # What Loops have left waiting, in their makers' words, if they gave any.
    stashes: tuple[str, ...] = ()
    # Those who died this evening, and in earlier ones.
    fallen: tuple[CowboySheet, ...] = ()
    buried: tuple[CowboySheet, ...] = ()
    gm_throws: bool = False
    contests: int = 0
    # Each ride on and each campfire begins a new one.
    leg: int = 0
    # How often each motif has come.
    motifs: dict[str, int] = {}
    edition: Edition = 1
    # The rest are the second edition's.
    shape: Shape | None = None
    # The tyrant's id in the bestiary.
    villain: str = ""
    comeback: GimmickKind | None = None
    # The length of the Countdown, if the adventure has its own.
    own_ticks: int = 0
    # The title of the adventure that a bot GM has been asked to run.
    requested: str = ""
    met: tuple[Acquaintance, ...] = ()
    trail: Trail = Trail()
    scenes_played: int = 0
    saddlebag: tuple[Prop, ...] = ()
    lore: Lore = Lore()
    threads: tuple[Thread, ...] = ()
    # The seats that throw their own ties and retries.
    throwing_on: tuple[int, ...] = ()

    @property
    def second_edition(self) -> bool:
        return self.edition == 2

    @property
    def renown(self) -> int:
        """C42: a posse that has grown draws tougher enemies."""
        earned = [each.sheet.earned for each in self.cowboys.values()]
        if not earned or not self.trail.evenings:
            return 0
        return min(MOST_RENOWN, sum(earned) // (POINTS_TO_RENOWN * len(earned)))

    @property
    def full_ticks(self) -> int:
        return self.own_ticks or self.ruleset.time.ticks

    @property
    def closing_loops(self) -> bool:
        return isinstance(self.phase, Scene) and self.phase.after is not None

    def busy(self, seat: int) -> bool:
        """In the second edition a sealed hand may lie for a while, and holds nobody up."""
        if not self.second_edition:
            return self.scene.busy(seat)
        return any(seat in each.helpers or (seat in each.seats and not each.all_in) for each in self.scene.contests)

    @property
    def status(self) -> Status:
        if isinstance(self.phase, Lobby):
            return "lobby"
        return "over" if isinstance(self.phase, Ending) and self.phase.over else "playing"

    @property
    def between_adventures(self) -> bool:
        return isinstance(self.phase, Lobby | Prologue)

    @property
    def next_contest(self) -> int:
        return self.contests + 1

    @property
    def stops(self) -> list[Stop]:
        """The timeline as it is shown: without the wait for a GM's first scene, if that came to nothing."""
        stops = list(self.timeline)
        return stops[1:] if len(stops) > 1 and not stops[0].text and stops[1].kind == "scene" else stops

    def open_loops(self, seat: int) -> list[int]:
        """Their places on the timeline."""
        stops = enumerate(self.timeline)
        return [index for index, stop in stops if stop.kind == "loop" and stop.seat == seat and stop.closed is None]

    # These are for code that knows the part to be there.

    @property
    def scene(self) -> Scene:
        assert isinstance(self.phase, Scene)
        return self.phase

    @property
    def ending(self) -> Ending:
        assert isinstance(self.phase, Ending)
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

    @property
    def obstacle(self) -> Obstacle:
        obstacle = self.scene.activity
        assert isinstance(obstacle, Obstacle)
        return obstacle

    # Each of these gives a copy with one part replaced.

    def with_cowboy(self, cowboy: Cowboy) -> Self:
        return replace(self, cowboys={**self.cowboys, cowboy.seat: cowboy})

    def with_each_cowboy(self, changed: Callable[[Cowboy], Cowboy]) -> Self:
        return replace(self, cowboys={seat: changed(cowboy) for seat, cowboy in self.cowboys.items()})

    def with_stance(self, seat: int, stance: Stance) -> Self:
        return self.with_cowboy(replace(self.cowboys[seat], stance=stance))

    def with_ship(self, ship: Ship) -> Self:
        return replace(self, ship=ship)

    def with_scene(self, scene: Scene) -> Self:
        return replace(self, phase=scene)

    def with_contest(self, contest: Contest) -> Self:
        contests = [contest if each.id == contest.id else each for each in self.scene.contests]
        return self.with_scene(replace(self.scene, contests=tuple(contests)))

    def with_lore(self, lore: Lore) -> Self:
        return replace(self, lore=lore)

    def with_activity(self, activity: Activity) -> Self:
        return self.with_scene(replace(self.scene, activity=activity))

    def with_new_activity(self, activity: Activity) -> Self:
        # A finale's steps follow with no pause, in which the last hands could be seen.
        results = self.scene.results if self.second_edition and self.scene.finale else ()
        return self.with_scene(replace(self.scene, activity=activity, results=results, proposals=()))

    def without_activity(self) -> Self:
        at_ease = self.with_each_cowboy(lambda cowboy: replace(cowboy, stance=Stance()))
        return at_ease.with_scene(replace(self.scene, activity=None))

    def with_foe(self, foe: Foe) -> Self:
        return self.with_activity(replace(self.fight, foes=put(self.fight.foes, foe.id, foe)))


class Plan(Value):
    adventure: Adventure
    scene: int = -1
    step: int = 0

    @property
    def here(self) -> PlannedScene:
        return self.adventure.scenes[self.scene]

    @property
    def ahead(self) -> tuple[PlannedScene, ...]:
        return self.adventure.scenes[self.scene + 1 :]


class Sealed(Value):
    seat: int
    hand: Hand


class State(Value):
    evening: Evening = Evening()
    plan: Plan | None = None
    # By contest and side.
    sealed_hands: dict[tuple[int, int], Sealed] = {}

    @property
    def nothing_sealed(self) -> bool:
        """In the second edition the server's hand is drawn last, so only a hand against a person could be read."""
        evening = self.evening
        if not evening.second_edition or evening.gm_throws:
            return not self.sealed_hands
        return not any(side == THEIRS or evening.scene.contest(id).rival for id, side in self.sealed_hands)

    def without_hands(self, contest: int) -> Self:
        return replace(self, sealed_hands={key: hand for key, hand in self.sealed_hands.items() if key[0] != contest})
