"""Sheets to print. Each is left blank, for a pencil, until there is something to put on it."""

from typing import Self

from gonzo_table.kit import Presenter, Value
from gonzo_table.kit.presenters import Printout

from ..records import Element, Trait
from ..rules import heroes, scheme
from ..state import Evening, Hero
from .base import Viewer
from .portraits import Portrait
from .sheets import ELEMENT_TITLES, HarmTrack, SchemeTrack


class HeroPage(Presenter):
    template = "paper/hero.html"
    portrait: Portrait | None = None
    name: str = ""
    player: str = ""
    want: str = ""
    traits: tuple[Trait, ...] = (Trait("", 0),) * heroes.TRAIT_COUNT
    free: int = 0
    harm: list[tuple[str, bool]] = []
    rings_per_trait: int = heroes.TOKENS_PER_TRAIT

    @classmethod
    def of(cls, viewer: Viewer, hero: Hero | None) -> Self:
        harm = [(box.name, box.state == "marked") for box in HarmTrack.of(hero.harm if hero else 0).boxes]
        if not hero:
            return cls(harm=harm)
        player = viewer.seats[hero.seat].name
        return cls(Portrait.of_hero(hero), hero.name, player, hero.want, hero.traits, hero.free, harm)


class ElementColumn(Value):
    title: str
    element: Element
    tokens: int


class LimitStep(Value):
    boxes: int
    label: str


class AntagonistPage(Presenter):
    template = "paper/antagonist.html"
    portrait: Portrait | None
    name: str
    want: str
    columns: list[ElementColumn]
    rings: int
    # Until the Scheme has a limit, the sheet shows what it would be for each size of table.
    scheme: SchemeTrack | None
    limits: list[LimitStep]

    @classmethod
    def of(cls, evening: Evening) -> Self:
        villain = evening.antagonist
        tables = ["1 hero", *(f"{count} heroes" for count in range(2, heroes.MOST_HEROES + 1))]
        return cls(
            portrait=Portrait.of_antagonist(villain) if villain else None,
            name=villain.name if villain else "",
            want=villain.want if villain else "",
            columns=[
                ElementColumn(title, villain.element(kind) if villain else Element(""), evening.tokens.get(kind, 0))
                for kind, title in ELEMENT_TITLES.items()
            ],
            rings=heroes.MOST_HEROES,
            scheme=SchemeTrack(evening.scheme, evening.scheme_limit) if evening.scheme_limit else None,
            limits=[
                LimitStep(scheme.BASE_LIMIT, "It is full with"),
                *(LimitStep(scheme.LIMIT_PER_HERO, table) for table in tables),
            ],
        )


class ReferencePage(Presenter):
    template = "paper/reference.html"


def my_hero(viewer: Viewer) -> Printout:
    return Printout("Hero sheet", HeroPage.of(viewer, viewer.view.hero))


def every_hero(viewer: Viewer) -> Printout:
    pages = [HeroPage.of(viewer, hero) for hero in viewer.view.heroes]
    return Printout("Hero sheets", pages or HeroPage.of(viewer, None))


def antagonist(viewer: Viewer) -> Printout:
    return Printout("The Antagonist", AntagonistPage.of(viewer.view.evening))


def reference(viewer: Viewer) -> Printout:
    return Printout("Reference", ReferencePage())
