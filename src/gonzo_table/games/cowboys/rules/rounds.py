"""The two sides take turns: C15."""

from gonzo_table.kit import Line, Party, replace

from .. import seating
from ..content import Content
from ..records import Turn
from ..state import Cowboy, Evening
from ..view import View
from . import actions, countdown, openings, vacuum
from .base import Event, Wait, after
from .second import gimmicks, sieges
from .telling import figures


class TurnBegan(Event):
    turn: Turn
    round: int
    # The seats that have no action in it.
    missing: tuple[int, ...] = ()

    def change(self, evening: Evening) -> Evening:
        if self.turn == "posse":
            evening = evening.with_each_cowboy(self._afresh)
        return evening.with_activity(replace(evening.fight, turn=self.turn, round=self.round, told=False))

    def _afresh(self, cowboy: Cowboy) -> Cowboy:
        out = cowboy.seat in self.missing
        stance = replace(cowboy.stance, acted=out, holding_fire=out, misses_next=False, arm_attacks=0, free_handles=0)
        return replace(cowboy, stance=stance)

    def narrate(self, before: View, content: Content) -> Line | None:
        evening = before.evening
        return figures(evening, f"Round {self.round}.", "C15") if self.round != evening.fight.round else None


def _turn(evening: Evening, of_the_posse: bool, round: int) -> Event:
    if not of_the_posse:
        return TurnBegan("enemies", round)
    return TurnBegan("posse", round, tuple(seat for seat, each in evening.cowboys.items() if each.stance.misses_next))


def follow_up(evening: Evening, party: Party) -> list[Event]:
    scene = evening.scene
    if scene.contests or not (fight := scene.fight) or not seating.standing(evening, party):
        return []
    if fight.turn == "opening":
        return [_turn(evening, fight.posse_first, fight.round)]
    if fight.turn == "enemies" or (fight.turn == "posse" and actions.yet_to_act(evening, party)):
        return []
    if (fight.turn == "posse") == fight.posse_first:
        return [_turn(evening, not fight.posse_first, fight.round)]
    ticks = evening.ruleset.time.showdown_round if fight.finale else 0
    clock = sieges.after_a_round(evening) if fight.holds else countdown.lose_ticks(evening, ticks)
    return [
        *vacuum.one_round(evening, party),
        *clock,
        *gimmicks.after_a_round(after(evening, clock)),
        *openings.after_a_round(evening),
        _turn(evening, fight.posse_first, fight.round + 1),
    ]


def showdown_tip(evening: Evening) -> str:
    cost = countdown.cost(evening, evening.ruleset.time.showdown_round)
    if evening.fight.holds:
        return sieges.tip(evening)
    aim = "Down the villain or wreck the device" if evening.fight.tyrant else "Beat them all"
    return f"{aim}. This round costs {cost}."


def wait(evening: Evening, party: Party) -> Wait | None:
    if not (fight := evening.scene.fight):
        return None
    if fight.turn == "posse":
        return Wait([actions.yet_to_act(evening, party)[0].seat], "take an action")
    return Wait([seating.runner(party)], "move the enemies")
