"""Small things that many screens have."""

from collections.abc import Iterable
from typing import Any, Self

from gonzo_table import kit
from gonzo_table.kit import Blank, Offer, Presenter, Value

from .. import ruleset
from ..content import Content
from ..rules.base import ABILITY
from ..state import Cowboy, Evening, Ship
from ..view import View

Viewer = kit.Viewer[View, Content]


class Button(Value):
    """It makes an offered move, with some blanks `chosen`. With no label, it has the offer's."""

    offer: Offer
    label: str = ""
    chosen: dict[str, Any] = {}
    look: str = ""
    # It is shown only while its form has this answer.
    when: str = ""
    confirm: str = ""
    # In small letters under the label.
    note: str = ""


class Picks(Value):
    """A blank's choices, as chips."""

    blank: Blank
    legend: str
    checked: tuple[int | str, ...] = ()
    # It takes a list, but of only one.
    single: bool = False

    @property
    def input(self) -> str:
        return "checkbox" if self.blank.kind == "choices" and not self.single else "radio"

    @classmethod
    def of(cls, offer: Offer, name: str, checked: Iterable[int | str] = (), legend: str = "") -> Self:
        asked = blank(offer, name)
        return cls(asked, legend or asked.label, tuple(checked))

    @classmethod
    def abilities(cls, legend: str = ABILITY.label, checked: str = "", name: str = ABILITY.name) -> Self:
        return cls(kit.replace(ABILITY, name=name), legend, (checked,))


class Entry(Value):
    """A line of a list: something's name, what there is to say of it, and any rule about it."""

    name: str
    about: str
    rule: str = ""


class Meter(Presenter):
    """A row of boxes. There are more than `full` if the number has been adjusted past it."""

    template = "meter.html"
    filled: int
    full: int
    boxes: int
    label: str
    look: str = ""

    @classmethod
    def of(cls, filled: int, full: int, label: str) -> Self:
        return cls(filled, full, max(filled, full), label)

    @classmethod
    def health(cls, cowboy: Cowboy) -> Self:
        return cls.of(cowboy.health, cowboy.full_health, "Health")

    @classmethod
    def hull(cls, ship: Ship, look: str = "") -> Self:
        return cls(ship.hull, ship.full_hull, ship.full_hull, "Hull", look)


class HouseNumbers(Presenter):
    """Where a table's ruleset differs from the standard one."""

    template = "house_numbers.html"
    changes: str

    @classmethod
    def of(cls, evening: Evening) -> Self | None:
        changes = ruleset.changes(evening.ruleset, evening.edition)
        return cls(ruleset.in_brief(changes)) if changes else None


def blank(offer: Offer, name: str) -> Blank:
    found = offer.blank(name)
    assert found, f"{offer.type} has no {name}"
    return found


def values(offer: Offer | None, name: str) -> list[int | str]:
    """Those that a blank may take, if the move is on offer."""
    return [choice.value for choice in blank(offer, name).choices] if offer else []


def each_choice(offer: Offer, name: str) -> list[Button]:
    return [Button(offer, each.label.capitalize(), {name: each.value}) for each in blank(offer, name).choices]


def end_the_evening(offer: Offer, who: str) -> list[Button]:
    return [
        Button(offer, f"End the evening: {who} {outcome}", {"outcome": outcome}, confirm="End the evening here?")
        for outcome in values(offer, "outcome")
    ]


def step_id(kind: str, evening: Evening) -> str:
    """A form's id changes as the posse moves on, so that no draft is carried into the next."""
    return f"{kind}-{len(evening.timeline)}-{evening.scene.steps_left}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def prose_size(text: str) -> str:
    """The more there is to read, the smaller it is set."""
    return "short" if len(text) < 200 else "middling" if len(text) < 360 else "long"
