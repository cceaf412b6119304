"""The form that makes a cowboy, or adds to one."""

from typing import Self

from gonzo_table.kit import Offer, Presenter, Value, replace
from gonzo_table.kit.seats import listed

from .. import virtues
from ..content import Prompt
from ..equipment import GEAR, SIDEARM, WEAPONS
from ..rules import cowboys
from ..rules.cowboys import WriteCowboy
from ..rules.points import HIGHEST_RATING
from ..rules.typed_virtues import MOST_VIRTUES
from ..ruleset import Ruleset
from ..sheet import ABILITIES, Ability, CowboySheet
from .parts import Button, Picks, Viewer

# Ranks are bought with it, and so it is not on the shelves.
RANK = "increased_ability"


class TypedChoice(Value):
    field: str
    label: str
    hint: str


TYPED_CHOICES = {
    "phobia": TypedChoice("fear", "Afraid of what?", "Afraid of what?"),
    "cosmetic_mutations": TypedChoice("cosmetic", "Which mutations?", "Which?"),
}


class ForSale(Value):
    """A virtue. It may need one of some `choices`, or something `typed`."""

    name: str
    effect: str
    # What it costs or, for a flaw, pays.
    points: int
    # The kind of thing to be chosen, in a word.
    needs: str
    choices: tuple[str, ...]
    typed: TypedChoice | None

    @classmethod
    def of(cls, key: str, ruleset: Ruleset) -> Self:
        virtue, typed = virtues.VIRTUES[key], TYPED_CHOICES.get(key)
        needs, choices = "what" if typed else virtue.choice, virtues.CHOICES.get(virtue.choice, ())
        return cls(virtue.name, virtue.effect, abs(virtues.cost(key, ruleset)), needs, choices, typed)


class Prices(Value):
    rank: int
    mutations: list[ForSale]
    flaws: list[ForSale]

    @classmethod
    def of(cls, ruleset: Ruleset) -> Self:
        costs = {key: virtues.cost(key, ruleset) for key in virtues.VIRTUES}
        return cls(
            rank=costs.pop(RANK),
            mutations=[ForSale.of(key, ruleset) for key, cost in costs.items() if cost >= 0],
            flaws=[ForSale.of(key, ruleset) for key, cost in costs.items() if cost < 0],
        )


class Builder(Presenter):
    template = "cowboy/builder.html"
    form: str
    # Nobody has been written yet.
    blank: bool
    # None for a veteran, who keeps theirs.
    name: str | None
    personality: str
    prompts: tuple[Prompt, ...]
    looks: str
    abilities: dict[Ability, int]
    ranks: range
    virtues: tuple[str, ...]
    prices: Prices
    weapon: Picks
    tie: str
    # None in the first edition, which has no ties.
    tie_kind: Picks | None
    submit: Button

    @classmethod
    def of(cls, viewer: Viewer, offer: Offer, form: str) -> Self:
        evening, cowboy = viewer.view.evening, viewer.view.cowboy
        sheet = cowboy.sheet if cowboy and not cowboy.dead else None
        so_far = WriteCowboy.of(sheet) if sheet else WriteCowboy("")
        veteran = cowboys.veteran(evening, viewer.seat)
        outfit = listed(f"a {thing}" for thing in (WEAPONS[SIDEARM].name, *GEAR))
        chosen = {"earned": sheet.earned} if sheet else {}
        return cls(
            form=form,
            blank=not sheet,
            name=None if veteran else so_far.name,
            personality=so_far.personality,
            prompts=viewer.content.cowboys.prompts,
            looks=so_far.looks,
            abilities=sheet.build.abilities if sheet else dict.fromkeys(ABILITIES, 0),
            ranks=range(HIGHEST_RATING + 1),
            virtues=_one_by_one(sheet) if sheet else (),
            prices=Prices.of(evening.ruleset),
            weapon=Picks.of(offer, "weapon", [so_far.weapon], f"You have {outfit}. Which weapon do you favour?"),
            tie=so_far.tie or "",
            tie_kind=Picks.of(offer, "tie_kind", [so_far.tie_kind or "rival"]) if offer.blank("tie_kind") else None,
            submit=Button(offer, "Spend them" if veteran else "That’s my cowboy", chosen, "main"),
        )


class Rewrite(Presenter):
    template = "cowboy/rewrite.html"
    builder: Builder

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        evening, cowboy, offer = viewer.view.evening, viewer.view.cowboy, viewer.offer(WriteCowboy)
        if not cowboy or cowboy.dead or not offer or cowboys.veteran(evening, viewer.seat):
            return None
        return cls(Builder.of(viewer, offer, f"rewrite-{evening.number}-{cowboy.sheet.earned}"))


class Spending(Presenter):
    """A veteran's form. It keeps its place and its id as others move the table on, so that it stays open."""

    template = "cowboy/spending.html"
    builder: Builder
    points: int
    awaited: bool

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        evening, offer = viewer.view.evening, viewer.offer(WriteCowboy)
        if not offer or not (sheet := cowboys.veteran(evening, viewer.seat)):
            return None
        points, awaited = cowboys.appraise(evening, sheet).points_left, viewer.seat in evening.trail.spending
        return cls(Builder.of(viewer, offer, f"spend-{sheet.earned}"), points, awaited)


def _one_by_one(sheet: CowboySheet) -> tuple[str, ...]:
    """A line for each copy, as the form's buttons add and remove them, unless that would be too many lines."""
    taken = sheet.build.virtues
    if sum(each.copies for each in taken) >= MOST_VIRTUES:
        return tuple(map(virtues.title, taken))
    return tuple(virtues.title(replace(each, copies=1)) for each in taken for _ in range(each.copies))
