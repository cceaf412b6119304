"""Each cowboy has one action a round (C15), and perhaps arms to spare (V21)."""

from collections.abc import Iterable, Iterator
from typing import Literal

from gonzo_table.kit import Blank, Line, Offer, Party, replace, require
from gonzo_table.kit.offers import choice, offer
from gonzo_table.kit.values import without

from .. import seating, virtues
from ..content import Content
from ..scene import Foe
from ..state import Cowboy, Evening
from ..view import View
from .base import Asker, CowboyMove, Event, Now, in_scene
from .telling import aside

Refundable = Literal["action", "next_action", "arm_attack"]


class HoldFire(CowboyMove):
    def decide(self, now: Now) -> list[Event]:
        return [ActionSpent(actor(now).seat, "nothing")]


class ActionSpent(Event):
    seat: int
    on: Literal[Refundable, "free_handle", "nothing"]

    def change(self, evening: Evening) -> Evening:
        stance = evening.cowboys[self.seat].stance
        if self.on in ("action", "nothing") and evening.scene.proposals:
            # Otherwise the GM would be asked to rule on it again next round.
            evening = evening.with_scene(replace(evening.scene, proposals=evening.scene.proposals_but(self.seat)))
        match self.on:
            case "action":
                stance = replace(stance, acted=True)
                evening = replace(evening, queue=(*without(evening.queue, self.seat), self.seat))
            case "next_action":
                stance = replace(stance, misses_next=True)
            case "arm_attack":
                stance = replace(stance, arm_attacks=stance.arm_attacks + 1)
            case "free_handle":
                stance = replace(stance, free_handles=stance.free_handles + 1)
            case "nothing":
                stance = replace(stance, acted=True, holding_fire=True)
        return evening.with_stance(self.seat, stance)

    def narrate(self, before: View, content: Content) -> Line | None:
        return aside(f"{before.name(self.seat)} held fire.") if self.on == "nothing" else None


class ActionReturned(Event):
    seat: int
    on: Refundable

    def change(self, evening: Evening) -> Evening:
        stance = evening.cowboys[self.seat].stance
        match self.on:
            case "action":
                stance = replace(stance, acted=False)
            case "next_action":
                stance = replace(stance, misses_next=False)
            case "arm_attack":
                stance = replace(stance, arm_attacks=max(0, stance.arm_attacks - 1))
        return evening.with_stance(self.seat, stance)


def at_the_guns(evening: Evening, cowboy: Cowboy) -> bool:
    """C25: in a ship fight, until they board."""
    fight = evening.scene.fight
    return fight is not None and fight.in_space and cowboy.stance.boarded is None


def spare_arms(cowboy: Cowboy) -> int:
    """Extra arms that have neither attacked nor stood in for a tentacle this round."""
    stance, build = cowboy.stance, cowboy.build
    borrowed = max(0, stance.free_handles - virtues.total(build, "tentacles"))
    return 0 if stance.holding_fire else virtues.total(build, "arms") - stance.arm_attacks - borrowed


def _has_a_go_left(evening: Evening, cowboy: Cowboy) -> bool:
    return not cowboy.stance.acted or (spare_arms(cowboy) > 0 and not at_the_guns(evening, cowboy))


def yet_to_act(evening: Evening, party: Party) -> list[Cowboy]:
    return [cowboy for cowboy in seating.standing(evening, party) if _has_a_go_left(evening, cowboy)]


def on_turn(evening: Evening, party: Party, seat: int) -> bool:
    fight = evening.scene.fight
    if not fight or fight.turn != "posse" or evening.busy(seat):
        return False
    return seating.is_standing(evening, party, seat) and _has_a_go_left(evening, evening.cowboys[seat])


def actor(now: Now) -> Cowboy:
    """The mover's cowboy, who must have an action or an extra arm to use."""
    require(on_turn(in_scene(now), now.party, now.seat), "You have no action to take just now.", "C15")
    return now.state.evening.cowboys[now.seat]


def stunt_actor(now: Now) -> Cowboy:
    """The same, for something that takes the action itself."""
    cowboy = actor(now)
    require(not cowboy.stance.acted, "An extra arm can attack or Handle, and that is all.", "V21")
    return cowboy


def require_foe(id: int, among: Iterable[Foe], message: str, rule: str) -> None:
    require(any(foe.id == id for foe in among), message, rule, field="foe")


def whom(foes: Iterable[Foe]) -> Blank:
    return choice("foe", "Whom?", ((foe.id, f"{foe.name} ({foe.health} left)") for foe in foes))


def offers(asker: Asker, cowboy: Cowboy) -> Iterator[Offer]:
    yield offer(HoldFire, "Hold fire", "C15")
