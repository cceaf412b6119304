"""The steps of an exchange that ask for the telling: of an advantage, and of a friend's help."""

from typing import Self

from gonzo_table.kit import Offer, Presenter, Value

from ..phases import HERO, Exchange
from ..rules import antagonist, interference
from ..rules.advantages import Exploit, UseLuck, luck_amounts
from ..rules.interference import Interfere
from ..rules.second import cast, gifts, prizes
from ..state import Evening
from . import questions
from .base import Viewer
from .forecast import chance_at
from .questions import Question
from .scenery import Scenery

AMOUNTS_IN_SIGHT = 12


class Amount(Value):
    tokens: int
    outlook: str


class Asked(Value):
    """A question that goes with one value of a field."""

    value: int | str
    question: Question


class Telling(Presenter):
    """The steps after a card is picked: how much or with what, if that needs asking, and then how."""

    template = "fight/telling.html"
    form: str
    exploit: Offer | None
    mine: list[tuple[int | str, str]]
    theirs: list[tuple[int | str, str]]
    # The index of the place's feature among theirs.
    feature: int | None
    may_pay_free: bool
    luck: Offer | None
    amounts: list[Amount]
    spring: Offer | None
    interfere: Offer | None
    meddlers: list[tuple[str, str, Question]]
    # By the value of the card that was picked.
    others: list[Asked]
    size: str
    # Of the hero in the conflict, for either side to bring in.
    friends: list[str]
    # What was sent back, for its author to start from.
    said_before: str
    scenery: Scenery
    score: tuple[int, int]
    typing: bool

    @classmethod
    def of(cls, viewer: Viewer, phase: Exchange, form: str, score: tuple[int, int], scenery: Scenery) -> Self | None:
        exploit, luck, interfere = viewer.offer(Exploit), viewer.offer(UseLuck), viewer.offer(Interfere)
        spring = viewer.offer(prizes.SpringPrize)
        if not (exploit or luck or interfere or spring):
            return None
        evening, conflict, side = viewer.view.evening, phase.conflict, phase.to_move
        mine, theirs = (_named(exploit, field) for field in ("using", "target"))
        others = [Asked("luck", questions.luck(evening, phase))] if luck else []
        if prize := prizes.in_hand(evening, conflict, side):
            others.append(Asked("prize", questions.payoff(prize)))
        spare = antagonist.named(evening, interference.meddlers(evening, conflict, side))
        meddlers = [(kind, name, questions.interference(name)) for kind, name in spare]
        longest = questions.feature(*(max((name for _, name in each), key=len, default="") for each in (mine, theirs)))
        sent_back = phase.sent_back
        return cls(
            form,
            exploit,
            mine,
            theirs,
            feature=len(evening.fighter(conflict, 1 - side).traits),
            may_pay_free=bool(exploit and exploit.blank("pay_free")) and viewer.seat in conflict.seats,
            luck=luck,
            amounts=_amounts(evening, phase) if luck and luck.blank("tokens") else [],
            spring=spring,
            interfere=interfere,
            meddlers=meddlers,
            others=others,
            size=longest.size,
            friends=cast.friends(evening, conflict.seats[side if len(conflict.seats) > 1 else HERO]),
            said_before=sent_back.words if sent_back and sent_back.seat == viewer.seat else "",
            scenery=scenery,
            score=score,
            typing=viewer.typing,
        )


def _named(exploit: Offer | None, field: str) -> list[tuple[int | str, str]]:
    blank = exploit.blank(field) if exploit else None
    return [(choice.value, choice.label) for choice in blank.choices] if blank else []


def _amounts(evening: Evening, phase: Exchange) -> list[Amount]:
    amounts, lead = luck_amounts(evening, phase), phase.conflict.lead(phase.to_move)
    lead -= evening.fighter(phase.conflict, 1 - phase.to_move).free
    listed = dict.fromkeys([*amounts[: AMOUNTS_IN_SIGHT - 1], amounts[-1]])
    return [Amount(tokens, chance_at(evening, phase.conflict, phase.to_move, lead + tokens)) for tokens in listed]


class Helping(Presenter):
    template = "fight/helping.html"
    form: str
    offer: Offer
    question: Question
    amounts: list[int]
    scenery: Scenery
    typing: bool

    @classmethod
    def of(cls, viewer: Viewer, phase: Exchange, scenery: Scenery) -> Self | None:
        offer, hero = viewer.offer(gifts.Help), viewer.view.hero
        if not offer or not hero:
            return None
        question = questions.ask("How do you help ", viewer.view.evening.fighter(phase.conflict, HERO).name, "?")
        amounts = [*dict.fromkeys([1, min(2, hero.free), hero.free])]
        return cls(f"help-{phase.conflict.id}", offer, question, amounts, scenery, viewer.typing)
