"""An adventure as the GM holds it: five scenes, each a few steps long. Events store these records."""

from typing import Annotated, Literal

from msgspec import Meta

from gonzo_table.kit import Name, Tagged, Value

from .sheet import Ability

Difficulty = Annotated[int, Meta(ge=0, le=3)]
Precision = Annotated[int, Meta(ge=0, le=2)]
Tags = Annotated[tuple[Name, ...], Meta(max_length=20)]
# In an `ambush` the enemies lie in wait, and in a `raid` the posse does.
Opening = Literal["draw", "duel", "ambush", "raid"]


class Approach(Value):
    label: Name
    ability: Ability
    difficulty: Difficulty = 0
    dangerous: bool = False
    tags: Tags = ()


class ObstacleStep(Tagged, tag="obstacle"):
    text: str
    approaches: tuple[Approach, ...]
    through: str = ""


class FightStep(Tagged, tag="fight"):
    text: str
    foes: tuple[str, ...]
    opening: Opening


class JumpStep(Tagged, tag="jump"):
    text: str
    era: str
    precision: Precision


Step = ObstacleStep | FightStep | JumpStep


class PlannedScene(Value):
    title: str
    place: str
    era: str
    text: str
    notes: str
    tags: tuple[str, ...]
    steps: tuple[Step, ...]
    # The place begins with a name, which keeps its capital in the middle of a sentence.
    named_place: bool = False


class Premise(Value):
    """The part of an adventure that the players are told."""

    title: str
    underdog: str
    tyrant: str
    device: str
    era: str


class Adventure(Premise):
    hook: str
    scenes: tuple[PlannedScene, ...]
