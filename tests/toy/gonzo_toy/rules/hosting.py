"""The host's moves: the settings, the start, and setting a score by hand."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from gonzo_table.kit import Line, Name, Offer, Party, adjusting, replace, require
from gonzo_table.kit.adjusting import Adjustable, Amount
from gonzo_table.kit.offers import number, offer

from ..content import Content
from ..state import Board, State, View
from .base import Event, HostMove, Now


class Configure(HostMove):
    rounds: Annotated[int, Meta(ge=1, le=9)]

    def decide(self, now: Now) -> list[Event]:
        require(now.state.board.status == "lobby", "Play has begun.")
        return [Configured(self.rounds)]


class Configured(Event):
    rounds: int

    def apply(self, state: State) -> State:
        return State(replace(state.board, rounds=self.rounds))

    def narrate(self, before: View, content: Content) -> Line:
        return Line(f"Rounds to play: {self.rounds}.", kind="aside")


class Start(HostMove):
    def decide(self, now: Now) -> list[Event]:
        require(now.state.board.status == "lobby", "Play has begun.")
        return [Started()]


class Started(Event):
    def apply(self, state: State) -> State:
        return State(replace(state.board, round=1))

    def narrate(self, before: View, content: Content) -> Line:
        return Line("The game began.", kind="chapter")


class Adjust(HostMove):
    dial: Name
    value: Amount

    def decide(self, now: Now) -> list[Event]:
        score = adjusting.chosen(_scores(now.state.board, now.party), self.dial, self.value)
        return [Adjusted(now.seat, int(score.key), score.value, self.value)]


class Adjusted(Event):
    seat: int
    player: int
    was: int
    value: int

    def apply(self, state: State) -> State:
        return replace(state, board=replace(state.board, scores={**state.board.scores, self.player: self.value}))

    def narrate(self, before: View, content: Content) -> Line:
        party = before.party
        return adjusting.adjusted(party.name(self.seat), _label(party, self.player), self.was, self.value)


def offers(view: View) -> Iterator[Offer]:
    if view.seat == view.party.host:
        if not view.board.round:
            yield offer(Start, "Start")
            yield offer(Configure, "Settings", "", number("rounds", "Rounds", 1, 9))
        if scores := _scores(view.board, view.party):
            yield adjusting.adjustment(Adjust, scores)


def _scores(board: Board, party: Party) -> list[Adjustable]:
    return [Adjustable(str(seat), _label(party, seat), board.scores.get(seat, 0)) for seat in party.players]


def _label(party: Party, seat: int) -> str:
    return f"the score of {party.name(seat)}"
