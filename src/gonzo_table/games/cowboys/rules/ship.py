"""The posse's Chronoskimmer: C24."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from gonzo_table.kit import Line, Name, Offer, Party, replace, require
from gonzo_table.kit.offers import choices, offer, text
from gonzo_table.kit.seats import listed

from .. import seating
from ..content import Content
from ..equipment import FEATURES
from ..records import Feature
from ..ruleset import Ruleset
from ..sheet import Weapon
from ..state import Evening, Prologue, Ship
from ..view import View
from .base import Asker, Event, Ideas, Move, Now, Wait
from .telling import levels_lost, line
from .voice import Draft

FEATURES_EACH = 2


COUNTS = dict(enumerate(("two", "three", "four", "five", "six"), FEATURES_EACH))


def berths(evening: Evening) -> int:
    """How many features it has room for. C42: each arc adds one."""
    return min(FEATURES_EACH + evening.trail.arcs, len(FEATURES))


def has_room(evening: Evening) -> bool:
    return not evening.ship or len(evening.ship.features) < berths(evening)


class NameShip(Move):
    name: Name
    features: Annotated[tuple[Feature, ...], Meta(max_length=6)]

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        require(isinstance(evening.phase, Prologue), "The ship is fitted out before an adventure.", "C24")
        enough = len(self.features) == len(set(self.features)) == berths(evening)
        require(enough, f"Choose {COUNTS[berths(evening)]} different features.", "C24", field="features")
        return [fitted_out(self.name, self.features, evening.ruleset)]

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        return {"name": draft.picker.fresh(draft.content.cowboys.ship_names)}


class ShipNamed(Event):
    name: str
    features: tuple[Feature, ...]
    hull: int

    def change(self, evening: Evening) -> Evening:
        return evening.with_ship(Ship(self.name, self.features, self.hull, self.hull))

    def narrate(self, before: View, content: Content) -> Line:
        boasts, old = listed(FEATURES[each].boast for each in self.features), before.evening.ship
        if old and set(old.features) < set(self.features):
            gained = listed(FEATURES[each].boast for each in self.features if each not in old.features)
            return line(f"After a long spell in the yard, {self.name} also {gained}.", rule="C42")
        return line(f"They rode a Chronoskimmer, {self.name}, which {boasts}.", rule="C24")


def fitted_out(name: str, features: tuple[Feature, ...], ruleset: Ruleset) -> ShipNamed:
    return ShipNamed(name, features, ruleset.posse.hull + ruleset.posse.armoured * ("armoured" in features))


def rebuilt(evening: Evening, ruleset: Ruleset) -> list[Event]:
    """The same ship, if a new ruleset gives it another hull."""
    if not (ship := evening.ship):
        return []
    named = fitted_out(ship.name, ship.features, ruleset)
    return [named] if named.hull != ship.full_hull else []


class ShipHit(Event):
    levels: int
    hull: int

    @property
    def harm(self) -> int:
        return self.levels

    def change(self, evening: Evening) -> Evening:
        return evening.with_ship(replace(evening.skimmer, hull=self.hull))

    def narrate(self, before: View, content: Content) -> Line | None:
        return levels_lost(before.evening, "The hull", self.levels, self.hull, "C25")


def damage(evening: Evening, weapon: Weapon) -> int:
    return evening.ruleset.damage[weapon] + evening.scene.law.damage


def hit(evening: Evening, weapon: Weapon) -> Event:
    levels = damage(evening, weapon)
    return ShipHit(levels, max(0, evening.skimmer.hull - levels))


def outfitter(evening: Evening, party: Party) -> int:
    """The seat that is asked for what the posse shares: a person's, if there is one."""
    seats = [cowboy.seat for cowboy in seating.posse(evening, party)]
    return next((seat for seat in seats if seat in party.people), seats[0])


def offers(asker: Asker) -> Iterator[Offer]:
    named = [(feature, fitting.name) for feature, fitting in FEATURES.items()]
    count = berths(asker.evening)
    features = choices("features", f"{COUNTS[count].title()} features", named, count, count)
    label = "Refit the ship" if asker.evening.ship else "Name the ship"
    yield offer(NameShip, label, "C24", text("name", "Its name"), features)


def wait(evening: Evening, party: Party) -> Wait | None:
    task = "fit the ship’s new feature" if evening.ship else "name the ship"
    return Wait([outfitter(evening, party)], task) if has_room(evening) else None
