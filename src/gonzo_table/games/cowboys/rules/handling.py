"""Swapping a weapon, venting one, grabbing something or pulling a lever: C17."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta

from gonzo_table.kit import Line, Offer, Party, Refusal, Words, replace, require
from gonzo_table.kit.offers import choices, offer, words
from gonzo_table.kit.seats import listed

from .. import names, seating, virtues
from ..content import Content
from ..equipment import WEAPONS
from ..sheet import Weapon
from ..state import Cowboy, Evening
from ..view import View
from . import spotlight, weapons
from .actions import ActionSpent, at_the_guns, spare_arms
from .base import Asker, CowboyMove, Event, Label, Now, in_scene
from .telling import said


class Handle(CowboyMove):
    """`hold` is what to hold after a swap, or to keep hold of when a grab takes a hand. `thing` is for a grab."""

    topic = "handle"
    action: Literal["swap", "vent", "grab", "drop", "other"]
    hold: Annotated[tuple[Weapon, ...], Meta(max_length=2)] = ()
    thing: Label = ""
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening = in_scene(now)
        if (cost := _cost(evening, now.party, now.seat)) is None:
            raise Refusal("illegal", "Handling something takes an action, and you have none just now.", "C17")
        cowboy = evening.cowboys[now.seat]
        handled = self._handled(evening, cowboy)
        if cost == "free_handle":
            return [ActionSpent(now.seat, cost), spotlight.shown(cowboy, "tentacle"), handled]
        return [ActionSpent(now.seat, cost), handled] if cost == "action" else [handled]

    def _handled(self, evening: Evening, cowboy: Cowboy) -> Event:
        drawn = (*cowboy.held, *cowboy.holstered)

        def leaving(wanted: Sequence[Weapon], carrying: bool, burden: str) -> Handled:
            held, holstered = weapons.in_hand(cowboy.sheet, wanted, carrying)
            return Handled(cowboy.seat, self.action, held, carrying, burden, self.words, holstered)

        same = leaving(drawn, cowboy.carrying, cowboy.burden)
        match self.action:
            case "swap":
                owned = set(self.hold) <= set(weapons.owned(cowboy.sheet))
                require(owned, "You do not have that weapon.", "C14", field="hold")
                return leaving(self.hold, cowboy.carrying, cowboy.burden)
            case "vent":
                require(weapons.too_hot(evening, cowboy), "Nothing has overheated.", "C14")
                return replace(same, action="vent_cannon") if at_the_guns(evening, cowboy) else same
            case "grab":
                return leaving([*(each for each in self.hold if each in drawn), *drawn], True, self.thing)
            case "drop":
                require(cowboy.carrying, "You are carrying nothing.", "C17")
                return leaving(drawn, False, "")
            case "other":
                return same


class Handled(Event):
    seat: int
    action: Literal["swap", "vent", "vent_cannon", "grab", "drop", "other"]
    held: tuple[Weapon, ...]
    carrying: bool
    burden: str
    words: str
    # The weapons that wait for a free hand.
    holstered: tuple[Weapon, ...] = ()

    def change(self, evening: Evening) -> Evening:
        cowboy = replace(evening.cowboys[self.seat], held=self.held, holstered=self.holstered)
        cowboy = replace(cowboy, carrying=self.carrying, burden=self.burden)
        if self.action == "vent":
            cowboy = replace(cowboy, overheated=False)
        elif self.action == "vent_cannon":
            evening = evening.with_ship(replace(evening.skimmer, overheated=False))
        return evening.with_cowboy(cowboy)

    def narrate(self, before: View, content: Content) -> Line:
        did = {
            "swap": f"switched to {listed(map(names.armed_with, self.held or ('unarmed',)))}",
            "vent": "vented the plasma gun",
            "vent_cannon": "vented the Plasma Cannon",
            "grab": f"grabbed {names.burden(self.burden)}",
            "drop": "freed a hand",
            "other": "saw to something",
        }[self.action]
        cowboy = before.evening.cowboys[self.seat]
        if put_away := [WEAPONS[each].name for each in self.holstered if self.action in ("swap", "grab")]:
            did += f", and put away the {listed(put_away)} to do it"
        if redrawn := [WEAPONS[each].name for each in cowboy.holstered if self.action == "drop"]:
            did += f", and drew the {listed(redrawn)} again"
        return said(before, self.seat, f"{cowboy.name} {did}.", self.words, "C17")


def _cost(evening: Evening, party: Party, seat: int) -> Literal["none", "free_handle", "action"] | None:
    """None if the cowboy cannot Handle anything now. Outside a fight there is time for it."""
    cowboy, fight = evening.cowboys[seat], evening.scene.fight
    if not seating.is_standing(evening, party, seat) or evening.busy(seat):
        return None
    if not fight:
        return "none"
    if fight.turn == "opening":
        return None
    if cowboy.stance.free_handles < virtues.total(cowboy.build, "tentacles") or spare_arms(cowboy) > 0:
        return "free_handle"
    return "action" if fight.turn == "posse" and not cowboy.stance.acted else None


def offers(asker: Asker, cowboy: Cowboy) -> Iterator[Offer]:
    if not _cost(asker.evening, asker.party, cowboy.seat):
        return
    if weapons.too_hot(asker.evening, cowboy):
        yield offer(Handle, "Vent the plasma", "C14", action="vent")
    hold = choices("hold", "Hold what?", weapons.options(weapons.owned(cowboy.sheet)), 0, 2)
    yield offer(Handle, "Swap weapons", "C17", hold, action="swap")
    if cowboy.carrying:
        yield offer(Handle, f"Put down {names.burden(cowboy.burden)}", "C17", action="drop")
    else:
        full = len(cowboy.held) > weapons.free_hands(cowboy.sheet, carrying=True)
        keep = [choices("hold", "That takes a hand. Keep hold of which?", weapons.options(cowboy.held), 0, 1)] * full
        yield offer(Handle, "Grab something", "C17", words("What?", "thing"), *keep, action="grab")
    yield offer(Handle, "Handle something else", "C17", words("What do you do?"), action="other")
