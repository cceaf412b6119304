"""What one seat sees."""

from gonzo_table.kit import Party, Value, replace
from gonzo_table.kit.remembering import remembering_the_last
from gonzo_table.kit.values import without

from .state import Evening, Hero, State


class View(Value):
    evening: Evening
    party: Party
    seat: int | None
    sealed_risk: int | None

    @property
    def hero(self) -> Hero | None:
        return None if self.seat is None or self.seat not in self.party.players else self.evening.heroes.get(self.seat)

    @property
    def heroes(self) -> list[Hero]:
        """Those whose players are still at the table, in turn order."""
        return [self.evening.heroes[seat] for seat in self.party.players if seat in self.evening.heroes]


def view(state: State, party: Party, seat: int | None) -> View:
    evening = _without_blanks(state.evening) if "" in state.evening.ruined else state.evening
    return View(evening, party, seat, None if seat is None else state.sealed_risks.get(seat))


@remembering_the_last
def _without_blanks(evening: Evening) -> Evening:
    """What was only said aloud has nothing to list."""
    return replace(evening, ruined=without(evening.ruined, ""))
