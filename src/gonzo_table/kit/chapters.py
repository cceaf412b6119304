"""Moves and events. A chapter of a game's rules is one module, which defines its own of each."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from inspect import getmembers
from types import ModuleType
from typing import Any, ClassVar, Generic, TypeVar

from gonzo_table.kit.picker import Picker
from gonzo_table.kit.seats import Party
from gonzo_table.kit.story import Line
from gonzo_table.kit.values import Tagged, Value, tag

State = TypeVar("State")
View = TypeVar("View")
Content = TypeVar("Content")


class Situation(Value, Generic[State, Content]):
    """All that a rule may look at when it decides the move of a `seat`."""

    state: State
    party: Party
    seat: int
    content: Content


class Event(Tagged, Generic[State, View, Content]):
    """What came of a move. It is stored for ever, so it holds outcomes, and none of our wording."""

    @abstractmethod
    def apply(self, state: State, /) -> State:
        """Bookkeeping. It runs again at every replay, so it copies outcomes and consults no rule."""

    def narrate(self, before: View, content: Content, /) -> Line | None:
        """Told from the view of no seat, so the story holds no secret."""
        return None


class Move(Tagged, Generic[State, View, Content]):
    """What a seat asks to do. Every game has a `Start`, and a game with settings has a `Configure`.

    A field that is added after a release defaults to `UNSET`, so that a resent move still has the digest that it had.
    """

    # The house turns a card. It is nobody's decision, so the lab does not count it among an evening's moves.
    by_chance: ClassVar[bool] = False

    @abstractmethod
    def require_seat(self, now: Situation[State, Content], /) -> None:
        """Raise Refusal if this kind of move is not for this kind of seat."""

    @abstractmethod
    def decide(self, now: Situation[State, Content], /) -> Sequence[Event[State, View, Content]]:
        """The events that the move brings about. Every rule is enforced here, by raising Refusal."""

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Mapping[str, Any], picker: Picker, /) -> Mapping[str, Any]:
        """Suggestions for the blanks of a half-filled move, by the blanks' names."""
        return {}


class OldEvent(Tagged, Generic[State]):
    """An event as an older log format stored it, without some of its outcomes."""

    @abstractmethod
    def upgrade(self, before: State, /) -> Sequence[Event[State, Any, Any]]:
        """Today's events for what it meant then. That meaning is frozen, so this uses no live rule or content."""


def defined_in(modules: Iterable[ModuleType], base: type[Any]) -> dict[str, Any]:
    """The moves or the events of some chapters, by their `type`. Each must have its handlers."""
    found: dict[str, Any] = {}
    for module in modules:
        for kind in vars(module).values():
            if isinstance(kind, type) and issubclass(kind, base) and kind.__module__ == module.__name__:
                name = f"{module.__name__}.{kind.__name__}"
                if missing := [method for method, _ in getmembers(kind, _is_abstract)]:
                    raise TypeError(f"{name} has no {' or '.join(missing)} method.")
                if found.setdefault(tag(kind), kind) is not kind:
                    raise TypeError(f"{name} has the same type, “{tag(kind)}”, as another in its game.")
    return found


def _is_abstract(member: object) -> bool:
    # ABCMeta would do this, but would also slow every isinstance and match on an event.
    return getattr(member, "__isabstractmethod__", False) is True
