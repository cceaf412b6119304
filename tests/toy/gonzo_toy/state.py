"""Where a game stands, and what each seat sees of it."""

from gonzo_table.kit import HOUSE, Party, Status, Value


class Board(Value):
    """All that is public."""

    rounds: int = 3
    round: int = 0
    topic: str = ""
    sealed: tuple[int, ...] = ()
    scores: dict[int, int] = {}

    @property
    def status(self) -> Status:
        return "lobby" if not self.round else "over" if self.round > self.rounds else "playing"

    def waiting(self, party: Party) -> list[int]:
        if self.status != "playing":
            return [party.host] if self.status == "lobby" and party.host else []
        if not self.topic:
            return [party.gm if party.gm and party.gm in party.present else HOUSE]
        pickers = [*(seat for seat in party.players if seat in party.present), HOUSE]
        return [seat for seat in pickers if seat not in self.sealed]


class State(Value):
    board: Board = Board()
    picks: dict[int, int] = {}


class View(Value):
    board: Board
    party: Party
    seat: int | None
    pick: int | None


def view(state: State, party: Party, seat: int | None) -> View:
    return View(state.board, party, seat, None if seat is None else state.picks.get(seat))
