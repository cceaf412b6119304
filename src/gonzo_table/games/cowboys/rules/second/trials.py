"""The finales that have no fight: a heist's locks, a drive's race and a time loop's one perfect minute (C37)."""

from math import ceil

from gonzo_table.kit import Line, Party, replace

from ... import seating
from ...content import Content
from ...scene import Obstacle
from ...state import Evening
from ...view import View
from .. import countdown, obstacles, weapons
from ..base import Event, Now, after
from ..endings import EveningDecided
from ..telling import line

ONE_MAY_SLIP_IN = 6


def goal(evening: Evening, party: Party) -> int:
    """The successes that it takes: in all for a race, and otherwise in one round."""
    obstacle = evening.obstacle
    trying = len({each.seat for each in seating.standing(evening, party)} | set(obstacle.tried))
    if obstacle.trial == "race":
        return evening.ruleset.finales.race_each * len(seating.posse(evening, party))
    return trying - trying // ONE_MAY_SLIP_IN if obstacle.trial == "loop" else ceil(trying * 2 / 3)


def so_far(obstacle: Obstacle) -> int:
    return obstacle.progress + len(obstacle.succeeded)


def ticks(evening: Evening) -> int:
    finales = evening.ruleset.finales
    return {"lock": finales.short_lock, "race": finales.short_race, "loop": finales.short_loop}[
        evening.obstacle.trial or "lock"
    ]


def text(obstacle: Obstacle) -> str:
    again = obstacle.again
    return again[(obstacle.round - 2) % len(again)] if again and obstacle.round > 1 else obstacle.text


def tip(evening: Evening, party: Party) -> str:
    obstacle, need, cost = evening.obstacle, goal(evening, party), countdown.cost(evening, ticks(evening))
    again = ", and you try again" if countdown.can_spare(evening, ticks(evening)) else ""
    if obstacle.trial == "race":
        return f"{so_far(obstacle)} of {need} successes so far. Each round that falls short costs {cost}."
    if obstacle.trial == "loop":
        who = "You must get it right" if need == 1 else f"{need} of you must get it right at once"
        return f"{who}. If not, it costs {cost}{again and ', and next time round is easier'}."
    return f"{'You' if need == 1 else f'{need} of you'} must succeed. If not, it costs {cost}{again}."


class TrialRepeated(Event):
    progress: int

    def change(self, evening: Evening) -> Evening:
        obstacle = replace(evening.obstacle, tried=(), succeeded=())
        return evening.with_activity(replace(obstacle, round=obstacle.round + 1, progress=self.progress))

    def motif(self, before: Evening) -> str:
        return "trial_short"

    def narrate(self, before: View, content: Content) -> Line:
        return line(self.worded(before, content), text(self.change(before.evening).obstacle), rule="C37")


def follow_up(now: Now) -> list[Event]:
    evening, scene = now.state.evening, now.state.evening.scene
    if not (obstacle := obstacles.all_tried(evening, now.party)):
        return []
    if so_far(obstacle) >= goal(evening, now.party):
        won = [EveningDecided("won")] if scene.finale and not scene.steps_left else []
        return [*weapons.cool_down(evening), obstacles.ObstaclePassed(slow=False), *won]
    lost = countdown.lose_ticks(evening, ticks(evening))
    if after(evening, lost).ticks == 0:
        return lost
    return [*lost, TrialRepeated(so_far(obstacle) if obstacle.trial == "race" else 0)]
