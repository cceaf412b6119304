"""What a game gives the table. All of it is pure: no clock, no I/O, and no luck but a Picker that is passed in."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from types import ModuleType
from typing import Any, Generic, Literal, Self

from gonzo_table.kit.capabilities import CharacterFiles, Odds, Pages, Paper
from gonzo_table.kit.chapters import Content, Event, Move, OldEvent, Situation, State, View, defined_in
from gonzo_table.kit.offers import Offer
from gonzo_table.kit.orders import Orders
from gonzo_table.kit.packs import Packs
from gonzo_table.kit.packs.layout import Document
from gonzo_table.kit.picker import Picker
from gonzo_table.kit.rulebook import Rulebook
from gonzo_table.kit.seats import Party, Role
from gonzo_table.kit.show import Show
from gonzo_table.kit.story import Line, Summary
from gonzo_table.kit.terminal import Terminal
from gonzo_table.kit.values import Value
from gonzo_table.kit.writing import Writing

Status = Literal["lobby", "playing", "over"]


class Tally(Value):
    """A finished evening in figures: what ended it, and how often things happened."""

    won: bool
    ending: str
    counts: dict[str, int]


@dataclass(frozen=True, kw_only=True, eq=False)
class Rules(Generic[State, View, Content]):
    # The modules that define the game's moves and events.
    chapters: Sequence[ModuleType]
    initial: Callable[[], State]
    # What happens next with nobody's say: two passes end an exchange, an away seat is skipped.
    follow_up: Callable[[State, Party, Content], Sequence[Event[State, View, Content]]]
    # The seats that owe a move.
    waiting: Callable[[State, Party], Sequence[int]]
    status: Callable[[State], Status]
    view_type: type[View]
    # Built by adding what a seat may see. `None` gets what anyone may.
    view: Callable[[State, Party, int | None], View]
    offers: Callable[[View, Content], Sequence[Offer]]
    # Whose move it is, and what they are deciding.
    headline: Callable[[View], str]
    # Offers that are no part of play, such as adjusting a number. A page asks for them only when it shows them.
    tools: Callable[[View], Sequence[Offer]] = lambda _: ()
    # Undo never goes back to a moment when somebody's choice is sealed.
    nothing_sealed: Callable[[State], bool] = lambda _: True
    # The chairs that bots take at the start.
    vacancies: Callable[[State, Party], Sequence[Role]] = lambda *_: ()
    # Which fields of its events a veil must reach.
    writing: Writing = field(default_factory=dict)
    # By log format, the module whose OldEvents stand in for today's events of the same type.
    old_formats: Mapping[int, ModuleType] = field(default_factory=dict)

    @cached_property
    def moves(self) -> Mapping[str, type[Move[State, View, Content]]]:
        return defined_in(self.chapters, Move)

    @cached_property
    def events(self) -> Mapping[str, type[Event[State, View, Content]]]:
        return defined_in(self.chapters, Event)

    def old_events(self, format: int) -> Mapping[str, type[OldEvent[State]]]:
        return defined_in([self.old_formats[format]] if format in self.old_formats else [], OldEvent)

    def __post_init__(self) -> None:
        # Collecting them checks them, so a missing handler stops the game from loading.
        if "start" not in self.moves or not self.events:
            raise TypeError("A game's chapters must define a Start move, and at least one event.")


@dataclass(frozen=True, kw_only=True)
class Bots(Generic[State, View, Content]):
    # The first fills vacancies, and makes the suggestions that people are offered.
    styles: tuple[str, ...]
    # A move for any seat that the game is waiting on.
    suggest: Callable[[View, Content, Picker, str], Move[State, View, Content]]
    tally: Callable[[State, Sequence[Event[State, View, Content]]], Tally]
    # Styles that are only for comparing in the lab, and take no seat at a table.
    lab_styles: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[State, View, Content]):
    """What an entry point of the group `gonzo_table.games` names."""

    id: str
    title: str
    blurb: str
    # The package that holds its `templates` and `static` folders.
    package: str
    rulebook: Rulebook
    most_players: int
    has_gm: bool
    # The writing that it draws on. Its code gets this as an argument, and never imports it.
    content: Content
    rules: Rules[State, View, Content]
    bots: Bots[State, View, Content]
    pages: Pages[View, Content]

    # A game may leave out any of the rest.
    terminal: Terminal[View, Content] = field(default_factory=Terminal)
    orders: Orders[View, Content] = field(default_factory=Orders)
    character_files: CharacterFiles[View, Content] | None = None
    packs: Packs[State, Content] | None = None
    odds: Odds[Content] | None = None
    paper: Paper[View, Content] | None = None
    show: Show[State, View, Content] | None = None
    summary: Callable[[View, Sequence[Line]], Summary] | None = None
    # What the pages and `gonzo play` configure a new table with. A program gets only the settings that it names.
    settings_for_people: Mapping[str, Any] = field(default_factory=dict)
    # Games are listed by this, and then by id.
    position: int = 100

    def using(self, content: Content) -> Self:
        """The same game, for a table that has other content."""
        return replace(self, content=content)

    def with_pack(self, finished: Document) -> Self:
        assert self.packs, "only a game that has packs is given one"
        return self.using(self.packs.added(self.packs.removed(self.content, finished["pack"]), finished))

    def without_pack(self, name: str) -> Self:
        assert self.packs, "only a game that has packs is given one"
        return self.using(self.packs.removed(self.content, name))

    def decide(
        self, state: State, party: Party, seat: int, move: Move[State, View, Content]
    ) -> Sequence[Event[State, View, Content]]:
        now = Situation(state, party, seat, self.content)
        move.require_seat(now)
        return move.decide(now)

    def follow_up(self, state: State, party: Party) -> Sequence[Event[State, View, Content]]:
        return self.rules.follow_up(state, party, self.content)

    def apply(self, state: State, event: Event[State, View, Content]) -> State:
        return event.apply(state)

    def resolve(
        self, state: State, party: Party, events: Sequence[Event[State, View, Content]]
    ) -> tuple[State, list[Event[State, View, Content]]]:
        """Apply the events and all that follows from them, until the game needs a move."""
        happened: list[Event[State, View, Content]] = []
        while True:
            for event in events:
                state = self.apply(state, event)
            happened += events
            if not (events := self.follow_up(state, party)):
                return state, happened

    def narrate(self, before: View, event: Event[State, View, Content]) -> Line | None:
        return event.narrate(before, self.content)

    def narrated(self, state: State, party: Party, events: Sequence[Event[State, View, Content]]) -> list[Line]:
        # zip runs out of events first, so the last is never applied.
        befores = zip(events, accumulate(events, self.apply, initial=state), strict=False)
        told = [self.narrate(self.rules.view(before, party, None), event) for event, before in befores]
        return [line for line in told if line]

    def offers(self, view: View) -> Sequence[Offer]:
        return [*self.rules.offers(view, self.content), *self.rules.tools(view)]

    def suggest(self, view: View, picker: Picker, style: str = "") -> Move[State, View, Content]:
        return self.bots.suggest(view, self.content, picker, style or self.bots.styles[0])

    def ideas(self, view: View, draft: Mapping[str, Any], picker: Picker) -> Mapping[str, Any]:
        kind = self.rules.moves.get(str(draft.get("type")))
        return kind.ideas(view, self.content, draft, picker) if kind else {}


AnyGame = Game[Any, Any, Any]
