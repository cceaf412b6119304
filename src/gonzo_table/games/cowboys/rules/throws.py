"""Sealed hands, and the pool that breaks ties and forces retries: C8 and C9."""

from collections.abc import Iterator
from typing import get_args

from msgspec import UnsetType

from gonzo_table.kit import HOUSE, Line, Offer, Party, replace, require
from gonzo_table.kit.offers import choice, offer

from ..content import Content
from ..records import OURS, THEIRS, Call, Hand, Odds, Reveal
from ..scene import Contest
from ..state import Evening, Sealed, State
from ..view import View
from . import contests, edge
from .base import Asker, Event, GmMove, Move, Now, Wait, in_scene
from .stakes import stakes
from .telling import aside, figures

HANDS: tuple[Hand, ...] = get_args(Hand)
DEFEATS: dict[Hand, Hand] = {"rock": "scissors", "scissors": "paper", "paper": "rock"}
HAND = choice("hand", "Throw", ((hand, hand.title()) for hand in HANDS))


class Throw(Move):
    contest: int
    throw: int
    hand: Hand

    def decide(self, now: Now) -> list[Event]:
        evening = in_scene(now, or_after=True)
        contest = contests.find(evening, self.contest)
        require(self.throw == contest.throw and contest.winner is None, "That throw is over.", "C9", code="too_late")
        side = OURS if now.seat == contest.seat else THEIRS
        require(now.seat == thrower(evening, now.party, contest, side), "It is not your throw.", "C9")
        require(side not in contest.sealed, "Your hand is already sealed.", "C9", code="too_late")
        if evening.second_edition:
            require(now.seat != HOUSE, "The server’s hands are shown with the posse’s.", "C33")
            return [ThrowSealed(contest.id, side, now.seat, self.hand)]
        events: list[Event] = []
        odds = contest.odds
        # The odds stay open to Showboat and help until the cowboy commits.
        if odds is None and (side == OURS or contest.rival):
            fixed = fixing(evening, contest)
            odds, events = fixed.odds, [fixed]
        other = now.state.sealed_hands.get((contest.id, 1 - side))
        if other is None or odds is None:
            return [*events, ThrowSealed(contest.id, side, now.seat, self.hand)]
        hands = (self.hand, other.hand) if side == OURS else (other.hand, self.hand)
        pool = contest.pool if contest.odds else abs(odds.edge)
        return [*events, HandsRevealed(contest.id, judged(hands, odds, pool))]


def calling(now: Now, call: Call, words: str, hand: Hand | UnsetType, unruled: bool = False) -> list[Event]:
    """A cowboy's own contest, with the hand that their move brought, if any."""
    called = contests.ContestCalled(call, words, unruled=unruled)
    if isinstance(hand, UnsetType):
        return [called]
    why = "In the first edition the throw is a move of its own."
    require(now.state.evening.second_edition, why, "C33", field="hand")
    return [called, ThrowSealed(call.id, OURS, call.seat, hand)]


def judged(hands: tuple[Hand, Hand], odds: Odds, pool: int) -> Reveal:
    """C8: spending a point is never wrong, so the table does it."""
    holder = OURS if odds.edge > 0 else THEIRS
    if hands[OURS] == hands[THEIRS]:
        return Reveal(hands, "tiebreak", holder) if pool else Reveal(hands, "tie", None)
    winner = OURS if DEFEATS[hands[OURS]] == hands[THEIRS] else THEIRS
    return Reveal(hands, "retry", None) if pool and winner != holder else Reveal(hands, "plain", winner)


class OddsFixed(Event):
    contest: int
    odds: Odds
    showboat: int
    tell: Hand | None = None

    def change(self, evening: Evening) -> Evening:
        contest = evening.scene.contest(self.contest)
        for side, seat in enumerate(contest.seats):
            keys = [line.key for line in self.odds.modifiers if line.theirs == (side == THEIRS)]
            cowboy = evening.cowboys[seat].calling_on(keys)
            evening = evening.with_cowboy(replace(cowboy, boost=0) if "boost" in keys else cowboy)
        return evening.with_contest(replace(contest, odds=self.odds, showboat=self.showboat, tell=self.tell))

    def narrate(self, before: View, content: Content) -> Line | None:
        name = before.name(before.evening.scene.contest(self.contest).seat)
        return aside(f"{name} gave up {self.showboat} edge to Showboat.", "C12") if self.showboat else None


def fixing(evening: Evening, contest: Contest) -> OddsFixed:
    odds = edge.odds_of(evening, contest)
    return OddsFixed(contest.id, odds, -sum(line.amount for line in odds.modifiers if line.key == "showboat"))


class ThrowSealed(Event):
    contest: int
    side: int
    seat: int
    hand: Hand

    def change(self, evening: Evening) -> Evening:
        contest = evening.scene.contest(self.contest)
        return evening.with_contest(replace(contest, sealed=(*contest.sealed, self.side)))

    def apply(self, state: State) -> State:
        hands = {**state.sealed_hands, (self.contest, self.side): Sealed(self.seat, self.hand)}
        return replace(super().apply(state), sealed_hands=hands)


class HandsRevealed(Event):
    contest: int
    reveal: Reveal

    def change(self, evening: Evening) -> Evening:
        contest = evening.scene.contest(self.contest)
        return evening.with_contest(replace(contest, sealed=(), reveals=(*contest.reveals, self.reveal)))

    def apply(self, state: State) -> State:
        return super().apply(state).without_hands(self.contest)

    def narrate(self, before: View, content: Content) -> Line | None:
        contest = before.evening.scene.contest(self.contest)
        theirs = f"the skill of {before.name(contest.rival.seat)}" if contest.rival else "the long odds"
        return figures(before.evening, f"{before.name(contest.seat)}: {told(self.reveal, 'skill', theirs)}", "C8")


def told(reveal: Reveal, ours: str, theirs: str) -> str:
    """With no capital, so that it can follow a colon. `ours` and `theirs` say whose skill it is: "your skill"."""
    mine, other = reveal.hands
    ahead = DEFEATS[mine] == other
    compared = f"{mine} {'beat' if ahead else 'lost to'} {other}"
    match reveal.verdict:
        case "plain":
            return f"{compared}."
        case "tie":
            return f"both threw {mine}. Again!"
        case "tiebreak":
            return f"both threw {mine}, and {ours if reveal.winner == OURS else theirs} broke the tie."
        case "retry":
            return f"{compared}, but {theirs if ahead else ours} forced another throw."


class TakeTheHand(GmMove):
    taken: bool

    def decide(self, now: Now) -> list[Event]:
        in_scene(now)
        return [HandTaken(self.taken)]


class HandTaken(Event):
    taken: bool

    def change(self, evening: Evening) -> Evening:
        return replace(evening, gm_throws=self.taken)

    def narrate(self, before: View, content: Content) -> Line:
        return aside(f"The {'GM' if self.taken else 'server'} throws for the opposition.", "C9")


def thrower(evening: Evening, party: Party, contest: Contest, side: int) -> int:
    if side == OURS or contest.rival:
        return contest.seats[side]
    return party.gm if evening.gm_throws and party.gm is not None and party.gm in party.people else HOUSE


def owing(evening: Evening, party: Party, contest: Contest) -> list[int]:
    """The seats that owe a throw, or the loser's say."""
    if (winner := contest.winner) is not None:
        return [contest.seats[1 - winner]]
    other = thrower(evening, party, contest, THEIRS)
    if evening.second_edition:
        return [seat for side, seat in enumerate((contest.seat, other)) if side not in contest.sealed and seat != HOUSE]
    if OURS in contest.sealed:
        return [other]
    # The house throws second, so no hand of its own lies in the log while a person thinks.
    return [contest.seat] if other == HOUSE or THEIRS in contest.sealed else [contest.seat, other]


def offers(asker: Asker, contest: Contest) -> Iterator[Offer]:
    evening = asker.evening
    if evening.second_edition and asker.seat == HOUSE:
        return
    for side in (OURS, THEIRS) if contest.winner is None else ():
        if side not in contest.sealed and asker.seat == thrower(evening, asker.party, contest, side):
            label = "Throw"
            if side == OURS:
                label = f"Throw to {stakes(evening, contest).aim()} ({edge.percent(evening, contest)})"
            yield offer(Throw, label, "C6", HAND, contest=contest.id, throw=contest.throw)


def hand_offers(asker: Asker) -> Iterator[Offer]:
    if asker.running and asker.seat != HOUSE:
        label = "Let the server throw" if asker.evening.gm_throws else "Throw for the opposition yourself"
        yield offer(TakeTheHand, label, "C9", taken=not asker.evening.gm_throws)


def wait(evening: Evening, party: Party) -> Wait | None:
    if not (up_next := contests.up_next(evening)):
        return None
    return Wait([seat for contest in up_next for seat in owing(evening, party, contest)], _task)


def _task(view: View, seat: int) -> str:
    due = (each for each in contests.up_next(view.evening) if seat in owing(view.evening, view.party, each))
    own = next((contest for contest in due if seat in contest.seats), None)
    if own and own.winner is not None:
        return "take the loss, or not"
    return f"throw to {stakes(view.evening, own).aim()}" if own and view.seat == seat == own.seat else "throw"
