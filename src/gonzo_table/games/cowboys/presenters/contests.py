"""A contest on screen: its odds, its hands, and the throw or the help that this seat can give."""

from collections.abc import Mapping
from typing import Any, Self

from gonzo_table.kit import Offer, Presenter, Tagged, Value
from gonzo_table.kit.values import tag
from gonzo_table.kit.wording import capital

from ..records import Attacking, Check, Hand
from ..rules import contests, edge, modifiers, throws
from ..rules.helping import Help
from ..rules.luck import UseLuck
from ..rules.results import AcceptResult
from ..rules.second import tells
from ..rules.showboat import Showboat
from ..rules.sidekick import CallSidekick
from ..rules.stakes import stakes
from ..rules.tags import SwitchModifier
from ..scene import Contest
from ..state import Evening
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
        return cls(offer, "damage" if isinstance(contest.purpose, Attacking) else "benefit", options)


class Throws(Presenter):
    """The buttons that make a move: a hand for each if it brings one, and otherwise just the one."""

    template = "play/throws.html"
    offer: Offer
    label: str
    chosen: dict[str, Any] = {}
    hands: tuple[Hand, ...] = ()
    # Each says which tell it beats.
    reading: bool = False

    @classmethod
    def of(cls, offer: Offer, label: str, chosen: Mapping[str, Any] = {}, reading: bool = False) -> Self:
        return cls(offer, label, dict(chosen), throws.HANDS if offer.blank("hand") else (), reading)


class Prospect(Presenter):
    """The chance of a contest, with any tell that would better it."""

    template = "play/prospect.html"
    percent: str
    tell: str
    # It is empty if the tell may be a bluff.
    if_read: str
    # The sum behind it.
    working: str

    @classmethod
    def of(cls, viewer: Viewer, contest: Contest) -> Self:
        evening, party, chances = viewer.view.evening, viewer.view.party, Chances.of(viewer.view.evening, contest)
        foe = None if contest.reveals else stakes(evening, contest).aimed_at()
        tell = "" if foe is None else tells.detail(evening, party, evening.fight.foes[foe], viewer.content)
        honest = tells.honest(evening, party, contest)
        if_read = modifiers.percent(modifiers.chance_if_read(chances.edge)) if honest else ""
        return cls(chances.percent, tell, if_read, ", ".join(f"{each.label} {each.figure}" for each in chances.terms))


class Throwing(Presenter):
    """The contest that this seat has to throw in, or has lost."""

    template = "play/throwing.html"
    title: str
    what: str
    prospect: Prospect
    lost: bool
    # What losing costs, if anything.
    cost: str
    showboat: Showboating | None
    aids: list[Offer]
    throws: Throws | None
    accept: Offer | None

    @classmethod
    def of(cls, viewer: Viewer, contest: Contest) -> Self:
        evening, ours = viewer.view.evening, contest.seat == viewer.seat
        chances, showboat = Chances.of(evening, contest), _offer(viewer, contest, Showboat)
        prospect, throw = Prospect.of(viewer, contest), _offer(viewer, contest, throws.Throw)
        return cls(
            title=f"{capital(chances.aim)}!" if ours else f"Throw against {chances.name}, whose odds are",
            what=contest.purpose.what if isinstance(contest.purpose, Check) else "",
            prospect=prospect,
            lost=contest.winner is not None,
            cost=_cost(evening, contest, viewer.me.id),
            showboat=Showboating.of(showboat, contest) if showboat else None,
            aids=_offers(viewer, contest, UseLuck, CallSidekick),
            throws=Throws.of(throw, "Throw", reading=bool(prospect.tell)) if throw else None,
            accept=_offer(viewer, contest, AcceptResult),
        )


def _cost(evening: Evening, contest: Contest, seat: int) -> str:
    if seat not in contest.seats:
        return ""
    return stakes(evening, contest).at_risk(contest.seats.index(seat))


class Working(Presenter):
    """The sum behind the odds of the contest in hand."""

    template = "play/working.html"
    chances: Chances
    pool: int
    our_pool: bool

    @classmethod
    def of(cls, viewer: Viewer, contest: Contest) -> Self:
        chances = Chances.of(viewer.view.evening, contest)
        pool = contest.pool if contest.odds else abs(chances.edge)
        return cls(chances, pool, (chances.edge > 0) == (contest.seat == viewer.seat))


class Watched(Presenter):
    """A contest that this seat has no throw in just now."""

    template = "play/watched.html"
    contest: int
    name: str
    aim: str
    percent: str
    sealed: Hand | None
    aids: list[Button]
    switches: list[Button]

    @classmethod
    def of(cls, viewer: Viewer, contest: Contest) -> Self:
        view, chances = viewer.view, Chances.of(viewer.view.evening, contest)
        price = ", for your go" * bool(view.evening.scene.fight or view.evening.scene.obstacle)
        terms = f": {signed(view.evening.ruleset.modifiers['help'])}{price}"
        aids = _offers(viewer, contest, Help, CallSidekick, UseLuck)
        return cls(
            contest=contest.id,
            name="" if contest.seat == viewer.seat else chances.name,
            aim=chances.aim,
            percent=chances.percent,
            sealed=view.sealed_hands.get(contest.id),
            aids=[Button(offer, offer.label + terms * (offer.type == tag(Help)), look="minor") for offer in aids],
            switches=[Button(offer) for offer in _offers(viewer, contest, SwitchModifier)],
        )


def own(viewer: Viewer) -> Contest | None:
    """The one that is waiting for this seat."""
    up_next = contests.up_next(viewer.view.evening)
    return next((each for each in up_next if _offers(viewer, each, throws.Throw, AcceptResult)), None)


def watched(viewer: Viewer) -> list[Watched]:
    """This seat's own first, and then any that it could help in."""
    thrown = own(viewer)
    found = [Watched.of(viewer, each) for each in contests.up_next(viewer.view.evening) if each != thrown]
    return sorted(found, key=lambda each: (not each.sealed, not each.aids))


def _offers(viewer: Viewer, contest: Contest, *moves: type[Tagged]) -> list[Offer]:
    return [offer for offer in viewer.all_offers(*moves) if offer.fixed["contest"] == contest.id]


def _offer(viewer: Viewer, contest: Contest, move: type[Tagged]) -> Offer | None:
    return next(iter(_offers(viewer, contest, move)), None)
