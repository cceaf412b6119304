"""What a game gives the stage and the comic. Both are made of pictures, and of what anybody may see."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal

from gonzo_table.kit.chapters import Content, State, View
from gonzo_table.kit.offers import Choice
from gonzo_table.kit.presenters import Parts
from gonzo_table.kit.story import Line
from gonzo_table.kit.values import Tagged, Value, replace

Pose = Literal["", "strikes", "struck", "wins", "down", "looms", "towers"]
Side = Literal["left", "middle", "right"]
# A `scene` is what stays on the stage. A `surprise` fills the screen, and the last three close an evening.
ShotKind = Literal["scene", "said", "clash", "verdict", "title", "entrance", "surprise", "finale", "epilogue", "award"]
Mood = Literal["calm", "fight", "doom", "won", "lost"]
# The awards that people vote for.
Ballot = Literal["star", "laugh"]

# Characters.
LONGEST_QUOTE = 150
# The worth of a panel that no comic can do without.
ESSENTIAL = 1000


class Card(Value):
    """A trait, a way on or the like."""

    name: str
    note: str = ""
    look: Literal["", "picked", "out"] = ""


class Actor(Value):
    name: str
    face: Parts
    pose: Pose = ""
    # The rest is only for the stage.
    score: str = ""
    # What is left, and out of how much.
    health: tuple[int, int] | None = None
    cards: tuple[Card, ...] = ()


class Picture(Value):
    # Files in the game's `static` folder, from the back to the front.
    backdrop: tuple[str, ...]
    left: tuple[Actor, ...] = ()
    right: tuple[Actor, ...] = ()


class Shot(Value):
    """One picture on the stage, with its words."""

    kind: ShotKind
    picture: Picture
    # Our words and the players' names by turns, so that every second part can be set off.
    headline: tuple[str, ...] = ()
    label: str = ""
    told: str = ""
    words: str = ""
    # These three stand between the sides.
    stamp: str = ""
    cards: tuple[Card, ...] = ()
    centre: Parts = None
    # In the game's `score.js`. By default it is the one that is named as the kind is.
    sting: str = ""
    # The evening cannot be followed without it, or somebody wrote it. So it is the last to be skipped.
    vital: bool = False


def quoted(shot: Shot, words: str, teller: str) -> Shot:
    """A person's own words are the biggest thing on the screen, unless they are a speech."""
    if len(words) > LONGEST_QUOTE:
        return replace(shot, words=words, label=teller, vital=True)
    if shot.told.endswith(":"):
        # It leads up to them, so it goes above.
        return replace(shot, headline=("", words), label=shot.told, told="", vital=True)
    return replace(shot, headline=("", words), label=teller, vital=True)


class Gauge(Value):
    """The doom that hangs over an evening."""

    label: str
    reading: str
    filled: int
    length: int
    urgent: bool = False


class Setting(Value):
    """What the stage shows whenever it has no news."""

    shot: Shot
    mood: Mood = "calm"
    where: str = ""
    gauge: Gauge | None = None
    # Any that the game itself counts just now.
    applause: int = 0


class Musing(Value):
    """A move that somebody has picked and is still telling."""

    seat: int
    type: str
    picks: dict[str, Choice]


class Happening(Value, Generic[View, Content]):
    """An event, between the public views before and after it. What somebody adds to the story has no `event`."""

    event: Any
    before: View
    after: View
    content: Content
    # None if it has none, or is veiled.
    line: Line | None
    seat: int | None
    # The name of the person who moved. A bot has none.
    teller: str = ""
    claps: int = 0
    veiled: bool = False


class Speech(Value):
    words: str
    # Where its balloon points. With no side it is a caption, which somebody wrote for the panel.
    side: Side | None = "left"
    by: str = ""
    # It tells of the speaker, and so is in a box.
    narrated: bool = False


class Panel(Value):
    picture: Picture
    # The narrator has a box at the top, and `then` one at the bottom.
    told: str = ""
    speeches: tuple[Speech, ...] = ()
    then: str = ""
    stamp: str = ""
    # A comic takes those that are worth most.
    worth: int = ESSENTIAL
    # Where it happens, which is said only if the panel before was somewhere else.
    where: str = ""
    # It is its scene's best moment, which is the one that gets a caption.
    main: bool = False


class Plot(Value):
    """All of a comic but its scenes."""

    title: str
    cover: Picture
    opening: list[Panel]
    closing: list[Panel]


class Honour(Value):
    """An award that a seat has some claim to."""

    seat: int
    title: str
    reason: str


@dataclass(frozen=True, kw_only=True)
class Show(Generic[State, View, Content]):
    # A game keeps the characters of players who have left. This takes out any who had no part in the evening, and all
    # the rest are given views that have been through it.
    present: Callable[[View], View]
    # The characters, by seat.
    cast: Callable[[View], Mapping[int, Actor]]
    setting: Callable[[View, Content, Musing | None], Setting]
    # The moves that the stage may show before they are made. None may have a choice that is sealed.
    mused: Sequence[type[Tagged]] = ()
    # The news of one move.
    shots: Callable[[Sequence[Happening[View, Content]]], Iterable[Shot]]
    # A line with no bookkeeping in it, if anything is left. Its kind is `blow` if a story can do with only a few such.
    retell: Callable[[Happening[View, Content]], Line | None]
    # If a scene ends where this event comes, the seats that were in its spotlight.
    cut: Callable[[State, Any], Sequence[int] | None]
    # Given an evening so far.
    plot: Callable[[Sequence[Happening[View, Content]]], Plot]
    # Given one scene, and all that came after it.
    panels: Callable[[Sequence[Happening[View, Content]], Sequence[Happening[View, Content]]], Iterable[Panel]]
    # Given an evening's events. The strongest claims come first, and there are enough for every seat to have its own.
    honours: Callable[[Sequence[Any], View, Content], Iterable[Honour]]
    ballots: Mapping[Ballot, str]


AnyShow = Show[Any, Any, Any]
