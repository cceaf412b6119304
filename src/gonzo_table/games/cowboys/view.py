"""What one seat sees."""

from gonzo_table.kit import Party, Value

from .records import Hand
from .seating import runner
from .state import Cowboy, Evening, Plan, State


class View(Value):
    evening: Evening
    party: Party
    seat: int | None
    # This seat's own, by contest.
    sealed_hands: dict[int, Hand]
    # For the GM alone.
    plan: Plan | None

    @property
    def cowboy(self) -> Cowboy | None:
        return self.evening.cowboys.get(self.seat) if self.seat and self.seat in self.party.players else None

    @property
    def cowboys(self) -> list[Cowboy]:
        """Those whose players are still at the table, in the order that they sit."""
        return [self.evening.cowboys[seat] for seat in self.party.players if seat in self.evening.cowboys]

    @property
    def running(self) -> bool:
        return self.seat == runner(self.party)

    def name(self, seat: int) -> str:
        """Of that seat's cowboy."""
        return self.evening.cowboys[seat].name


def view(state: State, party: Party, seat: int | None) -> View:
    hands = {contest: sealed.hand for (contest, _), sealed in state.sealed_hands.items() if sealed.seat == seat}
    return View(state.evening, party, seat, hands, state.plan if seat == runner(party) else None)
