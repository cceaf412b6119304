"""Naming the Antagonist, and placing its tokens."""

from typing import Self

from gonzo_table.kit import Offer, Presenter, Value

from ..records import ELEMENTS, ElementKind
from ..rules.antagonist import NameAntagonist, PlaceTokens
from ..rules.base import Ideas
from ..rules.second import saga
from ..state import Hero
from .base import Viewer, ideas
from .heroes import Rewrite
from .portraits import Portrait
from .questions import ask
from .scenery import Scenery
from .scenes import Target, WatchingScreen
from .sheets import ELEMENT_TITLES

IN_SIGHT = 3


class ElementFields(Value):
    kind: ElementKind
    title: str


class ReadyVillain(Value):
    sheet: Ideas
    portrait: Portrait
    badges: list[str]

    @classmethod
    def of(cls, viewer: Viewer, sheet: Ideas) -> Self:
        evening, name = viewer.view.evening, sheet["name"]
        next_in_line = saga.successor(evening, viewer.content)
        if next_in_line and next_in_line.name == name:
            badges = ["back for more" if next_in_line == evening.forebear else "the heir"]
        else:
            badges = ["yours"] * any(each.name == name for pack in viewer.content.own for each in pack.antagonists)
        return cls(sheet, Portrait(name, sheet["power"]["name"], evil=True), badges)


class NamingScreen(Presenter):
    template = "phases/naming.html"
    form: str
    offer: Offer
    leading: bool
    pages: list[list[ReadyVillain]]
    heroes: list[Hero]
    elements: list[ElementFields]
    rewrite: Rewrite | None
    scenery: Scenery

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        if not (offer := viewer.offer(NameAntagonist)):
            return None
        form, heroes = f"antagonist-{viewer.view.evening.number}", viewer.view.heroes
        sheets = ideas(viewer, NameAntagonist, form)["ready"]
        ready = [ReadyVillain.of(viewer, each) for each in sheets]
        return cls(
            form,
            offer,
            viewer.my_move,
            [ready[start : start + IN_SIGHT] for start in range(0, len(ready), IN_SIGHT)],
            heroes,
            [ElementFields(kind, title) for kind, title in ELEMENT_TITLES.items()],
            Rewrite.of(viewer),
            Scenery("castle", "W3", "", tuple(map(Portrait.of_hero, heroes)), retold=True),
        )


class PlacingScreen(Presenter):
    """The Antagonist's entrance, for whoever has tokens to place on it and for those who watch."""

    template = "phases/placing.html"
    form: str
    name: str
    want: str
    place: Offer | None
    targets: list[Target]
    rewrite: Rewrite | None
    scenery: Scenery

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        evening, place = viewer.view.evening, viewer.offer(PlaceTokens)
        villain, targets = evening.villain, [Target.of(evening, kind) for kind in ELEMENTS]
        scenery = Scenery("castle", "W4", "Enter the Antagonist", (Portrait.of_antagonist(villain),), retold=True)
        form = f"{'place' if place else 'entrance'}-{evening.number}"
        return cls(form, villain.name, villain.want, place, targets, Rewrite.of(viewer), scenery)


def screen(viewer: Viewer) -> Presenter:
    if viewer.view.evening.antagonist:
        return PlacingScreen.of(viewer)
    scenery = Scenery("castle", "W3", faces=tuple(map(Portrait.of_hero, viewer.view.heroes)))
    return NamingScreen.of(viewer) or WatchingScreen("naming", ask("Who is against them?"), "", None, scenery)
