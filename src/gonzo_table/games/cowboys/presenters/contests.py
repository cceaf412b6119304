"""A contest on screen: its odds, its hands, and the throw or the help that this seat can give."""

from typing import Self

from gonzo_table.kit import Offer, Parts, Presenter, Tagged, Value
from gonzo_table.kit.values import tag

from .. import names
from ..records import OURS, Attacking, Check, Hand
from ..rules import contests, edge, modifiers, throws
from ..rules.helping import Help
from ..rules.luck import UseLuck
from ..rules.results import AcceptResult
from ..rules.showboat import Showboat
from ..rules.sidekick import CallSidekick
from ..rules.stakes import stakes
from ..rules.tags import SwitchModifier
from ..scene import Contest
from ..state import Evening
from ..view import View
from .parts import Button, Viewer, blank, signed

MOST_SHOWBOAT_SHOWN = 3


class Term(Value):
    label: str
    amount: int
    # With its sign, unless it is the rating that the sum starts from.
    figure: str


class Chances(Presenter):
    """Who is trying what, and how likely they are to manage it."""

    template = "contest/chances.html"
    name: str
    aim: str
    terms: list[Term]
    edge: int
    percent: str

    @classmethod
    def of(cls, evening: Evening, contest: Contest) -> Self:
        odds, at_stake = edge.odds_of(evening, contest), stakes(evening, contest)
        terms = [
            Term(modifiers.label(line), line.amount, signed(line.amount) if index else str(line.amount))
            for index, line in enumerate(odds.modifiers)
        ]
        return cls(at_stake.cowboy.name, at_stake.aim(), terms, odds.edge, modifiers.percent_at(odds.edge))


class Hands(Presenter):
    """The latest pair in a contest. Luck can settle one with none."""

    template = "contest/hands.html"
    contest: int
    throw: int
    hands: tuple[Hand, ...]
    who: str
    told: str
    lucky: bool
    finished: bool
    won: bool

    @classmethod
    def of(cls, view: View, contest: Contest, finished: bool = False) -> Self:
        mine, last = contest.seat == view.seat, contest.reveals[-1] if contest.reveals else None
        skills = "your skill" if mine else "skill", "their skill" if contest.rival else "the long odds"
        return cls(
            contest=contest.id,
            throw=contest.throw,
            hands=last.hands if last else (),
            who="You" if mine else view.name(contest.seat),
            told=names.capital(throws.told(last, *skills)) if last else "",
            lucky=bool(contest.luck),
            finished=finished,
            won=contest.winner == OURS,
        )


class LastResult(Presenter):
    template = "contest/last_result.html"
    hands: Hands

    @classmethod
    def of(cls, view: View) -> Self | None:
        """This seat's own, if it was in the posse's latest go, and otherwise anyone's."""
        results, this_go = view.evening.scene.results, view.evening.contests - len(view.cowboys)
        own = [each for each in results if each.seat == view.seat]
        shown = own if own and own[-1].id >= this_go else results
        return cls(Hands.of(view, shown[-1], finished=True)) if shown else None


class Stake(Value):
    """Some edge to give up, and the chance that would be left."""

    points: int
    percent: str
    chosen: bool


class Showboating(Value):
    offer: Offer
    prize: str
    stakes: list[Stake]

    @classmethod
    def of(cls, offer: Offer, contest: Contest) -> Self:
        most = blank(offer, "points").most
        options = [
            Stake(points, modifiers.percent_at(most - points), points == min(contest.showboat, most))
            for points in range(min(most, MOST_SHOWBOAT_SHOWN) + 1)
        ]
        return cls(offer, "damage" if isinstance(contest.purpose, Attacking) else "extra benefits", options)


class Throwing(Presenter):
    """The contest that this seat has to throw in, or has lost."""

    template = "fight/throw.html"
    contest: int
    title: str
    what: str
    # It was called for this seat's cowboy.
    ours: bool
    chances: Chances
    lost: bool
    pool: int
    our_pool: bool
    # What losing costs, if anything.
    cost: str
    hands: Hands | None
    showboat: Showboating | None
    aids: list[Offer]
    throw: Offer | None
    throws: tuple[Hand, ...]
    accept: Offer | None

    @classmethod
    def of(cls, viewer: Viewer, contest: Contest) -> Self:
        evening, ours = viewer.view.evening, contest.seat == viewer.seat
        chances, showboat = Chances.of(evening, contest), _offer(viewer, contest, Showboat)
        check = contest.purpose if isinstance(contest.purpose, Check) else Check()
        return cls(
            contest=contest.id,
            title=names.capital(chances.aim) if ours else f"Throw against {chances.name}",
            what=check.what,
            ours=ours,
            chances=chances,
            lost=contest.winner is not None,
            pool=contest.pool if contest.odds else abs(chances.edge),
            our_pool=(chances.edge > 0) == ours,
            cost=_cost(evening, contest, viewer.me.id),
            hands=Hands.of(viewer.view, contest) if contest.reveals else None,
            showboat=Showboating.of(showboat, contest) if showboat else None,
            aids=_offers(viewer, contest, UseLuck, CallSidekick),
            throw=_offer(viewer, contest, throws.Throw),
            throws=throws.HANDS,
            accept=_offer(viewer, contest, AcceptResult),
        )


def _cost(evening: Evening, contest: Contest, seat: int) -> str:
    if seat not in contest.seats:
        return ""
    return stakes(evening, contest).at_risk(contest.seats.index(seat))


class Watching(Presenter):
    template = "fight/watching.html"
    contest: int
    chances: Chances
    sealed: Hand | None
    hands: Hands | None
    aids: list[Button]
    switches: list[Button]

    @classmethod
    def of(cls, viewer: Viewer, contest: Contest) -> Self:
        view = viewer.view
        price = (
            ", for your action"
            if view.evening.scene.fight
            else ", for your approach" * bool(view.evening.scene.obstacle)
        )
        terms = f": {signed(view.evening.ruleset.modifiers['help'])}{price}"
        aids = _offers(viewer, contest, Help, CallSidekick, UseLuck)
        return cls(
            contest=contest.id,
            chances=Chances.of(view.evening, contest),
            sealed=view.sealed_hands.get(contest.id),
            hands=Hands.of(view, contest) if contest.reveals else None,
            aids=[Button(offer, offer.label + terms * (offer.type == tag(Help))) for offer in aids],
            switches=[Button(offer) for offer in _offers(viewer, contest, SwitchModifier)],
        )


def panels(viewer: Viewer) -> Parts:
    up_next = contests.up_next(viewer.view.evening)
    own = next((each for each in up_next if _offers(viewer, each, throws.Throw, AcceptResult)), None)
    return [
        Throwing.of(viewer, own) if own else None,
        None if any(each.reveals for each in up_next) else LastResult.of(viewer.view),
        [Watching.of(viewer, each) for each in up_next if each is not own],
    ]


def _offers(viewer: Viewer, contest: Contest, *moves: type[Tagged]) -> list[Offer]:
    return [offer for offer in viewer.all_offers(*moves) if offer.fixed["contest"] == contest.id]


def _offer(viewer: Viewer, contest: Contest, move: type[Tagged]) -> Offer | None:
    return next(iter(_offers(viewer, contest, move)), None)
