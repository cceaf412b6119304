"""An adventure as the GM holds it: a few scenes, each a few steps long. Events store these records."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta

from gonzo_table.kit import Name, Tagged, Value

from .sheet import Ability

Difficulty = Annotated[int, Meta(ge=0, le=3)]
Precision = Annotated[int, Meta(ge=0, le=2)]
Tags = Annotated[tuple[Name, ...], Meta(max_length=20)]
# In an `ambush` the enemies lie in wait, and in a `raid` the posse does.
Opening = Literal["draw", "duel", "ambush", "raid"]
Shape = Literal["raid", "heist", "siege", "drive", "mystery", "loop"]
# An obstacle that has to be beaten, in a finale with no fight (C37).
Trial = Literal["lock", "race", "loop"]
# What doing somebody's favour costs, and what their secret is worth (C36).
Price = Literal["nothing", "health", "tick"]
Gain = Literal["prop", "short_cut", "weakness"]
GimmickKind = Literal[
    "shielded", "mends", "armoured", "only", "reinforced", "clock_thief", "second_life",
    "learns", "shroud", "unbowed", "prickly", "drains", "wrecker",
]  # fmt: skip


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
    trial: Trial | None = None
    # What a trial's second round looks like, and its third, and so on.
    again: tuple[str, ...] = ()


class FightStep(Tagged, tag="fight"):
    text: str
    foes: tuple[str, ...]
    opening: Opening = "draw"
    siege: bool = False


class JumpStep(Tagged, tag="jump"):
    text: str
    era: str
    precision: Precision = 0
    # The posse may pick this one instead (C38).
    or_era: str = ""


class Road(Value):
    """One way on from a fork. Its `text` tells of taking it, and the posse knows all the rest beforehand."""

    label: str
    text: str
    ticks: int = 0
    # For each cowboy. It never takes their last.
    health: int = 0
    prop: str = ""
    steps: tuple[ObstacleStep | FightStep, ...] = ()


class ForkStep(Tagged, tag="fork"):
    text: str
    roads: tuple[Road, ...]


class Suspect(Value):
    name: str
    about: str
    alibi: str
    unmasked: str


class AccusationStep(Tagged, tag="accusation"):
    text: str
    suspects: tuple[Suspect, ...]
    # By name.
    culprit: str = ""

    @property
    def guilty(self) -> Suspect:
        return next((each for each in self.suspects if each.name == self.culprit), self.suspects[0])


Step = ObstacleStep | FightStep | JumpStep | ForkStep | AccusationStep


class Person(Value):
    name: str = ""
    about: str = ""
    look: str = ""
    says: str = ""
    wants: str = ""
    price: Price = "nothing"
    # How doing what they want goes.
    thanks: str = ""
    secret: str = ""
    gain: Gain = "short_cut"
    # What the posse takes along, for a prop or a weakness.
    prop: str = ""
    # In a mystery, the suspect whose alibi they know.
    clears: str = ""
    # The seat whose cowboy's tie they are (C41).
    tie: int | None = None


class PlannedScene(Value):
    title: str
    place: str = ""
    # If it is empty, the scene is in whichever era the posse has come to.
    era: str = ""
    text: str = ""
    notes: str = ""
    tags: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()
    # The place begins with a name, which keeps its capital in the middle of a sentence.
    named_place: bool = False
    backdrop: str = ""
    props: tuple[str, ...] = ()
    people: tuple[Person, ...] = ()
    # Something that a Loop could leave waiting here.
    loop: str = ""
    # It is struck out if the posse jumps to the other era.
    optional: bool = False
    # It tells what the last evening left, and the Countdown stands still for it (C42).
    recap: bool = False


def on_one_route(scenes: Sequence[PlannedScene]) -> int:
    """How many of them will be played, where the posse has yet to pick an era."""
    eras = [scene.era for scene in scenes if scene.optional]
    return sum(not scene.optional or scene.era == eras[0] for scene in scenes)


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
    # These are the second edition's.
    shape: Shape | None = None
    # The tyrant's id in the bestiary.
    villain: str = ""
    # The new gimmick of a tyrant who has been met before (C42).
    comeback: GimmickKind | None = None
    # On the Countdown, unless that is the ruleset's number.
    ticks: int = 0

    @property
    def early_scene(self) -> int:
        """The first after the opening that no jump can strike out, if there is one."""
        return next((index for index, scene in enumerate(self.scenes) if index and not scene.optional), 0)

    @property
    def suspects(self) -> list[Suspect]:
        steps = (step for scene in self.scenes for step in scene.steps if isinstance(step, AccusationStep))
        return [each for step in steps for each in step.suspects]
