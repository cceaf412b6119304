"""The exchange. A player picks what beats what, and is then asked how."""

from typing import Literal, Self

from gonzo_table.kit import Offer, Parts, Presenter, replace
from gonzo_table.kit.remembering import remembering_the_last

from ..phases import HERO, OPPOSITION, SIDES, Exchange
from ..records import Advantage, Exploitation, Fortune, Interference, Payoff
from ..rules import agreement
from ..rules.advantages import Exploit, UseLuck
from ..rules.exchange import Pass, awaits_twist
from ..rules.second import prizes
from ..state import Evening
from . import questions
from .base import Viewer
from .forecast import Forecast
from .hands import Card, Cheer, Corner, Hand, open_choices
from .questions import Question
from .scenery import Scenery
from .telling import Helping, Telling

DOUBTS_IN_SIGHT = 2


class Doubts(Presenter):
    """The step that sends a move back."""

    template = "fight/doubts.html"
    form: str
    # Each with its author.
    moves: list[tuple[Offer, str]]
    scenery: Scenery
    typing: bool

    @classmethod
    def of(cls, viewer: Viewer, phase: Exchange, form: str, scenery: Scenery) -> Self | None:
        if not (offers := viewer.all_offers(agreement.HangOn)[-DOUBTS_IN_SIGHT:]):
            return None
        authors = {each.beat: each.seat for each in agreement.questionable(phase, viewer.me.id)}
        moves = [(offer, viewer.view.party.name(authors[offer.fixed["beat"]])) for offer in offers]
        return cls(f"objection-{form}", moves, scenery, viewer.typing)


class Fighter(Presenter):
    template = "fight/fighter.html"
    corner: Corner
    side: Literal["near", "far"]
    # The near side's is a card in its hand.
    luck: int | None = None
    may_help: bool = False
    cheer: Cheer | None = None


class Prompt(Presenter):
    template = "fight/prompt.html"
    text: str


class Stop(Presenter):
    template = "fight/stop.html"
    offer: Offer
    outlook: str
    only_choice: bool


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


class ExchangeScreen(Presenter):
    """Every move changes it for every seat, so all that may stay as it was is a presenter of its own."""

    template = "fight/exchange.html"
    form: str
    # From the top. The viewer's own is the near one, at the bottom.
    sides: Parts
    stop: Stop | None
    # The big one is for whoever the viewer is most likely to cheer.
    cheer: Cheer | None
    doubts: Doubts | None
    telling: Telling | None
    helping: Helping | None

    @classmethod
    def of(cls, viewer: Viewer, phase: Exchange) -> Self:
        evening, conflict, form = viewer.view.evening, phase.conflict, f"exchange-{phase.conflict.id}"
        near, watching = _near_side(viewer, phase), viewer.me.role == "audience"
        corners = _corners(evening)
        ours, theirs = corners[near], corners[1 - near]
        scenery = Scenery.of_scene(viewer, conflict.scene, "W47" if conflict.scene.place else "W13")
        close_up = replace(scenery, rule="W13", faces=(ours.face, theirs.face))
        telling = Telling.of(viewer, phase, form, (ours.threat, theirs.threat), close_up)
        helping, forecast = Helping.of(viewer, phase, close_up), Forecast.of(viewer.view, phase)
        cheer, stop = Cheer.of(viewer, 1 - near), viewer.offer(Pass)
        hand = Hand.of(viewer, phase, near, ours.name if watching else "Yours", whole=True)
        sides: Parts = [
            Fighter(theirs, "far", evening.fighter(conflict, 1 - near).free, may_help=bool(helping)),
            Hand.of(viewer, phase, 1 - near, theirs.name if watching else "Theirs", whole=False),
            replace(scenery, feature=_feature(viewer, phase)) if near == HERO else scenery,
            Proposal.of(viewer, phase) or [Prompt(_prompt(viewer, phase, near, cheer)), hand],
            Fighter(ours, "near", cheer=Cheer.of(viewer, near, big=False)),
            forecast,
        ]
        stopping = Stop(stop, forecast.brief, only_choice=not telling) if stop else None
        return cls(form, sides, stopping, cheer, Doubts.of(viewer, phase, form, scenery), telling, helping)


@remembering_the_last
def _corners(evening: Evening) -> list[Corner]:
    return [Corner.of(evening, evening.conflict, side) for side in SIDES]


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


def _prompt(viewer: Viewer, phase: Exchange, near: int, cheer: Cheer | None) -> str:
    if awaits_twist(phase):
        return "Both sides have stopped. Here comes the twist…"
    if not viewer.all_offers(Exploit, UseLuck, Pass):
        for_a_hero = viewer.view.evening.second_edition and phase.conflict.sides[1 - near].seat is not None
        prize = "a Showdown token" if for_a_hero else "a “yes, but”"
        return f"Loved it? Gonzo earns them {prize}." if cheer else ""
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
