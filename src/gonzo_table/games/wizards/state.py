"""Where an evening stands, and the ways to reach into it."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from gonzo_table.kit import Status, Value, replace
from gonzo_table.kit.values import put

from .phases import (
    Conflict,
    Ending,
    Enemy,
    Framing,
    InConflict,
    Lobby,
    Lull,
    Phase,
    Scene,
    Side,
    Twist,
    Upshot,
    Victory,
)
from .records import ELEMENTS, AntagonistSheet, Bout, Cameo, ElementKind, LastStand, Outcome, Prize, Settings, Trait

P = TypeVar("P", bound=Phase)

# W2: the last two boxes of the harm track.
TRANSFORMED, DESTROYED = 3, 4


class Hero(Value):
    seat: int
    name: str
    want: str
    traits: tuple[Trait, ...]
    free: int
    harm: int = 0
    prize: Prize | None = None
    # They have won one, and have yet to name it.
    prize_owed: bool = False

    @property
    def transforming(self) -> bool:
        return self.harm == TRANSFORMED

    @property
    def destroyed(self) -> bool:
        return self.harm >= DESTROYED


Fighter = Hero | Enemy


def plus_free_tokens(fighter: Fighter, count: int) -> Fighter:
    return replace(fighter, free=max(0, fighter.free + count))


def plus_trait_tokens(fighter: Fighter, index: int, count: int) -> Fighter:
    trait = fighter.traits[index]
    return replace(fighter, traits=put(fighter.traits, index, Trait(trait.name, max(0, trait.tokens + count))))


class Showdown(Value):
    contenders: tuple[int, ...]
    # The Antagonist's free tokens for each conflict to come.
    purses: tuple[int, ...]
    bouts: tuple[Bout, ...] = ()
    final_form: tuple[Twist, ...] = ()
    last_stand: LastStand | None = None

    @property
    def twists_to_come(self) -> int:
        return len(self.bouts) - len(self.final_form)

    @property
    def total(self) -> int:
        scored = sum(bout.score for bout in self.bouts) + (self.last_stand.score if self.last_stand else 0)
        return scored - sum(twist.value for twist in self.final_form)


class Episode(Value):
    antagonist: str
    # With the name, it gives the Antagonist its face.
    power: str
    outcome: Outcome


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
    # How often each has come.
    motifs: dict[str, int] = {}
    # The Antagonist whose name set the order of the story's wordings, if it was an earlier evening's.
    worded_for: str = ""

    # The rest is the second edition's. The first has no acts, and stays at 0.
    act: int = 0
    # The seats that have had their first Chase, or given it up.
    chased: tuple[int, ...] = ()
    # The twists that are left. None left is a whole deck.
    deck: tuple[int, ...] = ()
    cast: tuple[Cameo, ...] = ()
    # What each seat's last place asked. At a talking table, that is all that is known of the answer.
    asked: dict[int, str] = {}
    # The seats that have gone Gonzo, and those of them whose token is still waiting for the Showdown.
    admired: tuple[int, ...] = ()
    encores: tuple[int, ...] = ()
    upshot: Upshot | None = None
    # A win whose ending has yet to be told.
    victory: Victory | None = None
    # The evenings before this, and the Antagonist of the last (W55).
    saga: tuple[Episode, ...] = ()
    forebear: AntagonistSheet | None = None

    @property
    def second_edition(self) -> bool:
        return self.settings.edition == 2

    @property
    def status(self) -> Status:
        if isinstance(self.phase, Lobby):
            return "lobby"
        return "over" if isinstance(self.phase, Ending) and self.phase.over else "playing"

    @property
    def villain(self) -> AntagonistSheet:
        assert self.antagonist, "no scene comes before the Antagonist is named"
        return self.antagonist

    @property
    def defences(self) -> list[ElementKind]:
        return [kind for kind in ELEMENTS if self.tokens.get(kind)]

    @property
    def scheme_succeeded(self) -> bool:
        """W41: the fall of the last token beats a Scheme that filled in the same scene."""
        return self.scheme >= self.scheme_limit and bool(self.defences)

    @property
    def conflict(self) -> Conflict:
        """The one that is being played, or else the one whose upshot is on show."""
        if isinstance(self.phase, InConflict):
            return self.phase.conflict
        assert self.upshot
        return self.upshot.conflict

    @property
    def scene(self) -> Scene:
        scene = self.phase.scene if isinstance(self.phase, Framing | Lull) else self.conflict.scene
        assert scene
        return scene

    @property
    def episode(self) -> Episode:
        return Episode(self.villain.name, self.villain.power.name, self.phase_as(Ending).outcome)

    def phase_as(self, kind: type[P]) -> P:
        """For code that only ever runs in that phase."""
        assert isinstance(self.phase, kind)
        return self.phase

    def fighter(self, conflict: Conflict, side: int) -> Fighter:
        seat = conflict.sides[side].seat
        if seat is not None:
            return self.heroes[seat]
        assert conflict.enemy, "a side with no seat is an enemy"
        return conflict.enemy

    def targets(self, conflict: Conflict, side: int) -> list[str]:
        """What can be exploited on a side: its traits and, after the opposition's, the place's feature (W46)."""
        traits, place = [trait.name for trait in self.fighter(conflict, side).traits], conflict.scene.place
        return [*traits, place.feature] if place and conflict.sides[side].seat is None else traits

    def with_conflict(self, conflict: Conflict) -> "Evening":
        if isinstance(self.phase, InConflict):
            return replace(self, phase=replace(self.phase, conflict=conflict))
        assert self.upshot
        return replace(self, upshot=replace(self.upshot, conflict=conflict))

    def with_side(self, index: int, side: Side) -> "Evening":
        conflict = self.conflict
        return self.with_conflict(replace(conflict, sides=put(conflict.sides, index, side)))

    def with_scene(self, scene: Scene) -> "Evening":
        if isinstance(self.phase, Framing | Lull):
            return replace(self, phase=replace(self.phase, scene=scene))
        return self.with_conflict(replace(self.conflict, scene=scene))

    def with_fighter(self, fighter: Fighter) -> "Evening":
        if isinstance(fighter, Hero):
            return replace(self, heroes={**self.heroes, fighter.seat: fighter})
        return self.with_conflict(replace(self.conflict, enemy=fighter))

    def after_telling(self, words: str) -> "Evening":
        """What somebody has typed since takes the place of an upshot."""
        return replace(self, upshot=None) if words else self

    def with_turn_used(self, seat: int) -> "Evening":
        return replace(self, had_turn=(*self.had_turn, seat))

    def with_turns_back(self, seats: Iterable[int]) -> "Evening":
        """One turn for each of these seats, however often it is named."""
        return replace(self, had_turn=tuple((Counter(self.had_turn) - Counter(set(seats))).elements()))


class State(Value):
    evening: Evening = Evening()
    sealed_risks: dict[int, int] = {}

    def status(self) -> Status:
        return self.evening.status

    def nothing_sealed(self) -> bool:
        return not self.sealed_risks
