"""What a contest is for. All contests are thrown alike, and each chapter says here what is special about its own."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeVar, get_args

from gonzo_table.kit import Line, Party

from .. import names, seating
from ..content import Content
from ..records import Modifier, Purpose
from ..scene import Contest, Foe
from ..state import Evening
from ..view import View
from .base import Event
from .telling import line, said, worded


class _AgainstAFoe(Protocol):
    @property
    def foe(self) -> int: ...


P = TypeVar("P")
F = TypeVar("F", bound=_AgainstAFoe)

_BY_PURPOSE: dict[type, type["Stakes[Any]"]] = {}


class Stakes(ABC, Generic[P]):
    """A contest as it stands now. Declare one for each purpose: `class Jump(Stakes[Jumping], purpose=Jumping)`."""

    # The rule that the story cites for its result, and the motifs that tell of it.
    rule: ClassVar[str] = "C6"
    won_motif: ClassVar[str] = ""
    lost_motif: ClassVar[str] = ""
    # It carries on when a fight around it is won.
    outlasts_a_fight: ClassVar[bool] = False
    # A Fast ship is better at it (C24).
    evasive: ClassVar[bool] = False
    # It befalls the cowboy, and so does not use up a boost (C35).
    passive: ClassVar[bool] = False

    def __init_subclass__(cls, purpose: type[P] | None = None) -> None:
        super().__init_subclass__()
        if purpose:
            _BY_PURPOSE[purpose] = cls

    def __init__(self, evening: Evening, contest: Contest, purpose: P) -> None:
        self.evening = evening
        self.contest = contest
        self.purpose = purpose
        self.cowboy = evening.cowboys[contest.seat]

    # Its odds

    def tags(self, given: frozenset[str]) -> frozenset[str]:
        """Those that count, out of the scene's and the contest's."""
        return given

    def aids(self) -> Iterable[Modifier]:
        return ()

    def opposition(self, tags: frozenset[str]) -> Iterable[Modifier]:
        """Any that come to 0 are left out."""
        return ()

    def allows_showboat(self) -> bool:
        return self.contest.ability == "stunts"

    # Its place in a round of the second edition (C33)

    def aimed_at(self) -> int | None:
        """The foe whose tell counts."""
        return None

    def takes_on(self) -> Foe | None:
        """The foe who answers a miss, and is otherwise kept from attacking."""
        return None

    def waits_for_the_posse(self) -> bool:
        """Its hands are shown with everyone else's."""
        return True

    def lands_first(self) -> bool:
        """A win counts for the hands that are shown beside it."""
        return False

    # What comes of it

    def won(self) -> Sequence[Event]:
        return ()

    def lost(self) -> Sequence[Event]:
        return ()

    def benefits(self) -> int:
        """The points of Showboat that a win leaves for the table to spend (C12)."""
        return self.contest.showboat

    def hit_coming(self) -> int:
        """The levels that an enemy's weapon would take from the cowboy, if they lost."""
        return 0

    def at_risk(self, side: int) -> str:
        """What losing would cost that side, to follow "it costs". It is empty if a loss is merely a failure."""
        return health_at_risk(self.hit_coming())

    def moot(self, party: Party) -> bool:
        """It can no longer be thrown, and will be dropped."""
        return not seating.is_standing(self.evening, party, self.contest.seat)

    def dropped(self) -> Sequence[Event]:
        """What is given back if it comes to nothing."""
        return ()

    # Its words

    @abstractmethod
    def aim(self) -> str:
        """A phrase that can follow "tried to"."""

    def tried(self) -> str:
        return f"{self.cowboy.name} tried to {self.aim()}."

    def call_motif(self) -> str:
        return ""

    def narrate_call(self, before: View, content: Content, words: str) -> Line | None:
        return said(before, self.contest.seat, self.tried(), words, "C17")

    def result_motif(self, won: bool) -> str:
        """A result that has none is told by the events that follow from it."""
        return self.won_motif if won else self.lost_motif

    def result_names(self) -> dict[str, str]:
        return {"me": self.cowboy.name, "ship": self.evening.skimmer.name}

    def result(self, content: Content, won: bool) -> str:
        return worded(self.evening, content, self.result_motif(won), **self.result_names())

    def narrate_result(self, content: Content, won: bool, benefits: int) -> Line | None:
        told = self.result(content, won)
        # Several throws are told together, and so each has to say whose it was.
        if told and self.evening.second_edition and self.cowboy.name not in told:
            told = f"{self.cowboy.name}: {told}"
        if benefits:
            told += f" The showing off earned {names.counted(benefits, 'benefit')}."
        return line(told.strip(), rule=self.rule) if told else None


class FoeStakes(Stakes[F]):
    """Against one foe in a fight."""

    # It is dropped if that foe falls first.
    needs_its_foe: ClassVar[bool] = True
    # It is the cowboy's own move against that foe.
    offensive: ClassVar[bool] = False

    @property
    def foe(self) -> Foe:
        id = self.purpose.foe
        return quarry(self.evening, id) if self.offensive else self.evening.fight.foes[id]

    def aimed_at(self) -> int:
        return self.purpose.foe

    def takes_on(self) -> Foe | None:
        return self.foe if self.offensive else None

    def against(self, rating: int) -> Modifier:
        return opposed_by(self.foe, rating)

    def opposition(self, tags: frozenset[str]) -> Iterable[Modifier]:
        return [self.against(self.foe.rating)]

    def moot(self, party: Party) -> bool:
        return (self.needs_its_foe and not self.foe.health) or super().moot(party)

    def opponent(self) -> str:
        aboard = self.cowboy.stance.boarded == self.foe.id
        return names.in_person(self.foe) if aboard else names.called(self.foe)

    def result_names(self) -> dict[str, str]:
        return super().result_names() | {"foe": self.opponent()}


def quarry(evening: Evening, id: int) -> Foe:
    """C33: when everyone acts at once, whatever was meant for a foe who has just fallen goes to the next."""
    aimed_at = evening.fight.foes[id]
    if aimed_at.health or not evening.second_edition:
        return aimed_at
    others = (foe for foe in evening.fight.fighters if foe.health)
    return min(others, key=lambda foe: foe.kind != aimed_at.kind, default=aimed_at)


def opposed_by(foe: Foe, rating: int) -> Modifier:
    return Modifier("foe", -rating, "dc", name=foe.name)


def health_at_risk(levels: int) -> str:
    return f"you {levels} health" if levels else ""


def stakes(evening: Evening, contest: Contest) -> Stakes[Any]:
    return _BY_PURPOSE[type(contest.purpose)](evening, contest, contest.purpose)


def check_every_purpose_has_stakes() -> None:
    for purpose in get_args(Purpose):
        if purpose not in _BY_PURPOSE or _BY_PURPOSE[purpose].__abstractmethods__:
            raise TypeError(f"No chapter gives the whole Stakes of a contest for {purpose.__name__}.")
