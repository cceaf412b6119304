"""Sheets to print. Each is left blank, for a pencil, until there is something to put on it."""

from typing import Self

from gonzo_table.kit import Presenter, Value
from gonzo_table.kit.presenters import Printout

from ..records import Edition, Element, Trait
from ..rules import heroes, scheme
from ..rules.editions import EDITIONS, Force
from ..rules.second.twists import DECK
from ..state import Evening, Hero
from .base import Viewer
from .portraits import Portrait
from .sheets import ELEMENT_TITLES, HarmTrack, SchemeTrack

# By heading, the rules whose gists fill one page.
REFERENCES: dict[Edition, dict[str, str]] = {
    1: {
        "Set up": "W1 W3 W4",
        "Take a turn": "W36 W37 W38 W39 W8",
        "Fight": "W19 W7 W10 W11 W21 W13 W15 W17 W40 W14 W22",
        "See who won": "W20 W24 W23 W33 W34",
        "Get hurt": "W25 W26 W27 W29 W31",
        "End the evening": "W41 W42 W43",
    },
    2: {
        "Set up": "W1 W3 W4",
        "Take a turn": "W45 W37 W48 W39 W46 W54",
        "Fight": "W19 W7 W11 W21 W13 W15 W51 W17 W40",
        "See who won": "W47 W24 W23 W49 W50 W33 W53",
        "Get hurt": "W25 W26 W27 W29 W31",
        "End the evening": "W41 W42 W52 W43",
    },
}


class HeroPage(Presenter):
    template = "paper/hero.html"
    portrait: Portrait | None = None
    name: str = ""
    player: str = ""
    want: str = ""
    traits: tuple[Trait, ...] = (Trait("", 0),) * heroes.TRAIT_COUNT
    free: int = 0
    harm: list[tuple[str, bool]] = []
    prize: str = ""
    rings_per_trait: int = heroes.TOKENS_PER_TRAIT

    @classmethod
    def of(cls, viewer: Viewer, hero: Hero | None) -> Self:
        harm = [(box.name, box.state == "marked") for box in HarmTrack.of(hero.harm if hero else 0).boxes]
        if not hero:
            return cls(harm=harm)
        player, prize = viewer.seats[hero.seat].name, hero.prize.name if hero.prize else ""
        return cls(Portrait.of_hero(hero), hero.name, player, hero.want, hero.traits, hero.free, harm, prize)


class ElementColumn(Value):
    title: str
    element: Element
    tokens: int
    force: Force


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
    # The cards of a whole deck, to cross off as they are drawn.
    twists: tuple[int, ...]

    @classmethod
    def of(cls, evening: Evening) -> Self:
        villain = evening.antagonist
        edition = _edition(evening)
        tables = ["1 hero", *(f"{count} heroes" for count in range(2, heroes.MOST_HEROES + 1))]
        return cls(
            portrait=Portrait.of_antagonist(villain) if villain else None,
            name=villain.name if villain else "",
            want=villain.want if villain else "",
            columns=[
                ElementColumn(
                    title,
                    villain.element(kind) if villain else Element(""),
                    evening.tokens.get(kind, 0),
                    EDITIONS[edition].forces[kind],
                )
                for kind, title in ELEMENT_TITLES.items()
            ],
            rings=heroes.MOST_HEROES,
            scheme=SchemeTrack.of(evening) if evening.scheme_limit else None,
            limits=[
                LimitStep(scheme.BASE_LIMIT, "It is full with"),
                *(LimitStep(scheme.LIMIT_PER_HERO, table) for table in tables),
            ],
            twists=DECK if edition == 2 else (),
        )


class ReferencePage(Presenter):
    template = "paper/reference.html"
    sections: list[tuple[str, str]]


def _edition(evening: Evening) -> Edition:
    """A blank sheet is for the one that people get."""
    return evening.settings.edition if evening.heroes else 2


def my_hero(viewer: Viewer) -> Printout:
    return Printout("Hero sheet", HeroPage.of(viewer, viewer.view.hero))


def every_hero(viewer: Viewer) -> Printout:
    pages = [HeroPage.of(viewer, hero) for hero in viewer.view.heroes]
    return Printout("Hero sheets", pages or HeroPage.of(viewer, None))


def antagonist(viewer: Viewer) -> Printout:
    return Printout("The Antagonist", AntagonistPage.of(viewer.view.evening))


def reference(viewer: Viewer) -> Printout:
    return Printout("Reference", ReferencePage([*REFERENCES[_edition(viewer.view.evening)].items()]))
