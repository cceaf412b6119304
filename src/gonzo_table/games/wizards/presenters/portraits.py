"""A face for whoever is on a sheet, which the template draws from the words on it."""

from collections.abc import Iterable
from typing import Literal, Self

from gonzo_table.kit import Presenter

from ..phases import Conflict
from ..records import AntagonistSheet, ElementKind
from ..state import DESTROYED, Evening, Hero
from ..view import View


class Portrait(Presenter):
    template = "portrait.html"
    name: str
    traits: str
    evil: bool = False
    plastered: bool = False
    bruised: bool = False
    destroyed: bool = False

    @classmethod
    def of(cls, name: str, traits: Iterable[str], harm: int = 0) -> Self:
        destroyed = harm >= DESTROYED
        return cls(name, " ".join(traits), plastered=harm > 0, bruised=harm > 1 and not destroyed, destroyed=destroyed)

    @classmethod
    def of_hero(cls, hero: Hero) -> Self:
        return cls.of(hero.name, (trait.name for trait in hero.traits), hero.harm)

    @classmethod
    def of_antagonist(cls, villain: AntagonistSheet) -> Self:
        return cls(villain.name, villain.power.name, evil=True)


class Figure(Presenter):
    """The same, for an opposition or one of the Antagonist's elements."""

    template = "figure.html"
    name: str
    traits: str
    form: ElementKind | Literal[""] = ""

    @classmethod
    def of_element(cls, villain: AntagonistSheet, kind: ElementKind) -> Self:
        return cls(villain.element(kind).name, villain.element(kind).notes, kind)


Face = Portrait | Figure


def face_of(evening: Evening, conflict: Conflict, side: int) -> Face:
    fighter, scene = evening.fighter(conflict, side), conflict.scene
    if isinstance(fighter, Hero):
        return Portrait.of_hero(fighter)
    if scene.kind == "showdown":
        return Portrait.of_antagonist(evening.villain)
    if scene.target and fighter.name == evening.villain.element(scene.target).name:
        return Figure.of_element(evening.villain, scene.target)
    return Figure(fighter.name, " ".join(trait.name for trait in fighter.traits))


def by_name(view: View, name: str) -> Portrait | None:
    for hero in view.evening.heroes.values():
        if hero.name == name:
            return Portrait.of_hero(hero)
    villain = view.evening.antagonist
    return Portrait.of_antagonist(villain) if villain and villain.name == name else None
