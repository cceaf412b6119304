"""The shapes of a finished pack: enemies, eras, plots, adventures and ready-made characters."""

from collections.abc import Sequence
from typing import Literal, Self

from msgspec import convert

from gonzo_table.kit import Name, Value
from gonzo_table.kit.packs.layout import Document

from ..adventure import Adventure, FightStep, ForkStep, GimmickKind, ObstacleStep, Person, PlannedScene, Shape
from ..records import LawKey
from ..sheet import Ranks, SidekickSheet, Tie, TieKind, Weapon

BeatStep = Literal["fight", "obstacle", "fork", "jump", "ship", "villain"]
# Each has a picture under `static/eras`.
Sky = Literal[
    "big_dust", "brass_moons", "comet_drive", "cretaceous", "first_week", "gold_rush", "infant_emperor",
    "last_summer", "long_tuesday", "low_gravity", "radium", "steam", "tin_regency", "wire_wars",
]  # fmt: skip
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
    """An enemy before it is sized to the posse. A `rating` or `health` replaces what C22 would give."""

    id: str
    name: str
    kind: Literal["gang", "toughs", "villain", "ship"]
    weapon: Weapon
    about: str = ""
    virtues: tuple[str, ...] = ()
    rating: int | None = None
    health: int | None = None
    # Of toughs, where it is not one for each cowboy.
    count: int | None = None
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


class Trick(Value):
    """The writing for a gimmick that a villain was not written with."""

    trick: str
    secret: str
    weakness: str
    detail: str = ""
    # How a villain who comes back came by it, after being beaten and otherwise (C42).
    comeback: str = ""
    triumph: str = ""


class Place(Value):
    """A scene that any plot can use, with whichever of its steps the plot asks for."""

    title: str
    props: tuple[str, ...]
    loop: str
    obstacle: ObstacleStep
    fight: FightStep
    place: str = ""
    backdrop: Backdrop | None = None
    text: str = ""
    notes: str = ""
    person: Person | None = None
    tags: tuple[str, ...] = ()
    named_place: bool = False


class Era(Value):
    name: str
    sky: Sky | None = None
    law: LawKey | None = None
    about: str = ""
    enemies: tuple[Beast, ...] = ()
    places: tuple[Place, ...] = ()
    forks: tuple[ForkStep, ...] = ()


class Beat(Value):
    """What a plot makes of one scene."""

    text: str
    notes: str = ""
    steps: tuple[BeatStep, ...] = ()


class Plot(Value):
    shape: Shape
    titles: tuple[str, ...]
    hook: str
    # Why the posse must jump.
    jump: str
    beats: tuple[Beat, ...]
    finale: PlannedScene
    # It is for the last evening of an arc (C42).
    arc: bool = False


class ReadyCowboy(Value):
    name: Name
    looks: str = ""
    personality: str = ""
    abilities: Ranks = Ranks()
    virtues: tuple[str, ...] = ()
    weapon: Weapon = "melee"
    tie: Tie | None = None


class Material(Value):
    name: str
    # By the id that a GM chooses it by.
    adventures: dict[str, Adventure]
    villains: tuple[Villain, ...]
    # All the rest, but for those of an era.
    enemies: tuple[Beast, ...]
    people: tuple[Person, ...]
    eras: tuple[Era, ...]
    plots: tuple[Plot, ...]
    cowboys: tuple[ReadyCowboy, ...]
    sidekicks: tuple[SidekickSheet, ...]
    # The parts that a cowboy's tie can play. They get their names from the sheet.
    ties: dict[TieKind, tuple[Person, ...]]

    @classmethod
    def of(cls, packs: Sequence[Document]) -> Self:
        """Some finished packs, as one."""
        sections = ("adventures", "enemies", "people", "eras", "plots", "cowboys", "sidekicks")
        lists = {name: [each for pack in packs for each in pack.get(name, ())] for name in sections}
        gathered = {
            "name": packs[0]["pack"],
            "adventures": {each["id"]: {key: each[key] for key in each if key != "id"} for each in lists["adventures"]},
            "villains": [each for each in lists["enemies"] if "gimmick" in each],
            "enemies": [each for each in lists["enemies"] if "gimmick" not in each],
            "ties": {kind: parts for pack in packs for kind, parts in pack.get("ties", {}).items()},
        }
        return convert(lists | gathered, cls)

    @property
    def beasts(self) -> tuple[Beast, ...]:
        return (*(beast for era in self.eras for beast in era.enemies), *self.enemies, *self.villains)
