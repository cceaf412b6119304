"""Giving up spare edge for more damage or more benefits: C12."""

from collections.abc import Iterator

from gonzo_table.kit import Offer, replace, require
from gonzo_table.kit.offers import number, offer

from ..scene import Contest
from ..sheet import Count
from ..state import Evening
from . import contests, edge
from .base import Asker, CowboyMove, Event, Now, in_scene
from .stakes import stakes


class Showboat(CowboyMove):
    contest: int
    points: Count

    def decide(self, now: Now) -> list[Event]:
        evening = in_scene(now, or_after=True)
        contest = contests.find_unthrown(evening, self.contest, "C12")
        require(now.seat == contest.seat, "It is not your contest.", "C12")
        allowed = self.points <= most(evening, contest)
        require(allowed, "Only positive edge, on an attack or a stunt, can be given up.", "C12", field="points")
        return [Showboated(contest.id, self.points)]


class Showboated(Event):
    contest: int
    points: int

    def change(self, evening: Evening) -> Evening:
        return evening.with_contest(replace(evening.scene.contest(self.contest), showboat=self.points))


def most(evening: Evening, contest: Contest) -> int:
    allowed = contest.unthrown and stakes(evening, contest).allows_showboat()
    return max(0, edge.before_showboat(evening, contest).edge) if allowed else 0


def offers(asker: Asker, contest: Contest) -> Iterator[Offer]:
    if asker.cowboy and asker.seat == contest.seat and (points := most(asker.evening, contest)):
        yield offer(Showboat, "Showboat", "C12", number("points", "Edge to give up", 0, points), contest=contest.id)
