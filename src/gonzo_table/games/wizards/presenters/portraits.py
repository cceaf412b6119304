"""A face for whoever is on a sheet, which the template draws from the words on it."""

from collections.abc import Iterable
from typing import Self

from gonzo_table.kit import Presenter

from ..records import AntagonistSheet
from ..state import DESTROYED, Hero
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


def by_name(view: View, name: str) -> Portrait | None:
    for hero in view.evening.heroes.values():
        if hero.name == name:
            return Portrait.of_hero(hero)
    villain = view.evening.antagonist
    return Portrait.of_antagonist(villain) if villain and villain.name == name else None
