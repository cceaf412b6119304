"""A result stands (C11), but a loss waits for as long as Luck or the sidekick could do something about it."""

from collections.abc import Iterator

from gonzo_table.kit import Offer, Party, replace, require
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
        evening = in_scene(now, or_after=True)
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
    dropped: list[Event] = []
    for contest in evening.scene.contests:
        if _moot(evening, party, contest):
            if not _kept_for_their_return(evening, party, contest):
                dropped += contests.drop(evening, contest)
        elif contest.winner is not None and not _could_be_saved(evening, party, contest):
            return dropped or contests.settle(evening, contest)
    return dropped


def _moot(evening: Evening, party: Party, contest: Contest) -> bool:
    """Going away calls off a contest that is undecided, but gets nobody out of a loss."""
    stuck_with_it = contest.winner is not None and seating.posse(evening, party)
    return stakes(evening, contest).moot(replace(party, present=party.players) if stuck_with_it else party)


def _kept_for_their_return(evening: Evening, party: Party, contest: Contest) -> bool:
    """With the whole posse away, everything waits as it is. But not for somebody who has given up their seat."""
    return not seating.posse(evening, party) and all(seat in party.players for seat in contest.seats)


def _could_be_saved(evening: Evening, party: Party, contest: Contest) -> bool:
    seat = _loser(contest)
    if seat is None or seat not in party.present:
        return False
    return evening.cowboys[seat].luck > 0 or sidekick.can_step_in(evening, party, contest)
