"""One friend may give up their action, or their approach to an obstacle, to help: C11."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Party, replace, require
from gonzo_table.kit.offers import offer

from .. import seating
from ..content import Content
from ..scene import Contest
from ..state import Evening
from ..view import View
from . import contests
from .actions import ActionSpent, cost_of_helping
from .base import Asker, CowboyMove, Event, Now, in_scene
from .obstacles import ApproachSpent
from .telling import line


class Help(CowboyMove):
    contest: int

    def decide(self, now: Now) -> list[Event]:
        evening = in_scene(now)
        contest = contests.find_unthrown(evening, self.contest, "C11")
        require(contest.helper is None, "Only one friend can help.", "C11")
        able = _may_help(evening, now.party, now.seat, contest)
        require(able, "Helping takes an action, and you have none to give.", "C11")
        helped = Helped(contest.id, now.seat)
        if fight := evening.scene.fight:
            return [ActionSpent(now.seat, cost_of_helping(fight)), helped]
        return [ApproachSpent(now.seat), helped] if evening.scene.obstacle else [helped]


class Helped(Event):
    contest: int
    seat: int

    def change(self, evening: Evening) -> Evening:
        return evening.with_contest(replace(evening.scene.contest(self.contest), helper=self.seat))

    def narrate(self, before: View, content: Content) -> Line:
        friend = before.evening.scene.contest(self.contest).seat
        return line(f"{before.name(self.seat)} lent {before.name(friend)} a hand.", rule="C11")


def _may_help(evening: Evening, party: Party, seat: int, contest: Contest) -> bool:
    scene, stance = evening.scene, evening.cowboys[seat].stance
    if contest.helper is not None or not contest.unthrown:
        return False
    if scene.busy(seat) or not seating.is_standing(evening, party, seat):
        return False
    if scene.fight:
        return not (stance.acted if scene.fight.turn == "posse" else stance.misses_next)
    return not scene.obstacle or seat not in scene.obstacle.tried


def offers(asker: Asker, contest: Contest) -> Iterator[Offer]:
    if asker.cowboy and _may_help(asker.evening, asker.party, asker.seat, contest):
        yield offer(Help, f"Help {asker.evening.cowboys[contest.seat].name}", "C11", contest=contest.id)
