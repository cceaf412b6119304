"""One friend may give up their action, or their approach to an obstacle, to help: C11."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Party, replace, require
from gonzo_table.kit.offers import offer
from gonzo_table.kit.values import put

from .. import seating
from ..content import Content
from ..records import OURS
from ..scene import Contest
from ..state import Evening
from ..view import View
from . import contests, goes
from .base import Asker, CowboyMove, Event, Now, in_scene
from .telling import line


class Help(CowboyMove):
    contest: int
    # Between two cowboys, it is for the second.
    rival: bool = False

    def decide(self, now: Now) -> list[Event]:
        evening = in_scene(now, or_after=True)
        contest = contests.find_unthrown(evening, self.contest, "C11")
        side = contests.side(contest, self.rival)
        require(contest.helpers[side] is None, "Only one friend can help.", "C11")
        able = _may_help(evening, now.party, now.seat)
        require(able, "Helping takes an action, and you have none to give.", "C11")
        return [*goes.spent(evening, now.seat), Helped(contest.id, now.seat, side)]


class Helped(Event):
    contest: int
    seat: int
    side: int = OURS

    def change(self, evening: Evening) -> Evening:
        contest = evening.scene.contest(self.contest)
        helper, rivals_helper = put(contest.helpers, self.side, self.seat)
        return evening.with_contest(replace(contest, helper=helper, rivals_helper=rivals_helper))

    def narrate(self, before: View, content: Content) -> Line:
        friend = before.evening.scene.contest(self.contest).seats[self.side]
        return line(f"{before.name(self.seat)} lent {before.name(friend)} a hand.", rule="C11")


def _may_help(evening: Evening, party: Party, seat: int) -> bool:
    scene, stance = evening.scene, evening.cowboys[seat].stance
    if scene.busy(seat) or not seating.is_standing(evening, party, seat):
        return False
    if scene.fight:
        return not (stance.acted if scene.fight.turn == "posse" else stance.misses_next)
    return not scene.obstacle or seat not in scene.obstacle.tried


def offers(asker: Asker, contest: Contest) -> Iterator[Offer]:
    if asker.cowboy and contest.unthrown and _may_help(asker.evening, asker.party, asker.seat):
        for side, seat in enumerate(contest.seats):
            if contest.helpers[side] is None:
                yield offer(Help, f"Help {asker.evening.cowboys[seat].name}", "C11", **contests.naming(contest, side))
