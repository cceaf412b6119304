"""Before an adventure: the ship, the sidekick, and the GM's choice of trouble."""

from collections.abc import Sequence
from typing import Self

from msgspec import to_builtins

from gonzo_table.kit import Blank, Choice, Offer, Parts, Presenter, Value, replace
from gonzo_table.kit.presenters import PacksButton, TrailButton

from .. import names, virtues
from ..equipment import FEATURES
from ..records import Feature
from ..rules import cowboys
from ..rules.adventures import PREMISE, SHAPES, BeginAdventure, due, stories
from ..rules.second import growing, trail
from ..rules.ship import NameShip, has_room
from ..rules.sidekick import NameSidekick
from ..state import Ship
from .builder import Rewrite
from .lobby import Arrival, roll_call
from .parts import Button, Picks, Viewer, blank
from .trail import ThreadChoice, involved

USUAL_FEATURES: tuple[Feature, ...] = ("fast", "armoured")
PURCHASES_ON_SHOW = 6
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


class Growing(Presenter):
    """C42: the likeliest ways to spend an evening's points, or what an arc's end can add to the ship."""

    template = "prologue/growing.html"
    form: str
    question: str
    note: str
    options: list[Button]
    keep: Offer | None

    @classmethod
    def of_the_ship(cls, ship: Ship, offer: Offer) -> Self:
        options = [
            Button(offer, each.name, {"name": ship.name, "features": [*ship.features, key]}, "option", note=each.effect)
            for key, each in FEATURES.items()
            if key not in ship.features
        ]
        return cls(f"yard-{len(ship.features)}", "The ship has earned a feature. Which?", ship.name, options, None)

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        evening, cowboy = viewer.view.evening, viewer.view.cowboy
        keep, write = viewer.offer(growing.KeepPoints), viewer.offer(cowboys.WriteCowboy)
        if not (cowboy and keep and write):
            return None
        effects = {each.name: each.effect for each in virtues.VIRTUES.values()}
        found = list(growing.purchases(evening, cowboy).items())
        ranks, mutations = (
            [each for each in found if each[0] not in effects],
            [each for each in found if each[0] in effects],
        )
        half = PURCHASES_ON_SHOW // 2
        purchases = [
            Button(
                replace(write, blanks=()), gain, to_builtins(move), "option", note=effects.get(gain, "One rank higher")
            )
            for gain, move in [*ranks[:half], *mutations, *ranks[half:]][:PURCHASES_ON_SHOW]
        ]
        points = names.counted(cowboys.appraise(evening, cowboy.sheet).points_left, "point")
        note = f"You have {points} to spend. The whole list is under “Spend points”."
        return cls(f"growing-{evening.number}", "What has the trail taught you?", note, purchases, keep)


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
        evening = viewer.view.evening
        wanted = due(evening, viewer.content)
        usual = wanted or ("clymexia" if evening.number == 1 else "generated")
        # A new thread or pack brings new answers, which a draft must not hide.
        form = f"adventure-{evening.number}" + (f"-{wanted}-{evening.trail.lead}" if wanted else "")
        idea = viewer.ideas({"type": offer.type}, form)
        label, look = ("Begin", "main") if viewer.my_move else ("Begin without waiting", "")
        titles, shape = stories(viewer.view.evening, viewer.content), offer.blank("shape")
        titles = {usual: titles[usual]} | titles if wanted else titles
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
    written, loose = viewer.content.written.get(story), viewer.view.evening.trail
    if story == "generated" and (loose.followed or loose.arc_ends):
        thread = [trail.heading(loose.followed), *involved(viewer, loose.followed)] if loose.followed else []
        told = f"It follows the thread: {' · '.join(dict.fromkeys(thread))}" * bool(thread)
        return f"{'The reckoning that ends this arc. ' * loose.arc_ends}{told}"
    if not written or not written.shape or not viewer.view.evening.second_edition:
        return ABOUT_STORIES[story]
    own = story in viewer.content.own_adventures
    remark = " From your pack." if own else " The best place to start." * (story == "clymexia" and not loose.evenings)
    remark = " You have played it." if any(each.title == written.title for each in loose.evenings) else remark
    return f"{SHAPES[written.shape]}, against {written.tyrant}.{remark}"


class Mustering(Presenter):
    template = "prologue/mustering.html"
    roll_call: list[Arrival]
    ship: str
    rewrite: Rewrite | None
    refit: ShipFields | None
    more: Parts

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        ship, offer = viewer.view.evening.ship, viewer.offer(NameShip)
        refit = (
            ShipFields.of("refit", offer, ship.name, ship.features) if ship and offer and viewer.view.cowboy else None
        )
        more = [TrailButton() if viewer.view.evening.trail.evenings else None, PacksButton.of(viewer)]
        return cls(roll_call(viewer), ship.name if ship else "", Rewrite.of(viewer), refit, more)


def prologue(viewer: Viewer) -> Parts:
    question = _question(viewer)
    # A cowboy's question has the phone to itself.
    alone = viewer.view.cowboy and isinstance(question, Growing | NewShip | NewSidekick | ThreadChoice)
    return question if alone else [question, Mustering.of(viewer)]


def _question(viewer: Viewer) -> Parts:
    evening, asked = viewer.view.evening, viewer.my_move and viewer.view.cowboy
    if growth := Growing.of(viewer):
        return growth
    if asked and evening.ship and has_room(evening) and (offer := viewer.offer(NameShip)):
        return Growing.of_the_ship(evening.ship, offer)
    if asked and not evening.ship and (offer := viewer.offer(NameShip)):
        name = viewer.ideas({"type": offer.type}, "ship")["name"]
        return NewShip(ShipFields.of("ship", offer, name, USUAL_FEATURES))
    if asked and not evening.sidekick and (offer := viewer.offer(NameSidekick)):
        return NewSidekick.of(viewer, offer)
    thread, offer = ThreadChoice.of(viewer), viewer.offer(BeginAdventure)
    return [thread, NewAdventure.of(viewer, offer)] if offer else thread
