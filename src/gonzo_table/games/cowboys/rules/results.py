"""A result stands (C11), but a loss waits for as long as Luck or the sidekick could do something about it."""

from collections.abc import Iterator

from gonzo_table.kit import Offer, Party, require
from gonzo_table.kit.offers import offer

from .. import seating
from ..records import OURS
from ..scene import Contest
from ..state import Evening
from . import contests, sidekick
from .base import Asker, CowboyMove, Event, Now, in_scene
from .stakes import stakes


class AcceptResult(CowboyMove):
    contest: int

    def decide(self, now: Now) -> list[Event]:
        evening = in_scene(now)
        contest = contests.find(evening, self.contest)
        require(now.seat == _loser(contest), "You have no loss to accept.", "C11")
        return contests.settle(evening, contest)


def _loser(contest: Contest) -> int | None:
    """The seat of the cowboy who stands to lose, if there is one."""
    winner = contest.winner
    return None if winner is None or (winner == OURS and not contest.rival) else contest.seats[1 - winner]


def offers(asker: Asker, contest: Contest) -> Iterator[Offer]:
    if asker.cowboy and asker.seat == _loser(contest):
        yield offer(AcceptResult, "Take the loss", "C11", contest=contest.id)


def follow_up(evening: Evening, party: Party) -> list[Event]:
    for contest in evening.scene.contests:
        if stakes(evening, contest).moot(party):
            # With nobody at the table, everything waits as it is.
            return contests.drop(evening, contest) if seating.posse(evening, party) else []
        if contest.winner is not None and not _could_be_saved(evening, party, contest):
            return contests.settle(evening, contest)
    return []


def _could_be_saved(evening: Evening, party: Party, contest: Contest) -> bool:
    seat = _loser(contest)
    return seat is not None and (evening.cowboys[seat].luck > 0 or sidekick.can_step_in(evening, party, contest))
