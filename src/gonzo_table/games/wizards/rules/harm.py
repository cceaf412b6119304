"""The harm track (W2, W26), Collateral (W27, W28), and being Transformed (W29, W30)."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Picker, Refusal, Words, replace, require
from gonzo_table.kit.offers import flag, offer, words
from gonzo_table.kit.seats import listed
from gonzo_table.kit.wording import in_quotes

from ..content import Content
from ..records import Fate, FiveTraits, Trait
from ..state import DESTROYED, TRANSFORMED, Evening, Hero
from ..teller import Teller
from ..view import View
from . import heroes, scheme
from .base import Draft, Event, Ideas, Move, Now
from .editions import numbers
from .roles import must_transform

TRACK: tuple[Fate, ...] = ("deterred", "halted", "transformed", "destroyed")
SPARED_BY_COLLATERAL = 1
FEWEST_REWRITTEN = 2

FATE_NAMES: dict[Fate, str] = {
    "deterred": "Deterred",
    "halted": "Halted",
    "transformed": "Transformed",
    "destroyed": "Destroyed",
}
COLLATERAL = (
    flag("collateral", f"Take {SPARED_BY_COLLATERAL} less harm, as Collateral"),
    words("What is ruined?", "ruined"),
)


def suffer(evening: Evening, seat: int, boxes: int, collateral: bool, ruined: str = "") -> list[Event]:
    events: list[Event] = []
    if collateral:
        events.append(PreciousThingRuined(seat, ruined))
        boxes = after_collateral(boxes)
    if boxes:
        box = last_box(evening.heroes[seat], boxes)
        events.append(HarmTaken(seat, boxes, box))
        if not evening.showdown and (growth := numbers(evening).scheme_for_harm.get(box)):
            events.append(scheme.grows(growth))
    return events


class PreciousThingRuined(Event):
    seat: int
    # Empty if it was only said aloud.
    what: str

    def change(self, evening: Evening) -> Evening:
        return replace(evening, ruined=(*evening.ruined, self.what))

    def motif(self, before: Evening) -> str:
        return "ruined"

    def narrate(self, before: View, content: Content) -> Line:
        name = before.evening.heroes[self.seat].name
        if not self.what:
            return Line(f"{name} let something precious take the blow.", rule="W27")
        return Line(self.worded(before.evening, content, me=name), self.what, rule="W27")


class HarmTaken(Event):
    seat: int
    boxes: int
    fate: Fate

    def change(self, evening: Evening) -> Evening:
        hero = evening.heroes[self.seat]
        return evening.with_fighter(replace(hero, harm=hero.harm + self.boxes))

    def narrate(self, before: View, content: Content) -> Line:
        told = f"{before.evening.heroes[self.seat].name} took {self.boxes} harm: {FATE_NAMES[self.fate]}"
        if self.fate in ("transformed", "destroyed"):
            return Line(f"{told}!", kind=self.fate, rule="W26")
        return Line(f"{told}.", rule="W26")


class Transform(Move):
    traits: FiveTraits
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        hero = now.state.evening.heroes.get(now.seat)
        if not hero or not hero.transforming:
            raise Refusal("illegal", "Only a Transformed hero rewrites their traits.", "W29")
        require(must_transform(now.state.evening, now.seat), "Your rewriting waits for a sequel.", "W52")
        changed = [index for index, trait in enumerate(hero.traits) if trait.name != self.traits[index]]
        require(len(changed) >= FEWEST_REWRITTEN, "Rewrite at least two traits.", "W29", field="traits")
        traits = list(hero.traits)
        each, extra = divmod(sum(traits[index].tokens for index in changed), len(changed))
        for nth, index in enumerate(changed):
            traits[index] = Trait(self.traits[index], each + (nth < extra))
        return [Transformed(now.seat, tuple(traits), self.words, harm=0)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        if not (hero := view.hero):
            return {}
        teller, counts = Teller(content, picker), range(FEWEST_REWRITTEN, len(hero.traits) + 1)
        count = picker.chosen(draft["count"], counts) if "count" in draft else len(hero.traits)
        return {"traits": changed_traits(hero, teller, count), "words": transformation_words(hero, teller)}


class Transformed(Event):
    seat: int
    traits: tuple[Trait, ...]
    words: str
    harm: int

    def change(self, evening: Evening) -> Evening:
        old = evening.heroes[self.seat]
        evening = replace(evening, former_selves=(*evening.former_selves, old))
        return evening.with_fighter(replace(old, traits=self.traits, harm=self.harm))

    def motif(self, before: Evening) -> str:
        return "transformed"

    def narrate(self, before: View, content: Content) -> Line:
        hero = before.evening.heroes[self.seat]
        pairs = zip(hero.traits, self.traits, strict=True)
        changes = listed(
            f"{in_quotes(old.name)} became {in_quotes(new.name)}" for old, new in pairs if old.name != new.name
        )
        return Line(self.worded(before.evening, content, me=hero.name, changes=changes), self.words, rule="W29")


def after_collateral(boxes: int) -> int:
    return max(0, boxes - SPARED_BY_COLLATERAL)


def saved_by_collateral(hero: Hero, boxes: int) -> bool:
    """Whether it would keep them from being Transformed, or from being Destroyed."""
    return boxes > 0 and not carries_on(hero, boxes) and not destroys(hero, after_collateral(boxes))


def carries_on(hero: Hero, boxes: int) -> bool:
    return hero.harm + boxes < TRANSFORMED


def destroys(hero: Hero, boxes: int) -> bool:
    return hero.harm + boxes >= DESTROYED


def fate(hero: Hero, boxes: int) -> str:
    return FATE_NAMES[last_box(hero, boxes)] if boxes else "unhurt"


def if_hurt(hero: Hero, boxes: int) -> str:
    worst, spared = fate(hero, boxes), fate(hero, after_collateral(boxes))
    return f"{worst}, even with Collateral" if worst == spared else f"{worst}, or {spared} with Collateral"


def last_box(hero: Hero, boxes: int) -> Fate:
    return TRACK[min(hero.harm + boxes, DESTROYED) - 1]


def chore_offers(view: View, seat: int) -> Iterator[Offer]:
    if view.hero and must_transform(view.evening, seat):
        yield offer(Transform, "Transform", "W29", heroes.TRAITS, words("What have you become?"))


def any_precious_thing(teller: Teller) -> str:
    return teller.picker.fresh(teller.content.lines["collateral"])


def changed_traits(hero: Hero, teller: Teller, count: int) -> tuple[str, ...]:
    names, picker = [trait.name for trait in hero.traits], teller.picker
    new = picker.several([trait for trait in teller.content.changed_traits if trait not in names], count)
    for index, name in zip(picker.rng.sample(range(len(names)), count), new, strict=True):
        names[index] = name
    return tuple(names)


def transformation_words(hero: Hero, teller: Teller) -> str:
    return teller.tell("transformed", hero=hero.name)
