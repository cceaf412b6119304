"""Extraordinary Luck, which simply wins a contest: V24."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, replace, require
from gonzo_table.kit.offers import offer

from ..content import Content
from ..scene import Contest
from ..sheet import Taken
from ..state import Evening
from ..view import View
from . import contests
from .base import Asker, CowboyMove, Event, Now, in_scene
from .second import rulings
from .telling import line


class UseLuck(CowboyMove):
    contest: int

    def decide(self, now: Now) -> list[Event]:
        evening = in_scene(now, or_after=True)
        contest = contests.find(evening, self.contest)
        require(_may_use(evening, now.seat, contest), "That takes unspent Luck, and a contest you have not won.", "V24")
        require(contest not in rulings.pending(evening, now.party), "The GM has yet to rule on that idea.", "C35")
        return [LuckUsed(contest.id, contest.seats.index(now.seat), left=evening.cowboys[now.seat].luck - 1)]


class LuckUsed(Event):
    contest: int
    side: int
    left: int

    def change(self, evening: Evening) -> Evening:
        contest = evening.scene.contest(self.contest)
        lucky = evening.cowboys[contest.seats[self.side]].calling_on([Taken("extraordinary_luck").key])
        evening = evening.with_cowboy(replace(lucky, luck=self.left))
        return evening.with_contest(replace(contest, luck=(*contest.luck, self.side)))

    def narrate(self, before: View, content: Content) -> Line:
        lucky = before.name(before.evening.scene.contest(self.contest).seats[self.side])
        return line(f"The universe, which had a soft spot for {lucky}, stepped in.", kind="luck", rule="V24")


def _may_use(evening: Evening, seat: int, contest: Contest) -> bool:
    return seat in contest.seats and evening.cowboys[seat].luck > 0 and contest.winner != contest.seats.index(seat)


def offers(asker: Asker, contest: Contest) -> Iterator[Offer]:
    ruled = contest not in rulings.pending(asker.evening, asker.party)
    if asker.cowboy and ruled and _may_use(asker.evening, asker.seat, contest):
        yield offer(UseLuck, "Use your Luck", "V24", contest=contest.id)
