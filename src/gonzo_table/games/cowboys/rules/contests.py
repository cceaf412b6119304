"""The life of any contest (C6): it is called, and then it is settled or dropped."""

from gonzo_table.kit import Line, Refusal, replace, require

from ..content import Content
from ..records import OURS, THEIRS, Call
from ..scene import Contest, Upshot
from ..state import Evening, State
from ..view import View
from . import goes
from .base import Event, after
from .second.boosts import Boosted
from .second.engagements import FoeTakenOn
from .stakes import stakes

RESULTS_ON_SHOW = 6


class ContestCalled(Event):
    contest: Call
    words: str = ""
    # It does not answer what the cowboy has proposed.
    keeps_idea: bool = False
    # It waits for the GM's yes (C35).
    unruled: bool = False

    def change(self, evening: Evening) -> Evening:
        scene, contest = evening.scene, replace(Contest.of(self.contest), unruled=self.unruled)
        proposals = scene.proposals if self.keeps_idea else scene.proposals_but(contest.seat)
        scene = replace(scene, contests=(*scene.contests, contest), proposals=proposals)
        return replace(evening, phase=scene, contests=contest.id)

    def motif(self, before: Evening) -> str:
        return stakes(before, Contest.of(self.contest)).call_motif()

    def narrate(self, before: View, content: Content) -> Line | None:
        return stakes(before.evening, Contest.of(self.contest)).narrate_call(before, content, self.words)


class ContestEnded(Event):
    contest: int
    won: bool
    # Those that Showboat earned, for the table to think of.
    benefits: int = 0
    # The harm that came of it, to either side.
    levels: int = 0

    def change(self, evening: Evening) -> Evening:
        scene, contest = evening.scene, evening.scene.contest(self.contest)
        if evening.second_edition:
            motif, names = self.motif(evening), stakes(evening, contest).result_names()
            contest = replace(contest, upshot=Upshot(self.won, motif, evening.motifs.get(motif, 0), names, self.levels))
        results = (*scene.results, contest)[-RESULTS_ON_SHOW:]
        return evening.with_scene(replace(scene, contests=scene.contests_but(self.contest), results=results))

    def apply(self, state: State) -> State:
        return super().apply(state).without_hands(self.contest)

    def motif(self, before: Evening) -> str:
        return stakes(before, before.scene.contest(self.contest)).result_motif(self.won)

    def narrate(self, before: View, content: Content) -> Line | None:
        contest = before.evening.scene.contest(self.contest)
        return stakes(before.evening, contest).narrate_result(content, self.won, self.benefits)


class ContestDropped(Event):
    contest: int

    def change(self, evening: Evening) -> Evening:
        return evening.with_scene(replace(evening.scene, contests=evening.scene.contests_but(self.contest)))

    def apply(self, state: State) -> State:
        return super().apply(state).without_hands(self.contest)


class SidekickReturned(Event):
    def change(self, evening: Evening) -> Evening:
        return evening.with_scene(replace(evening.scene, sidekick_used=False))


def up_next(evening: Evening) -> list[Contest]:
    """A cowboy with several contests takes them in order, since one may change the next."""
    found: list[Contest] = []
    taken: set[int] = set()
    for contest in evening.scene.contests:
        if taken.isdisjoint(contest.seats):
            found.append(contest)
        if not (evening.second_edition and contest.all_in):
            taken.update(contest.seats)
    return found


def find(evening: Evening, id: int) -> Contest:
    """A move names its contest, so that a late one is refused."""
    for contest in up_next(evening):
        if contest.id == id:
            return contest
    raise Refusal("too_late", "That contest is over, or has yet to come up.", "C6")


def find_unthrown(evening: Evening, id: int, rule: str) -> Contest:
    contest = find(evening, id)
    require(contest.unthrown, "That comes before the throw.", rule, code="too_late")
    return contest


def side(contest: Contest, rival: bool) -> int:
    """The side that a move is for."""
    require(contest.rival or not rival, "There is no rival in that contest.", "C7", field="rival")
    return THEIRS if rival else OURS


def naming(contest: Contest, side: int) -> dict[str, int]:
    """The fields by which a move names one side of a contest."""
    return {"contest": contest.id, "rival": True} if side == THEIRS else {"contest": contest.id}


def settle(evening: Evening, contest: Contest) -> list[Event]:
    return decided(evening, contest, won=contest.winner == OURS)


def decided(evening: Evening, contest: Contest, won: bool) -> list[Event]:
    at_stake = stakes(evening, contest)
    effects = list(at_stake.won() if won else at_stake.lost())
    ended = ContestEnded(contest.id, won, at_stake.benefits() if won else 0)
    if not evening.second_edition:
        return [ended, *effects]
    # C35: a win always changes something.
    gained = after(evening, (event for event in effects if not event.incidental)) != evening
    if (won or contest.rival) and not gained:
        effects.append(Boosted(contest.seats[OURS if won else THEIRS], evening.ruleset.ideas.roll))
    if foe := at_stake.takes_on():
        effects.append(FoeTakenOn(contest.seat, foe.id, missed=not won))
    return [replace(ended, levels=sum(event.harm for event in effects)), *effects]


def drop(evening: Evening, contest: Contest) -> list[Event]:
    """C15: a contest that came to nothing gives back whatever it took, and what its helpers gave up."""
    helpers = (event for seat in contest.helpers if seat is not None for event in goes.returned(evening, seat))
    sidekick = [SidekickReturned()] if contest.sidekick else []
    return [ContestDropped(contest.id), *stakes(evening, contest).dropped(), *helpers, *sidekick]


def drop_all(evening: Evening) -> list[Event]:
    return [event for contest in evening.scene.contests for event in drop(evening, contest)]
