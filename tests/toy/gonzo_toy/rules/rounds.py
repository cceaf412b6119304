"""A round: the call (T1) and the pick (T2)."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from msgspec import Meta

from gonzo_table.kit import HOUSE, Line, Offer, Party, Picker, Text, replace, require
from gonzo_table.kit.offers import number, offer, text

from ..content import Content
from ..state import Board, State, View
from .base import Event, Move, Now

POINTS_FOR_A_MATCH = 1


class Call(Move):
    topic: Text

    def decide(self, now: Now) -> list[Event]:
        board = now.state.board
        require(board.round and not board.topic and now.seat in board.waiting(now.party), "It is not your call.", "T1")
        return [Called(self.topic)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Mapping[str, Any], picker: Picker) -> Mapping[str, Any]:
        return {"topic": picker.fresh(content.topics)}


class Called(Event):
    topic: str

    def apply(self, state: State) -> State:
        return replace(state, board=replace(state.board, topic=self.topic))

    def narrate(self, before: View, content: Content) -> Line:
        return Line(f"Round {before.board.round}:", self.topic, rule="T1")


class Pick(Move):
    round: int
    number: Annotated[int, Meta(ge=1, le=3)]

    def decide(self, now: Now) -> list[Event]:
        board = now.state.board
        require(board.topic and self.round == board.round, "That round is not open.", "T2", code="too_late")
        require(now.seat in board.waiting(now.party), "You have no pick to make.", "T2")
        return [Picked(now.seat, self.number)]


class Picked(Event):
    seat: int
    number: int

    def apply(self, state: State) -> State:
        picks = {**state.picks, self.seat: self.number}
        return State(replace(state.board, sealed=tuple(picks)), picks)

    def narrate(self, before: View, content: Content) -> Line:
        return Line(f"{before.party.name(self.seat)} sealed a number.", rule="T2")


class Revealed(Event):
    house: int
    winners: tuple[int, ...]
    points: int

    def apply(self, state: State) -> State:
        board = state.board
        scores = board.scores | {seat: board.scores.get(seat, 0) + self.points for seat in self.winners}
        return State(Board(board.rounds, board.round + 1, scores=scores))

    def narrate(self, before: View, content: Content) -> Line:
        return Line(f"The house had {self.house}. A point to {before.party.names(self.winners)}.", rule="T2")


def offers(view: View) -> Iterator[Offer]:
    board = view.board
    if board.round and view.seat in board.waiting(view.party):
        if board.topic:
            yield offer(Pick, "Seal a number", "T2", number("number", "Which?", 1, 3), round=board.round)
        else:
            yield offer(Call, "Call a topic", "T1", text("topic", "How many…"))


def follow_up(state: State, party: Party, content: Content) -> list[Event]:
    if not state.board.topic or state.board.waiting(party):
        return []
    house = state.picks[HOUSE]
    winners = tuple(seat for seat in party.players if state.picks.get(seat) == house)
    return [Revealed(house, winners, POINTS_FOR_A_MATCH)]
