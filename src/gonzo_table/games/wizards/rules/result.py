"""Who won and by how much, the loser's "yes, but", and who gets hurt (W23 to W25)."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Party, Picker, Refusal, Words, replace, require
from gonzo_table.kit.offers import flag, offer, words

from ..content import Content
from ..phases import HERO, Condition, Conflict, Reckoning
from ..records import Result
from ..state import Evening, Hero
from ..teller import Teller
from ..view import View
from . import conflicts, harm
from .base import Draft, Event, Ideas, Move, Now, Wait
from .roles import absent, plays, voice
from .second import cast

TOTAL_WIN = 2
HARM_IN_A_DRAW = 1


class SetCondition(Move):
    conflict: int
    words: Words = ""
    hurts: bool = False

    def decide(self, now: Now) -> list[Event]:
        phase = _require_reckoning(now.state.evening, self.conflict)
        loser = owes_condition(phase)
        if loser is None:
            raise Refusal("illegal", "This result takes no further condition.", "W24")
        require(plays(phase.conflict, loser, now.seat), "It is the loser who says “yes, but”.", "W24")
        return [ConditionSet(self.words, self.hurts)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        if not isinstance(view.evening.phase, Reckoning):
            return {}
        hurts = str(draft.get("hurts")).lower() == "true"
        return {"words": any_condition(view.evening, Teller(content, picker), hurts)}


class ConditionSet(Event):
    words: str
    hurts: bool

    def change(self, evening: Evening) -> Evening:
        return replace(evening, phase=replace(evening.phase_as(Reckoning), condition=Condition(self.words, self.hurts)))

    def motif(self, before: Evening) -> str | None:
        return "hurt" if self.hurts else None

    def narrate(self, before: View, content: Content) -> Line | None:
        evening, winner = before.evening, before.evening.conflict.winner
        if self.hurts and winner is not None:
            return Line(self.worded(evening, content, me=conflicts.name_of(evening, winner)), self.words, rule="W25")
        return Line("Yes, but…", self.words, rule="W24") if self.words else None


class AcceptResult(Move):
    conflict: int
    collateral: bool = False
    ruined: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening, seat = now.state.evening, now.seat
        phase = _require_reckoning(evening, self.conflict)
        require(seat in yet_to_accept(phase), "You have no result to accept.", "W25")
        require(owes_condition(phase) is None, "The loser has yet to say “yes, but”.", "W24")
        due = harm_due(phase, seat)
        require(due or not self.collateral, "There is no harm for Collateral to take.", "W28", field="collateral")
        remembered = cast.joins(now, self.ruined, "ruin") if self.collateral else []
        return [*harm.suffer(evening, seat, due, self.collateral, self.ruined), *remembered, ResultAccepted(seat)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        return {"ruined": harm.any_precious_thing(Teller(content, picker))}


class ResultAccepted(Event):
    seat: int

    def change(self, evening: Evening) -> Evening:
        phase = evening.phase_as(Reckoning)
        return replace(evening, phase=replace(phase, accepted=(*phase.accepted, self.seat)))


def of(margin: int) -> Result:
    return "draw" if margin == 0 else "total_win" if abs(margin) >= TOTAL_WIN else "narrow_win"


def earns_condition(conflict: Conflict, loser: int) -> bool:
    """A narrow loss does (W24), and so does any loss with Gonzo (W33)."""
    return of(conflict.margin) == "narrow_win" or conflict.sides[loser].gonzo


def owes_condition(phase: Reckoning) -> int | None:
    """The side, if any, that has yet to say its "yes, but"."""
    winner = phase.conflict.winner
    if winner is None or phase.condition or not earns_condition(phase.conflict, 1 - winner):
        return None
    return 1 - winner


def harm_due(phase: Reckoning, seat: int) -> int:
    """Before any Collateral."""
    conflict, side = phase.conflict, phase.conflict.side_of(seat)
    if conflict.winner is None:
        return HARM_IN_A_DRAW
    hurt = phase.condition and phase.condition.hurts if conflict.winner == side else conflict.sides[1 - side].hurts
    return conflict.sides[side].risk if hurt else 0


def yet_to_accept(phase: Reckoning) -> list[int]:
    return [seat for seat in phase.conflict.seats if seat not in phase.accepted]


def _require_reckoning(evening: Evening, conflict: int) -> Reckoning:
    if not isinstance(evening.phase, Reckoning) or evening.phase.conflict.id != conflict:
        raise Refusal("too_late", "That conflict has no result waiting.", "W20")
    return evening.phase


def offers(view: View, seat: int) -> Iterator[Offer]:
    phase = view.evening.phase
    if not isinstance(phase, Reckoning):
        return
    if (loser := owes_condition(phase)) is not None:
        if plays(phase.conflict, loser, seat):
            blanks = words("Yes, but…"), flag("hurts", "The winner gets hurt")
            yield offer(SetCondition, "Say “yes, but”", "W24", *blanks, conflict=phase.conflict.id)
    elif seat in yet_to_accept(phase):
        collateral = harm.COLLATERAL if harm_due(phase, seat) else ()
        yield offer(AcceptResult, "Accept the result", "W25", *collateral, conflict=phase.conflict.id)


def follow_up(evening: Evening, party: Party) -> list[Event]:
    """Nobody waits for an absent player. Their hero sets no catch, and takes Collateral where it averts the worst."""
    phase = evening.phase
    if not isinstance(phase, Reckoning):
        return []
    if (loser := owes_condition(phase)) is not None:
        return [ConditionSet("", hurts=False)] if absent(phase.conflict, loser, party) else []
    for seat in yet_to_accept(phase):
        if seat not in party.present:
            due = harm_due(phase, seat)
            collateral = harm.saved_by_collateral(evening.heroes[seat], due)
            return [*harm.suffer(evening, seat, due, collateral), ResultAccepted(seat)]
    return []


def waits(evening: Evening, party: Party) -> Wait | None:
    phase = evening.phase
    if not isinstance(phase, Reckoning):
        return None
    if (loser := owes_condition(phase)) is not None:
        return Wait([voice(evening, party, phase.conflict, loser)], "say “yes, but”")
    return Wait(yet_to_accept(phase), "accept the result")


def any_condition(evening: Evening, teller: Teller, hurts: bool) -> str:
    conflict = evening.conflict
    won = HERO if conflict.winner is None else conflict.winner
    winner, loser = evening.fighter(conflict, won), evening.fighter(conflict, 1 - won)
    topic = "hero_wins_hurt" if hurts else "hero_wins_but" if isinstance(winner, Hero) else "foe_wins_but"
    hero, foe = (loser, winner) if topic == "foe_wins_but" else (winner, loser)
    teller, around = cast.without_the_fallen(evening, teller), cast.surroundings(evening, conflict.scene)
    return teller.tell(teller.topic(conflict.scene.genre, topic), **around, hero=hero.name, foe=foe.name)
