"""The whole posse chooses at once, and the hands are shown together, ties, retries and all: C33."""

from collections.abc import Iterator
from itertools import chain
from typing import Annotated

from msgspec import Meta

from gonzo_table.kit import HOUSE, Line, Offer, Party, Picker, replace, require
from gonzo_table.kit.offers import choices, offer
from gonzo_table.kit.values import without
from gonzo_table.kit.wording import capital

from ...content import Content
from ...records import OURS, THEIRS, Hand
from ...scene import Contest
from ...state import Cowboy, Evening, State
from ...view import View
from .. import actions, contests, obstacles, throws
from ..base import Asker, CowboyMove, Event, Move, Now, Wait, after, in_scene, in_second_edition
from ..stakes import stakes
from ..telling import aside
from . import loose_ends, rulings, tells

Hands = Annotated[tuple[Hand, ...], Meta(max_length=2000)]
# For all the contests together, with a few more for each. In the rare one that outlasts them, its cowboy throws on.
SPARE_HANDS = 20


class ShowHands(Move):
    """The server's hand for each contest that is ready, and `spare` ones that go in pairs to ties and retries."""

    by_chance = True
    hands: Hands
    spare: Hands = ()

    def require_seat(self, now: Now) -> None:
        require(now.seat == HOUSE, "The server shows the hands, once they are all in.", "C33", code="forbidden")

    def decide(self, now: Now) -> list[Event]:
        state, spare = now.state, iter(self.spare)
        due = list(zip(ready(in_scene(now, or_after=True), now.party), self.hands, strict=False))
        require(due, "No hands are waiting to be shown.", "C33", code="too_late")
        events: list[Event] = []
        for contest, drawn in due:
            for event in _thrown(state, now.party, contest, drawn, spare):
                events.append(event)
                state = event.apply(state)
        return [*events, HandsShown(tuple(contest.id for contest, _ in due))]


def _thrown(state: State, party: Party, contest: Contest, drawn: Hand, spare: Iterator[Hand]) -> list[Event]:
    evening, sealed = state.evening, state.sealed_hands
    theirs = sealed.get((contest.id, THEIRS))
    events: list[Event] = []
    if not (odds := contest.odds):
        fixed = replace(throws.fixing(evening, contest), tell=None if theirs else tells.honest(evening, party, contest))
        odds, events, contest = fixed.odds, [fixed], replace(contest, odds=fixed.odds)
    by_hand = any(seat in evening.throwing_on for seat in contest.seats)
    first = sealed[contest.id, OURS].hand, theirs.hand if theirs else drawn
    for pair in chain([first], () if by_hand else zip(spare, spare, strict=False)):
        reveal = throws.judged(pair, odds, contest.pool)
        events.append(throws.HandsRevealed(contest.id, reveal))
        contest = replace(contest, reveals=(*contest.reveals, reveal))
        if contest.winner is not None:
            break
    if contest.winner == OURS and stakes(evening, contest).lands_first():
        evening = after(evening, events)
        events += contests.settle(evening, evening.scene.contest(contest.id))
    return events


def by_the_house(evening: Evening, party: Party, picker: Picker) -> ShowHands:
    hands = tuple(tells.drawn(tells.honest(evening, party, each), picker) for each in ready(evening, party))
    return ShowHands(hands, tuple(picker.any(throws.HANDS) for _ in range(SPARE_HANDS + 4 * len(hands))))


class HandsShown(Event):
    contests: tuple[int, ...]

    def change(self, evening: Evening) -> Evening:
        results = tuple(each for each in evening.scene.results if each.id in self.contests)
        return evening.with_scene(replace(evening.scene, results=results))

    def narrate(self, before: View, content: Content) -> Line:
        scene = before.evening.scene
        shown = (each for each in (*scene.results, *scene.contests) if each.id in self.contests)
        return aside(" ".join(f"{before.name(each.seat)}: {_every_throw(each)}" for each in shown), "C33")


def _every_throw(contest: Contest) -> str:
    theirs = "their skill" if contest.rival else "the long odds"
    first, *others = (throws.told(reveal, "skill", theirs) for reveal in contest.reveals)
    return " ".join([first, *map(capital, others)])


class ThrowMyOwn(CowboyMove):
    on: bool

    def decide(self, now: Now) -> list[Event]:
        in_second_edition(now, "C33")
        return [RetriesTaken(now.seat, self.on)]


class RetriesTaken(Event):
    seat: int
    on: bool

    def change(self, evening: Evening) -> Evening:
        return replace(evening, throwing_on=(*without(evening.throwing_on, self.seat), *[self.seat] * self.on))


def choosing(evening: Evening, party: Party) -> list[int]:
    """The seats that have yet to say what they do in this round."""
    if evening.closing_loops:
        return [seat for seat in party.present if loose_ends.due(evening, party, seat)]
    if evening.scene.fight:
        return [seat for seat in evening.queue if actions.on_turn(evening, party, seat)]
    return obstacles.yet_to_try(evening, party)


def ready(evening: Evening, party: Party) -> list[Contest]:
    """In the order that they are thrown."""
    open_ones = [each for each in evening.scene.contests if each.winner is None]
    if not evening.second_edition or not any(each.all_in for each in open_ones):
        return []
    unruled = rulings.pending(evening, party)
    sealed = [each for each in open_ones if each not in unruled and not throws.owing(evening, party, each)]
    together = [each for each in open_ones if stakes(evening, each).waits_for_the_posse()]
    # One that is behind another of its cowboy's cannot be sealed until that is out of the way.
    awaited = any(each not in sealed and each in contests.up_next(evening) for each in together)
    if awaited or choosing(evening, party):
        sealed = [each for each in sealed if each not in together]
    return sorted(sealed, key=lambda each: not stakes(evening, each).lands_first())


def offers(asker: Asker) -> Iterator[Offer]:
    if asker.seat == HOUSE and ready(asker.evening, asker.party):
        hands = choices("hands", "The server’s hands", ((hand, hand.title()) for hand in throws.HANDS), 1, 3)
        yield offer(ShowHands, "Show the hands", "C33", hands)


def retry_offers(asker: Asker, cowboy: Cowboy) -> Iterator[Offer]:
    on = cowboy.seat not in asker.evening.throwing_on
    yield offer(ThrowMyOwn, "Throw my own ties and retries" if on else "Throw ties and retries for me", "C33", on=on)


def house_wait(evening: Evening, party: Party) -> Wait | None:
    return Wait([HOUSE], "show the hands") if ready(evening, party) else None


def wait(evening: Evening, party: Party) -> Wait:
    task = "close a Loop" if evening.closing_loops else "take an action" if evening.scene.fight else "pick an approach"
    return Wait(choosing(evening, party), task)
