"""Naming the Antagonist, and placing its tokens."""

from typing import Self

from gonzo_table.kit import Offer, Parts, Presenter, Value

from ..records import ElementKind
from ..rules.antagonist import NameAntagonist, PlaceTokens
from ..state import Hero
from .base import Viewer, ideas
from .heroes import Rewrite
from .sheets import ELEMENT_TITLES, ElementCard


class ElementFields(Value):
    kind: ElementKind
    title: str
    name: str
    notes: str


class AntagonistForm(Presenter):
    template = "phases/antagonist_form.html"
    form: str
    offer: Offer
    leading: bool
    name: str
    want: str
    elements: list[ElementFields]

    @classmethod
    def of(cls, viewer: Viewer, form: str) -> Self | None:
        if not (offer := viewer.offer(NameAntagonist)):
            return None
        idea = ideas(viewer, NameAntagonist, form)
        elements = [
            ElementFields(kind, title, idea[kind]["name"], idea[kind]["notes"])
            for kind, title in ELEMENT_TITLES.items()
        ]
        return cls(form, offer, viewer.my_move, idea["name"], idea["want"], elements)


class Naming(Presenter):
    template = "phases/naming.html"
    form: str
    heroes: list[Hero]
    fields: AntagonistForm | None


class Entrance(Presenter):
    template = "phases/entrance.html"
    name: str
    want: str


class TokenPlacing(Presenter):
    template = "phases/token_placing.html"
    form: str
    place: Offer
    elements: list[ElementCard]

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        evening, place = viewer.view.evening, viewer.offer(PlaceTokens)
        return cls(f"place-{evening.number}", place, ElementCard.all(evening)) if place else None


class SecondThoughts(Presenter):
    template = "phases/second_thoughts.html"
    rewrite: Rewrite


def panels(viewer: Viewer) -> Parts:
    evening, form = viewer.view.evening, f"antagonist-{viewer.view.evening.number}"
    found: list[Parts] = []
    if not evening.antagonist:
        found.append(Naming(form, viewer.view.heroes, AntagonistForm.of(viewer, form)))
    elif not viewer.offer(PlaceTokens):
        found.append(Entrance(evening.antagonist.name, evening.antagonist.want))
    if rewrite := Rewrite.of(viewer):
        found.append(SecondThoughts(rewrite))
    return found
