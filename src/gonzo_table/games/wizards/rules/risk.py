"""Choosing a risk, or running away (W11). Between heroes, the risks are sealed (W12)."""

from collections.abc import Iterator

from msgspec import UNSET, UnsetType

from gonzo_table.kit import Blank, Line, Offer, Party, Picker, Words, replace, require
from gonzo_table.kit.offers import choice, offer
from gonzo_table.kit.seats import listed

from ..content import Content
from ..phases import HERO, OPPOSITION, SIDES, Risking
from ..state import Evening, Hero, State
from ..teller import Teller
from ..view import View
from . import aftermath, conflicts, exchange, harm, scheme, showdown
from .base import Draft, Event, Ideas, Move, Now, Wait
from .second import places

RUN, HIGHEST_RISK = 0, 4
RISKS = range(1, HIGHEST_RISK + 1)


class RiskHarm(Move):
    conflict: int
    risk: int
    # To the place's question (W46).
    answer: Words | UnsetType = UNSET

    def decide(self, now: Now) -> list[Event]:
        evening, seat = now.state.evening, now.seat
        phase = conflicts.require_phase(evening, Risking, self.conflict, "W11")
        conflict = phase.conflict
        require(seat in conflict.seats, "Only a hero in the conflict risks harm.", "W11")
        require(seat not in phase.sealed, "Your risk is already sealed.", "W12")
        in_range = self.risk == RUN or self.risk in RISKS
        require(in_range, f"Risk 1 to {HIGHEST_RISK} harm, or {RUN} to run away.", "W11", field="risk")

        chosen = {**now.state.sealed_risks, seat: self.risk}
        if len(chosen) < len(conflict.seats):
            return [RiskSealed(seat, self.risk)]
        risks = tuple(chosen[each] for each in conflict.seats)
        answered, taken = places.answered(now, self.answer or ""), RisksTaken(risks, threats=risks)
        if RUN in risks:
            return [*answered, taken, *aftermath.of(evening, conflict, ran=True)]
        against = conflict.sides[OPPOSITION].threat if conflict.enemy else taken.threats[OPPOSITION]
        return [*answered, taken, exchange.ExchangeBegan(exchange.first_to_move(taken.threats[HERO] - against))]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        return {"answer": places.any_answer(view.evening, Teller(content, picker))}


class RiskSealed(Event):
    seat: int
    risk: int

    def apply(self, state: State) -> State:
        return replace(super().apply(state), sealed_risks={**state.sealed_risks, self.seat: self.risk})

    def change(self, evening: Evening) -> Evening:
        phase = evening.phase_as(Risking)
        return replace(evening, phase=replace(phase, sealed=(*phase.sealed, self.seat)))

    def narrate(self, before: View, content: Content) -> Line:
        return Line(f"{before.evening.heroes[self.seat].name} sealed a risk.", kind="aside", rule="W12")


class RisksTaken(Event):
    # For each side that is a hero.
    risks: tuple[int, ...]
    threats: tuple[int, ...]

    def apply(self, state: State) -> State:
        return replace(super().apply(state), sealed_risks={})

    def change(self, evening: Evening) -> Evening:
        for index, (risk, threat) in enumerate(zip(self.risks, self.threats, strict=True)):
            evening = evening.with_side(index, replace(evening.conflict.sides[index], risk=risk, threat=threat))
        return evening

    def motif(self, before: Evening) -> str:
        return "risk"

    def narrate(self, before: View, content: Content) -> Line:
        choices = [(conflicts.name_of(before.evening, side), risk) for side, risk in enumerate(self.risks)]
        match choices:
            case [(name, risk)] if risk:
                return Line(self.worded(before.evening, content, me=name, risk=risk), rule="W11")
        told = listed(f"{name} risked {risk}" if risk else f"{name} ran away" for name, risk in choices)
        if RUN not in self.risks:
            return Line(f"{told}.", rule="W11")
        # A non-player side has no risk, and never runs.
        stood = [side for side in SIDES if side >= len(self.risks) or self.risks[side] != RUN]
        result = f"A total win for {conflicts.name_of(before.evening, stood[0])}." if stood else "Nothing came of it."
        return Line(f"{told}. {result}", rule="W11")


def running_away(evening: Evening) -> str:
    """Its label, with all that it costs."""
    match "showdown" if evening.showdown else evening.conflict.scene.kind:
        case "duel":
            return "Run away: no harm, but they win unless they run too"
        case "showdown":
            return f"Run away: no harm, but the heroes’ total drops by {-showdown.SCORE_FOR_RUNNING}"
        case _:
            return f"Run away: no harm, but you lose. {scheme.price(evening)}"


def how_much(evening: Evening, hero: Hero, *, required: bool = True) -> Blank:
    risks = [(risk, f"Risk {risk}. If hurt: {harm.if_hurt(hero, risk)}") for risk in RISKS]
    return choice("risk", "How much?", [*risks, (RUN, running_away(evening))], required=required)


def _undecided(phase: Risking) -> list[int]:
    return [seat for seat in phase.conflict.seats if seat not in phase.sealed]


def offers(view: View, seat: int) -> Iterator[Offer]:
    phase = view.evening.phase
    if isinstance(phase, Risking) and seat in _undecided(phase):
        blanks = how_much(view.evening, view.evening.heroes[seat]), *places.question(phase.conflict.scene)
        yield offer(RiskHarm, "Choose your risk", "W11", *blanks, conflict=phase.conflict.id)


def waits(evening: Evening, party: Party) -> Wait | None:
    if not isinstance(evening.phase, Risking):
        return None
    return Wait(_undecided(evening.phase), "set the scene" if evening.scene.place else "choose a risk")
