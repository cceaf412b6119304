"""The picture on every screen of play: the place under its era's sky, and whoever stands in it."""

from collections.abc import Sequence
from typing import Self

from gonzo_table.kit import Parts, Presenter, replace
from gonzo_table.kit.wording import capital

from .. import names
from ..records import Local
from ..rules.second import people
from ..scene import Fight, Foe
from . import backdrops
from .parts import Viewer

# With more than these on the stage, there is room only for their names.
MOST_FIGURES = 4


class Figure(Presenter):
    """Whatever its `look` does not settle is drawn from the `name`."""

    template = "figure.html"
    name: str
    look: str
    kind: str
    weapon: str = ""


class Band(Presenter):
    """A foe, or all the toughs of one breed, who stand as one."""

    template = "play/band.html"
    # Of the one to go for first.
    id: int
    name: str
    count: int
    figure: Figure
    health: int
    full_health: int
    flag: str
    pickable: bool = False
    picked: bool = False

    @classmethod
    def of(cls, band: list[Foe]) -> Self:
        standing = [foe for foe in band if foe.health]
        first = min(standing, key=lambda foe: foe.health)
        name = first.name if not first.breed else first.breed.plural if standing[1:] else first.breed.name
        figure = Figure(first.breed.name if first.breed else first.name, first.look, first.kind, first.weapon)
        health, full = sum(foe.health for foe in band), sum(foe.full_health for foe in band)
        flag = "Stalled" if all(foe.misses_next for foe in standing) else ""
        return cls(first.id, capital(name), len(standing), figure, health, max(full, health), flag)


def bands(viewer: Viewer) -> list[Band]:
    fight = viewer.view.evening.scene.fight
    return bands_in(fight) if fight else []


def bands_in(fight: Fight) -> list[Band]:
    grouped = {(band := names.band_of(foe, fight.foes))[0].id: band for foe in fight.standing}
    return [Band.of(band) for band in grouped.values()]


class Bystander(Presenter):
    template = "play/bystander.html"
    name: str
    figure: Figure
    has_a_secret: bool
    # The step in which to talk to them, if this seat can.
    step: str

    @classmethod
    def of(cls, person: Local, has_a_secret: bool, step: str = "") -> Self:
        return cls(person.name, Figure(person.name, person.look, "local"), has_a_secret, step)


def tyrant(viewer: Viewer) -> list[Bystander]:
    """They stand over their finale, whether or not it comes to a fight, and over the news that they are back."""
    evening, villain = viewer.view.evening, viewer.content.villain(viewer.view.evening.villain)
    looms = evening.scene.finale or (evening.scene.recap and evening.comeback)
    if not (looms and villain and evening.premise):
        return []
    name = evening.premise.tyrant
    return [Bystander(capital(name), Figure(name, villain.look or "", "villain", villain.weapon), False, "")]


def onlookers(viewer: Viewer) -> list[Bystander]:
    """Whoever is there, with nothing to tap."""
    return [replace(each, step="", has_a_secret=False) for each in bystanders(viewer) or tyrant(viewer)]


def person_step(viewer: Viewer, index: int) -> str:
    return f"person-{viewer.view.evening.scenes_played}-{index}"


def bystanders(viewer: Viewer) -> list[Bystander]:
    evening, cowboy = viewer.view.evening, viewer.view.cowboy
    talks = bool(cowboy and cowboy.in_the_scene)
    return [
        Bystander.of(person, index in people.untold(evening), person_step(viewer, index) if talks else "")
        for index, person in enumerate(evening.scene.people)
    ]


class Scenery(Presenter):
    template = "play/scenery.html"
    layers: tuple[str, ...]
    rule: str
    cast: Parts
    crowded: bool

    @classmethod
    def of(cls, viewer: Viewer, rule: str, cast: Sequence[Presenter] = ()) -> Self:
        layers = backdrops.of(viewer.view.evening, viewer.content)
        return cls(layers, rule, list(cast), len(cast) > MOST_FIGURES)

    @classmethod
    def somewhen(cls, viewer: Viewer, era: str, backdrop: str, rule: str) -> Self:
        return cls(backdrops.somewhen(viewer.content, era, backdrop), rule, cast=[], crowded=False)
