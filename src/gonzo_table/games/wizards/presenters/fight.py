"""The exchange. A player picks what beats what, and is then asked how."""

from typing import Self

from gonzo_table.kit import Offer, Presenter, Value, replace

from ..phases import HERO, OPPOSITION, Exchange
from ..records import Advantage, Exploitation, Fortune, Interference, Payoff
from ..rules import agreement, antagonist, interference
from ..rules.advantages import Exploit, UseLuck, luck_amounts
from ..rules.exchange import Pass, awaits_twist
from ..rules.interference import Interfere
from ..rules.second import cast, gifts, prizes
from ..state import Evening
from . import questions
from .base import Viewer
from .forecast import Forecast, chance_at
from .hands import Card, Cheer, Corner, Hand, open_choices
from .questions import Question
from .scenery import Scenery

DOUBTS_IN_SIGHT = 2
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
    listed = dict.fromkeys([*amounts[: AMOUNTS_IN_SIGHT - 1], amounts[-1]])
    return [Amount(tokens, chance_at(evening, phase.conflict, phase.to_move, lead + tokens)) for tokens in listed]


class Doubt(Value):
    offer: Offer
    author: str


def _doubts(viewer: Viewer, phase: Exchange) -> list[Doubt]:
    authors = {each.beat: each.seat for each in agreement.questionable(phase, viewer.me.id)}
    offers = viewer.all_offers(agreement.HangOn)[-DOUBTS_IN_SIGHT:]
    return [Doubt(offer, viewer.view.party.name(authors[offer.fixed["beat"]])) for offer in offers]


class Proposal(Presenter):
    template = "fight/proposal.html"
    claim: Question
    words: str
    agreements: list[Offer]

    @classmethod
    def of(cls, viewer: Viewer, phase: Exchange) -> Self | None:
        if not (move := phase.proposed):
            return None
        return cls(_claim(viewer.view.evening, move), move.words, viewer.all_offers(agreement.Agree))


def _claim(evening: Evening, move: Advantage) -> Question:
    conflict = evening.conflict
    fighter = evening.fighter(conflict, move.side)
    match how := move.how:
        case Exploitation():
            mine, theirs = fighter.traits[how.using].name, evening.targets(conflict, 1 - move.side)[how.target]
            return questions.ask("", fighter.name, " would turn ", mine, " against ", theirs, ".")
        case Fortune():
            return questions.ask("", fighter.name, f" would get lucky, for {move.ours.threat}.")
        case Interference():
            return questions.ask(
                "", fighter.name, " would get help from ", evening.villain.element(how.element).name, "."
            )
        case Payoff():
            return questions.ask("", fighter.name, " would spring their prize.")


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


class ExchangeScreen(Presenter):
    template = "fight/exchange.html"
    form: str
    # The viewer's own side is the near one, at the bottom.
    near: Corner
    far: Corner
    near_hand: Hand
    far_hand: Hand
    far_luck: int
    arena: Scenery
    scenery: Scenery
    prompt: str
    forecast: Forecast
    stop: Offer | None
    # The big one is for whoever the viewer is most likely to cheer.
    cheer: Cheer | None
    near_cheer: Cheer | None
    doubts: list[Doubt]
    proposal: Proposal | None
    telling: Telling | None
    helping: Helping | None
    typing: bool

    @classmethod
    def of(cls, viewer: Viewer, phase: Exchange) -> Self:
        evening, conflict, form = viewer.view.evening, phase.conflict, f"exchange-{phase.conflict.id}"
        near = _near_side(viewer, phase)
        ours, theirs = (Corner.of(evening, conflict, side) for side in (near, 1 - near))
        scenery = Scenery.of_scene(viewer, conflict.scene, "W47" if conflict.scene.place else "W13")
        close_up = Scenery.of_scene(viewer, conflict.scene, "W13", [ours.face, theirs.face])
        telling = Telling.of(viewer, phase, form, (ours.threat, theirs.threat), close_up)
        watching = viewer.me.role == "audience"
        return cls(
            form,
            near=ours,
            far=theirs,
            near_hand=Hand.of(viewer, phase, near, ours.name if watching else "Yours", whole=True),
            far_hand=Hand.of(viewer, phase, 1 - near, theirs.name if watching else "Theirs", whole=False),
            far_luck=evening.fighter(conflict, 1 - near).free,
            arena=replace(scenery, feature=_feature(viewer, phase)) if near == HERO else scenery,
            scenery=scenery,
            prompt=_prompt(viewer, phase, near),
            forecast=Forecast.of(viewer.view, phase),
            stop=viewer.offer(Pass),
            cheer=Cheer.of(viewer, 1 - near),
            near_cheer=Cheer.of(viewer, near, big=False),
            doubts=_doubts(viewer, phase),
            proposal=Proposal.of(viewer, phase),
            telling=telling,
            helping=Helping.of(viewer, phase, close_up),
            typing=viewer.typing,
        )


def _near_side(viewer: Viewer, phase: Exchange) -> int:
    conflict = phase.conflict
    if viewer.seat in conflict.seats:
        return conflict.side_of(viewer.seat)
    return OPPOSITION if conflict.enemy and viewer.me.role == "player" else HERO


def _feature(viewer: Viewer, phase: Exchange) -> Card | None:
    conflict, place = phase.conflict, phase.conflict.scene.place
    if not place or not conflict.enemy:
        return None
    index = len(conflict.enemy.traits)
    field = "target" if phase.to_move == HERO and index in open_choices(viewer, "target") else ""
    return Card(place.feature, "feature-card", None, "The place", index in conflict.sides[OPPOSITION].out, field, index)


def _prompt(viewer: Viewer, phase: Exchange, near: int) -> str:
    if awaits_twist(phase):
        return "Both sides have stopped. Here comes the twist…"
    if not viewer.all_offers(Exploit, UseLuck, Pass):
        return "Loved it? Cheer, and a Gonzo pays off later." if Cheer.of(viewer, 1 - near) else ""
    if phase.sent_back:
        return "Sent back, at no cost. Try it another way."
    jumping_in = "" if viewer.my_move else "Jump in if you like. "
    if viewer.offer(Exploit):
        return f"{jumping_in}Tap your card, then the one it beats."
    if not viewer.offer(Pass):
        return "The Antagonist never stops while it has Luck."
    if viewer.offer(prizes.SpringPrize):
        return "Now is the time for your prize."
    if viewer.offer(UseLuck):
        return f"{jumping_in}No traits left to beat. There is still Luck."
    return "Nothing left to spend. Will a friend help?" if viewer.view.evening.showdown else "Nothing left to spend."
