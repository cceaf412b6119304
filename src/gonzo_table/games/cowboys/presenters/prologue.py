"""Before an adventure: the ship, the sidekick, and the GM's choice of trouble."""

from collections.abc import Sequence
from typing import Self

from gonzo_table.kit import Blank, Choice, Offer, Parts, Presenter, Value, replace

from ..equipment import FEATURES
from ..records import Feature
from ..rules.adventures import PREMISE, SHAPES, BeginAdventure, stories
from ..rules.ship import NameShip
from ..rules.sidekick import NameSidekick
from .builder import Rewrite
from .lobby import Arrival, roll_call
from .parts import Button, Picks, Viewer, blank

USUAL_FEATURES: tuple[Feature, ...] = ("fast", "armoured")
ABOUT_STORIES = {
    "clymexia": "Ready to run, with notes for you. The best place to start.",
    "generated": "A few scenes that call on their flaws and mutations.",
    "free": "No Countdown. You make it up as you go.",
}


class Tile(Value):
    value: str
    title: str
    about: str
    checked: bool


class ShipFields(Presenter):
    template = "prologue/ship_fields.html"
    form: str
    offer: Offer
    name: str
    legend: str
    features: list[Tile]

    @classmethod
    def of(cls, form: str, offer: Offer, name: str, fitted: Sequence[Feature]) -> Self:
        tiles = [Tile(key, each.name, each.effect, key in fitted) for key, each in FEATURES.items()]
        return cls(form, offer, name, blank(offer, "features").label, tiles)


class NewShip(Presenter):
    template = "prologue/ship.html"
    fields: ShipFields


class NewSidekick(Presenter):
    template = "prologue/sidekick.html"
    offer: Offer
    name: str
    quirk: str
    ability: Picks

    @classmethod
    def of(cls, viewer: Viewer, offer: Offer) -> Self:
        idea = viewer.ideas({"type": offer.type}, "sidekick")
        return cls(offer, idea["name"], idea["quirk"], Picks.abilities("Handy at", idea["ability"]))


class NewAdventure(Presenter):
    template = "prologue/adventure.html"
    form: str
    stories: list[Tile]
    shape: Blank | None
    variation: int
    premise: dict[str, str]
    begin: list[Button]

    @classmethod
    def of(cls, viewer: Viewer, offer: Offer) -> Self:
        number = viewer.view.evening.number
        form, usual = f"adventure-{number}", "clymexia" if number == 1 else "generated"
        idea = viewer.ideas({"type": offer.type}, form)
        label, look = ("Begin", "main") if viewer.my_move else ("Begin without waiting", "")
        titles, shape = stories(viewer.view.evening, viewer.content), offer.blank("shape")
        return cls(
            form=form,
            stories=[Tile(story, title, _about(viewer, story), story == usual) for story, title in titles.items()],
            shape=shape and replace(shape, choices=(Choice("", "Any"), *shape.choices)),
            variation=idea["variation"],
            premise={name: idea[name] for name in PREMISE},
            begin=[
                Button(offer, label, {}, look, when=f"story={'|'.join(each for each in titles if each != 'free')}"),
                # The era in the form is the generated adventure's.
                Button(offer, label, {"era": ""}, look, when="story=free"),
            ],
        )


def _about(viewer: Viewer, story: str) -> str:
    written = viewer.content.second.adventures.get(story)
    if not written or not written.shape or not viewer.view.evening.second_edition:
        return ABOUT_STORIES[story]
    return f"{SHAPES[written.shape]}, against {written.tyrant}.{' The best place to start.' * (story == 'clymexia')}"


class Mustering(Presenter):
    template = "prologue/mustering.html"
    roll_call: list[Arrival]
    ship: str
    rewrite: Rewrite | None
    refit: ShipFields | None

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        ship, offer = viewer.view.evening.ship, viewer.offer(NameShip)
        refit = (
            ShipFields.of("refit", offer, ship.name, ship.features) if ship and offer and viewer.view.cowboy else None
        )
        return cls(roll_call(viewer), ship.name if ship else "", Rewrite.of(viewer), refit)


def prologue(viewer: Viewer) -> Parts:
    question = _question(viewer)
    # A cowboy's question has the phone to itself.
    return question if isinstance(question, NewShip | NewSidekick) else [question, Mustering.of(viewer)]


def _question(viewer: Viewer) -> Parts:
    evening, asked = viewer.view.evening, viewer.my_move and viewer.view.cowboy
    if asked and not evening.ship and (offer := viewer.offer(NameShip)):
        name = viewer.ideas({"type": offer.type}, "ship")["name"]
        return NewShip(ShipFields.of("ship", offer, name, USUAL_FEATURES))
    if asked and not evening.sidekick and (offer := viewer.offer(NameSidekick)):
        return NewSidekick.of(viewer, offer)
    return NewAdventure.of(viewer, offer) if (offer := viewer.offer(BeginAdventure)) else None
