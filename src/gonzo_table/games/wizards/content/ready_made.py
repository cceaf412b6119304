"""Ready-made things: the records that events store, with the writing that lets a bot play them."""

from collections.abc import Mapping
from typing import Literal

from gonzo_table.kit import Value
from gonzo_table.kit.blanks import fill

from ..records import AntagonistSheet, Element, ElementKind, EnemyCard, Genre, HeroSheet, Place, Prize

# Each has a picture in static/backdrops.
Backdrop = Literal[
    "arena", "ballroom", "beach", "castle", "cave", "crypt", "desert", "diner", "factory", "fair", "forest", "garden",
    "gym", "home", "lab", "library", "mountain", "office", "road", "rooftop", "sea", "shop", "space", "stage",
    "station", "street", "swamp", "volcano",
]  # fmt: skip


class Phrases(Value):
    """A trait in action. A bot joins what one trait does to what becomes of the other."""

    # What its owner did, in the past tense and with no subject: in any scene, and in one that is only a talk.
    used: tuple[str, ...] = ()
    gently: tuple[str, ...] = ()
    # A whole clause.
    beaten: tuple[str, ...] = ()


class TwistLine(Value):
    value: int
    text: str


class Pursuit(Value):
    """A Chase that suits a hero's want."""

    aim: str
    kind: Genre
    against: str


class ReadyHero(HeroSheet):
    pursuits: tuple[Pursuit, ...] = ()
    prizes: tuple[Prize, ...] = ()
    # For when they get their want, and for when they do not.
    happy_ending: str = ""
    sad_ending: str = ""

    @property
    def sheet(self) -> HeroSheet:
        return HeroSheet(self.name, self.want, self.traits)


class Named(Value):
    name: str
    want: str = ""


class Heir(Value):
    name: str
    want: str
    power: Element


class ReadyAntagonist(AntagonistSheet):
    twists: tuple[TwistLine, ...] = ()
    final_form: tuple[TwistLine, ...] = ()
    meanwhiles: tuple[str, ...] = ()
    # How it spends its free tokens in the Showdown.
    outbursts: tuple[str, ...] = ()
    heir: Named | None = None

    @property
    def sheet(self) -> AntagonistSheet:
        return AntagonistSheet(self.name, self.want, self.power, self.fortress, self.minions)


class ReadyEnemy(EnemyCard):
    # With none, it suits any.
    kind: Genre | None = None

    def against(self, hero: str) -> EnemyCard:
        return EnemyCard(self.name, self.threat, self.traits, fill(self.aim, {"hero": hero}), self.hurts)


class ReadyPlace(Place):
    answers: tuple[str, ...] = ()
    backdrop: Backdrop = "street"
    suits: tuple[ElementKind | Genre, ...] = ()
    # Words of an aim that call for it.
    cues: tuple[str, ...] = ()
    twists: tuple[TwistLine, ...] = ()

    @property
    def place(self) -> Place:
        return Place(self.name, self.feature, self.question)


class Material(Value):
    antagonists: tuple[ReadyAntagonist, ...] = ()
    places: tuple[ReadyPlace, ...] = ()
    enemies: tuple[ReadyEnemy, ...] = ()
    heroes: tuple[ReadyHero, ...] = ()
    twists: tuple[TwistLine, ...] = ()
    final_form: tuple[TwistLine, ...] = ()
    # By the name of a trait, an element or a place's feature.
    phrases: Mapping[str, Phrases] = {}


class Pack(Material, kw_only=True):
    pack: str
    game: str


class Cues(Value):
    """How a bot makes sense of what a player has typed. material/cues.toml says what each list is for."""

    genres: Mapping[Genre, tuple[str, ...]]
    against: Mapping[Genre, tuple[str, ...]]
    determiners: tuple[str, ...]
    before_a_foe: tuple[str, ...]
    after_a_name: tuple[str, ...]
    after_an_answer: tuple[str, ...]
    relatives: tuple[str, ...]
    lead_ins: tuple[str, ...]
    prepositions: tuple[str, ...]
    not_places: tuple[str, ...]
    pronouns: tuple[str, ...]
    backdrops: Mapping[Backdrop, tuple[str, ...]]
