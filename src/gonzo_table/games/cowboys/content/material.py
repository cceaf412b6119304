"""The shapes of what adventures are made from: enemies in either edition, and the second's eras, villains and plots."""

from typing import Literal

from gonzo_table.kit import Value

from ..adventure import Adventure, FightStep, ForkStep, ObstacleStep, Person, PlannedScene, Shape
from ..records import GimmickKind, LawKey
from ..sheet import TieKind, Weapon

# Each has a picture under `static/places`.
Backdrop = Literal[
    "street", "saloon", "ranch", "desert", "canyon", "mine", "jungle", "water", "camp", "station",
    "fort", "vault", "hall", "factory", "graveyard", "market", "ice", "space", "bridge", "train",
]  # fmt: skip
# Each is drawn by `templates/figure.html`.
Look = Literal[
    "outlaw", "lawman", "soldier", "gent", "lady", "elder", "child", "worker", "preacher", "robot", "clockwork",
    "ghost", "skeleton", "lizard", "dinosaur", "snake", "insect", "bird", "bull", "rodent", "fish", "plant", "blob",
    "ship", "device",
]  # fmt: skip


class Beast(Value):
    """An enemy before it is sized to the posse. Only a ship has a rating of its own, and only toughs a plural."""

    id: str
    name: str
    kind: Literal["gang", "toughs", "villain", "ship"]
    weapon: Weapon
    about: str
    virtues: tuple[str, ...] = ()
    rating: int = 0
    plural: str = ""
    look: Look | None = None


class Villain(Beast, kw_only=True):
    gimmick: GimmickKind
    # The ability or the tag that some gimmicks need.
    detail: str = ""
    # The gimmick, as the posse sees it.
    trick: str
    gang: str
    gang_look: Look
    secret: str
    # The prop that the secret gives, which breaks the gimmick.
    weakness: str
    # What anybody who is asked can tell of their dread, and the prop that comes of it.
    fear: str
    fright: str
    motive: str
    entrances: tuple[str, ...]
    defeats: tuple[str, ...]


class Place(Value):
    """A scene that any plot can use, with whichever of its steps the plot asks for."""

    title: str
    place: str
    backdrop: Backdrop
    text: str
    notes: str
    props: tuple[str, ...]
    loop: str
    person: Person
    obstacle: ObstacleStep
    fight: FightStep
    tags: tuple[str, ...] = ()
    named_place: bool = False


class Era(Value):
    """It has a sky under `static/eras`, by its `id`."""

    id: str
    name: str
    law: LawKey
    about: str
    enemies: tuple[Beast, ...]
    places: tuple[Place, ...]
    forks: tuple[ForkStep, ...]


class Beat(Value):
    """What a plot makes of one scene."""

    text: str
    notes: str
    steps: tuple[Literal["fight", "obstacle", "fork", "jump", "ship", "villain"], ...] = ()


class Plot(Value):
    shape: Shape
    titles: tuple[str, ...]
    hook: str
    # Why the posse must jump.
    jump: str
    beats: tuple[Beat, ...]
    finale: PlannedScene


class Material(Value):
    eras: tuple[Era, ...]
    villains: tuple[Villain, ...]
    plots: tuple[Plot, ...]
    # By the name that a GM chooses it by.
    adventures: dict[str, Adventure]
    # Those that only a written adventure has.
    enemies: tuple[Beast, ...]
    # The parts that a cowboy's tie can play. They get their names from the sheet.
    ties: dict[TieKind, tuple[Person, ...]]
