"""How a conflict came out, worded for whoever reads it. It is shown above whatever is asked next."""

from typing import Self

from gonzo_table.kit import Offer, Presenter

from ..phases import HERO, OPPOSITION, SIDES, Condition, Conflict, Reckoning, Twist, Upshot
from ..rules import result
from ..rules.second import prizes, style, twists, victories
from ..state import Evening
from .base import Viewer
from .hands import Cheer
from .scenery import Scenery


class Retelling(Presenter):
    template = "fight/retelling.html"
    form: str
    retell: Offer
    value: int
    scenery: Scenery


class UpshotCard(Presenter):
    template = "fight/upshot.html"
    heading: str
    # For the hero.
    won: bool
    score: tuple[int, int] | None
    twist: Twist | None
    condition: Condition | None
    effects: list[str]
    cheers: list[Cheer]
    retelling: Retelling | None

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        evening, upshot = viewer.view.evening, viewer.view.evening.upshot
        if isinstance(evening.phase, Reckoning):
            condition, effects = evening.phase.condition, []
        elif upshot:
            condition, effects = upshot.condition, _effects(upshot) + _floor(viewer, upshot)
        else:
            return None
        conflict, ran, retell = evening.conflict, bool(upshot and upshot.ran), viewer.offer(twists.RetellTwist)
        near = conflict.side_of(viewer.seat) if viewer.seat in conflict.seats else HERO
        cheers = [cheer for side in SIDES if (cheer := Cheer.of(viewer, side))]
        retelling = None
        if retell and conflict.twist:
            retelling = Retelling(
                f"retell-{conflict.id}", retell, conflict.twist.value, Scenery.of_scene(viewer, conflict.scene, "W47")
            )
        return cls(
            heading=_ran(evening, conflict) if ran else heading(evening, conflict, viewer.seat),
            won=not ran and conflict.winner == near,
            score=None if ran else (conflict.sides[near].threat, conflict.sides[1 - near].threat),
            twist=conflict.twist,
            condition=condition if condition and (condition.words or condition.hurts) else None,
            effects=effects,
            cheers=cheers[:1] if conflict.enemy else cheers,
            retelling=retelling,
        )


def heading(evening: Evening, conflict: Conflict, seat: int | None) -> str:
    winner, total = conflict.winner, result.of(conflict.margin) == "total_win"
    if winner is None:
        return "A draw: nobody gets their way"
    if seat not in conflict.seats:
        name = evening.fighter(conflict, winner).name
        return f"A total win for {name}" if total else f"{name}, by a whisker"
    if winner == conflict.side_of(seat):
        return "Total victory!" if total else "You win by a whisker!"
    return "You are well beaten" if total else "You lose by a whisker"


def _ran(evening: Evening, conflict: Conflict) -> str:
    runners = [side for side in SIDES if conflict.sides[side].seat is not None and not conflict.sides[side].risk]
    return (
        "They both ran away"
        if runners == [HERO, OPPOSITION]
        else f"{evening.fighter(conflict, runners[0]).name} ran away"
    )


def _floor(viewer: Viewer, upshot: Upshot) -> list[str]:
    """So that a table hears one voice at a time."""
    evening, seat = viewer.view.evening, upshot.conflict.seats[HERO]
    telling = victories.untold(evening, seat) or prizes.owed(evening, seat)
    return ["Hear how it ends first"] if telling and seat != viewer.seat and seat in viewer.view.party.people else []


def _effects(upshot: Upshot) -> list[str]:
    effects = {
        "A prize!": upshot.prize,
        f"{upshot.fallen} defence{'s' * (upshot.fallen > 1)} down": upshot.fallen,
        f"Style: {style.free_tokens(upshot.style)}": upshot.style,
    }
    return [effect for effect, happened in effects.items() if happened]
