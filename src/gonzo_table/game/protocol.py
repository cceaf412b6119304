"""The contract between a game and the table that runs it."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any, Literal, Protocol, TypeVar

from gonzo_table.game.files import Report
from gonzo_table.game.keepsake import Keepsake
from gonzo_table.game.muse import Muse
from gonzo_table.game.offers import Offer
from gonzo_table.game.rulebook import Rulebook
from gonzo_table.game.seats import Party, Role
from gonzo_table.game.values import Tagged, Value

State = TypeVar("State")
Move = TypeVar("Move")
Event = TypeVar("Event")
View = TypeVar("View")

Stage = Literal["lobby", "playing", "over"]


class Start(Tagged):
    """The host's move in every game. The table fills the game's vacancies with bots first."""


class Line(Value):
    """A sentence of the story, and the words that a player added to it."""

    text: str
    words: str = ""
    # `chapter` opens a scene, `ending` and `epilogue` close an evening, and `aside` is bookkeeping.
    # Any other but `beat` is a big moment that a game names.
    kind: str = "beat"
    rule: str = ""


class Tally(Value):
    """A finished evening in figures: what ended it, and how often things happened."""

    won: bool
    ending: str
    counts: dict[str, int]


class Game(Protocol[State, Move, Event, View]):
    """Pure functions over immutable values: no clock, no I/O, and no luck but a Muse that is passed in."""

    id: str
    title: str
    blurb: str
    rulebook: Rulebook
    most_players: int
    has_gm: bool
    # The first is the style that fills vacancies and makes suggestions.
    bot_styles: tuple[str, ...]
    # Unions of Tagged types. A move tagged `configure` takes a new table's settings.
    moves: Any
    events: Any

    def initial(self) -> State: ...

    def decide(self, state: State, party: Party, seat: int, move: Move, /) -> Sequence[Event]:
        """What a move brings about. Every rule is enforced here, by raising Refusal."""

    def ensue(self, state: State, party: Party, /) -> Sequence[Event]:
        """What happens next with nobody's say: two passes end an exchange, an away seat is skipped."""

    def evolve(self, state: State, event: Event, /) -> State:
        """Bookkeeping. It never refuses, so a corrected rule leaves old games as they were."""

    def view(self, state: State, party: Party, seat: int | None, /) -> View:
        """Built by adding what this seat may see. No seat sees what anyone may."""

    def offers(self, view: View, /) -> Sequence[Offer]: ...

    def headline(self, view: View, /) -> str:
        """Whose move it is, and what they are deciding."""

    def narrate(self, before: View, event: Event, /) -> Line | None: ...

    def waiting(self, state: State, party: Party, /) -> Sequence[int]:
        """The seats that owe a move. `suggest` has one for each of them."""

    def suggest(self, view: View, muse: Muse, style: str, /) -> Move: ...

    def inspire(self, view: View, draft: Mapping[str, Any], muse: Muse, /) -> Mapping[str, Any]:
        """Ideas for the blanks of a half-filled move, by the blanks' names."""

    def preview(self, view: View, move: Move, muse: Muse, /) -> Mapping[str, Any]:
        """What a move would come to, for a form that shows it as it is filled in."""

    def read_sheet(self, document: Mapping[str, Any], /) -> Report:
        """Check a character file, reporting all its faults at once."""

    def write_sheet(self, view: View, /) -> Mapping[str, Any] | None:
        """This seat's character, as the document that `read_sheet` takes. It has a `name`."""

    def keepsake(self, view: View, story: Sequence[Line], /) -> Keepsake: ...

    def charts(self, asked: Mapping[str, str], character: Any, /) -> Mapping[str, Any]:
        """The figures for the odds page, given its form and the move of any character file that came with it."""

    def tally(self, state: State, events: Sequence[Event], /) -> Tally: ...

    def vacancies(self, state: State, party: Party, /) -> Sequence[Role]:
        """The chairs that bots take at the start."""

    def stage(self, state: State, /) -> Stage: ...

    def settled(self, state: State, /) -> bool:
        """No sealed choice is live."""


AnyGame = Game[Any, Any, Any, Any]


def unfold(
    game: Game[State, Any, Event, Any], state: State, party: Party, events: Sequence[Event]
) -> tuple[State, list[Event]]:
    """Apply the events and all that ensues from them, until the game needs a move."""
    happened: list[Event] = []
    while True:
        for event in events:
            state = game.evolve(state, event)
        happened += events
        if not (events := game.ensue(state, party)):
            return state, happened


def narrated(game: Game[State, Any, Event, Any], state: State, party: Party, events: Sequence[Event]) -> list[Line]:
    """Each event is told from the public view, so a story holds no secret."""
    # zip runs out of events first, so the last is never applied.
    states = accumulate(events, game.evolve, initial=state)
    told = [game.narrate(game.view(before, party, None), event) for event, before in zip(events, states, strict=False)]
    return [line for line in told if line]
