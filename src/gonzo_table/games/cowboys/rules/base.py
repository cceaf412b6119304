"""What this game's moves, events, offers and waits are built on."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated, Any, ClassVar, NamedTuple

from msgspec import UNSET, Meta, UnsetType

from gonzo_table import kit
from gonzo_table.kit import Party, Picker, Value, replace, require
from gonzo_table.kit.motifs import counted
from gonzo_table.kit.offers import choice, words

from .. import seating
from ..content import Content
from ..records import Hand
from ..scene import Scene
from ..sheet import ABILITIES
from ..state import Cowboy, Evening, Plan, State
from ..view import View
from .telling import worded
from .voice import Draft

Now = kit.Situation[State, Content]
Ideas = Mapping[str, Any]
Label = Annotated[str, Meta(max_length=100)]
Seats = Annotated[tuple[int, ...], Meta(max_length=200)]

# Blanks that many offers have.
HOW = words("How?")
ABILITY_NAMES = [(ability, ability.title()) for ability in ABILITIES]
ABILITY = choice("ability", "Which ability?", ABILITY_NAMES)


class Event(kit.Event[State, View, Content]):
    # It may come with a win, but is nothing that was won (C35).
    incidental: ClassVar[bool] = False

    @abstractmethod
    def change(self, evening: Evening, /) -> Evening:
        """What it does to all that is public. One that touches the sealed hands or the plan extends `apply` too."""

    def motif(self, before: Evening, /) -> str:
        """The key in `motifs.toml`, if it is a moment that comes again and again."""
        return ""

    @property
    def harm(self) -> int:
        """The levels that it takes from anyone."""
        return 0

    def apply(self, state: State, /) -> State:
        evening = self.change(state.evening)
        if motif := self.motif(state.evening):
            evening = replace(evening, motifs=counted(evening.motifs, motif))
        return State(evening, state.plan, state.sealed_hands)

    def worded(self, before: View, content: Content, /, **names: str) -> str:
        """The next wording of its motif."""
        return worded(before.evening, content, self.motif(before.evening), **names)


class Move(kit.Move[State, View, Content]):
    # The key in `lines.toml` of ideas for its words.
    topic: ClassVar[str] = ""

    def require_seat(self, now: Now) -> None:
        require(seating.plays(now.party, now.seat), "The audience can talk, but not play.", code="forbidden")

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Mapping[str, Any], picker: Picker) -> Ideas:
        return cls.ideas_for(Draft(view, content, picker, draft))

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        if not cls.topic:
            return {}
        line = draft.say(cls.topic)
        return {"words": line, "what": line, "thing": draft.picker.fresh(draft.content.lines["benefits"])}


class HostMove(Move):
    def require_seat(self, now: Now) -> None:
        require(now.seat == now.party.host, "Only the host can do that.", code="forbidden")


class GmMove(Move):
    def require_seat(self, now: Now) -> None:
        require(now.seat == seating.runner(now.party), "Only the GM can do that.", code="forbidden")


class GmOrHostMove(Move):
    def require_seat(self, now: Now) -> None:
        require(now.seat in (now.party.host, now.party.gm), "Only the GM or the host can do that.", code="forbidden")


class CowboyMove(Move):
    def require_seat(self, now: Now) -> None:
        riding = now.seat in now.party.players and now.seat in now.state.evening.cowboys
        require(riding, "That takes a cowboy.", "C1", code="forbidden")


class Act(CowboyMove, kw_only=True):
    """It calls a contest, and in the second edition may bring the hand for it (C33)."""

    hand: Hand | UnsetType = UNSET


def in_scene(now: Now, *, or_after: bool = False) -> Evening:
    """The evening, for a move that can be made only during a scene, `or_after` the last while Loops are closed."""
    evening = now.state.evening
    under_way = isinstance(evening.phase, Scene) and (or_after or not evening.closing_loops)
    require(under_way, "That needs a scene to be under way.", "C28")
    return evening


def in_second_edition(now: Now, rule: str) -> Evening:
    require(now.state.evening.second_edition, "That is a rule of the second edition.", rule)
    return in_scene(now)


def after(evening: Evening, events: Iterable[Event]) -> Evening:
    for event in events:
        evening = event.change(evening)
    return evening


class Asker(Value):
    """The seat that offers are being gathered for. It is `running` the game if it is the GM, or stands in for one."""

    evening: Evening
    party: Party
    seat: int
    content: Content
    cowboy: Cowboy | None
    running: bool
    # For the GM alone.
    plan: Plan | None


class Wait(NamedTuple):
    """Whom the game is waiting for. The `task` follows "Waiting for Ann to", and may depend on the seat."""

    seats: Sequence[int]
    task: str | Callable[[View, int], str]
