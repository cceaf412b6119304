"""The heroes choose who faces the Antagonist next (W35, W42)."""

from collections.abc import Iterator
from functools import reduce

from msgspec import UNSET, UnsetType

from gonzo_table.kit import Offer, Party, Refusal, replace, require
from gonzo_table.kit.offers import offer

from ..phases import Lineup
from ..records import ELEMENTS, EnemyCard
from ..state import Evening
from ..view import View
from .base import Event, Move, Now, Wait
from .opposition import ConflictBegan
from .risk import RiskHarm, how_much
from .roles import ready
from .showdown import SteppedUp

THREAT = 4
TOKENS_PER_TRAIT = 1


class StepUp(Move):
    # There is nothing to learn between stepping up and choosing one, so both may be done at once (W51).
    risk: int | UnsetType = UNSET

    def decide(self, now: Now) -> list[Event]:
        evening, seat = now.state.evening, now.seat
        if not evening.showdown:
            raise Refusal("illegal", "The Antagonist cannot be hurt until its last token has fallen.", "W35")
        require(isinstance(evening.phase, Lineup), "The heroes face the Antagonist one at a time.", "W42")
        require(seat in _contenders(evening, now.party), "Each hero gets exactly one conflict, once fit for it.", "W42")
        villain = evening.villain
        traits = tuple(villain.element(kind).name for kind in ELEMENTS)
        card = EnemyCard(villain.name, THREAT, traits, villain.want, hurts=True)
        events = [
            SteppedUp(seat, card, aim=evening.heroes[seat].want),
            ConflictBegan(evening.showdown.purses[0], TOKENS_PER_TRAIT),
        ]
        if self.risk is UNSET:
            return events
        require(evening.second_edition, "In the first edition, the risk is a move of its own.", "W11", field="risk")
        facing = reduce(lambda state, event: event.apply(state), events, now.state)
        return [*events, *RiskHarm(facing.evening.conflicts, self.risk).decide(replace(now, state=facing))]


def _contenders(evening: Evening, party: Party) -> list[int]:
    return [seat for seat in (evening.showdown.contenders if evening.showdown else ()) if ready(evening, party, seat)]


def offers(view: View, seat: int) -> Iterator[Offer]:
    evening = view.evening
    if isinstance(evening.phase, Lineup) and seat in _contenders(evening, view.party):
        risk = [how_much(evening, evening.heroes[seat], required=False)] if evening.second_edition else []
        yield offer(StepUp, "Face the Antagonist", "W42", *risk)


def waits(evening: Evening, party: Party) -> Wait | None:
    if not isinstance(evening.phase, Lineup):
        return None
    # Bots go first, which leaves the last conflict to a person.
    able = _contenders(evening, party)
    return Wait([seat for seat in able if seat not in party.people][:1] or able, "face the Antagonist")
