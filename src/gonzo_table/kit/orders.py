"""What a game lets a player settle in advance, so that a table that plays a move a day need not wait for it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from gonzo_table.kit.chapters import Content, Move, View
from gonzo_table.kit.offers import Blank
from gonzo_table.kit.picker import Picker
from gonzo_table.kit.values import Value

AnyMove = Move[Any, Any, Any]


@dataclass(frozen=True)
class StandingOrder(Generic[View, Content]):
    # It is stored, so it never changes.
    id: str
    label: str
    # Just when it acts, and when it still asks.
    terms: str
    # For a seat that is waited for. Luck may choose the move, but not whether there is one.
    move: Callable[[View, Content, Picker], AnyMove | None]
    # Otherwise it gives up a move that its player would have told, and so is not among the usual ones.
    wordless: bool = True


@dataclass(frozen=True)
class PlanStep(Generic[View]):
    # Given the plan, once this step is due.
    move: Callable[[View, Any], AnyMove | None]
    # The field that holds its words, in both the plan and the move.
    words: str = ""


@dataclass(frozen=True, kw_only=True)
class Planning(Generic[View]):
    """A few moves that are sent together, and made one by one as each falls due."""

    label: str
    terms: str
    # It is stored, so its fields only ever grow.
    shape: type[Value]
    # The questions for its fields. There are none while this seat has nothing to plan.
    blanks: Callable[[View], Sequence[Blank]]
    # All that the answers took for granted. If it has changed since, the plan is not followed.
    premise: Callable[[View], str]
    steps: Sequence[PlanStep[View]]
    # The seat, if any, that a plan's next move would cut off in mid-sentence.
    gives_way_to: Callable[[View], int | None]
    # Once its first step has fallen due, any of these ends it, unless the plan itself made it.
    overtaken_by: tuple[type[AnyMove], ...]


@dataclass(frozen=True, kw_only=True)
class Orders(Generic[View, Content]):
    # Of two that apply, the earlier is followed.
    standing: Sequence[StandingOrder[View, Content]] = ()
    planning: Planning[View] | None = None
    # What is done for somebody who misses a deadline, given what a bot would do. With None, the table waits.
    cover: Callable[[AnyMove], AnyMove | None] = lambda move: move
