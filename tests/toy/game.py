"""Snap: the GM calls a topic, everybody seals a number, and whoever matches the house scores."""

from typing import Annotated

from msgspec import Meta

from gonzo_table.game import (
    HOUSE,
    Adjust,
    Adjusted,
    Dial,
    Keepsake,
    Line,
    Party,
    Start,
    Tagged,
    Tally,
    Text,
    Value,
    replace,
    require,
)
from gonzo_table.game.dials import adjust, adjustment
from gonzo_table.game.files import Report
from gonzo_table.game.offers import number, offer, text
from gonzo_table.game.rulebook import Chapter, Rule, Rulebook

TOPICS = ("Ducks in a row", "Socks in a pair", "Wishes")
RULES = (
    Rule("T1", "house", "The call", "The GM calls a topic.", "The GM calls a topic, or the house does."),
    Rule("T2", "house", "The pick", "Seal a number.", "Seal a number. Matching the house scores a point."),
)


class Configure(Tagged):
    rounds: Annotated[int, Meta(ge=1, le=9)]


class Call(Tagged):
    topic: Text


class Pick(Tagged):
    round: int
    number: Annotated[int, Meta(ge=1, le=3)]


class Configured(Tagged):
    rounds: int


class Started(Tagged):
    pass


class Called(Tagged):
    topic: str


class Picked(Tagged):
    seat: int
    number: int


class Revealed(Tagged):
    house: int
    winners: tuple[int, ...]


class Board(Value):
    rounds: int = 3
    round: int = 0
    topic: str = ""
    sealed: tuple[int, ...] = ()
    scores: dict[int, int] = {}

    @property
    def stage(self):
        return "lobby" if not self.round else "over" if self.round > self.rounds else "playing"

    def owing(self, party):
        if self.stage != "playing":
            return [party.host] if self.stage == "lobby" else []
        if not self.topic:
            return [party.gm if party.gm in party.present else HOUSE]
        pickers = [*(seat for seat in party.players if seat in party.present), HOUSE]
        return [seat for seat in pickers if seat not in self.sealed]

    def dials(self, party):
        return [Dial(str(seat), f"the score of {party.name(seat)}", self.scores.get(seat, 0)) for seat in party.players]


class State(Value):
    board: Board = Board()
    picks: dict[int, int] = {}


class View(Value):
    board: Board
    party: Party
    seat: int | None
    pick: int | None


class Toy:
    id = "toy"
    title = "Snap"
    blurb = "Think of the number that the house is thinking of."
    rulebook = Rulebook("Snap", "A game for the tests.", "Ours.", (Chapter("Playing", RULES),))
    most_players = 6
    has_gm = True
    bot_styles = ("casual", "stubborn")
    moves = Configure | Start | Call | Pick | Adjust
    events = Configured | Started | Called | Picked | Revealed | Adjusted

    initial = State

    def decide(self, state, party, seat, move):
        board = state.board
        if isinstance(move, Configure | Start | Adjust):
            require(seat == party.host, "Only the host can do that.", code="forbidden")
        else:
            require(seat in (HOUSE, party.gm, *party.players), "The audience cannot play.", code="forbidden")
        match move:
            case Adjust():
                return [adjust(board.dials(party), seat, move)]
            case Configure() | Start():
                require(board.stage == "lobby", "Play has begun.")
                return [Started() if isinstance(move, Start) else Configured(move.rounds)]
            case Call():
                require(board.round and not board.topic and seat in board.owing(party), "It is not your call.", "T1")
                return [Called(move.topic)]
            case Pick():
                require(board.topic and move.round == board.round, "That round is not open.", "T2", code="too_late")
                require(seat in board.owing(party), "You have no pick to make.", "T2")
                return [Picked(seat, move.number)]

    def ensue(self, state, party):
        if not state.board.topic or state.board.owing(party):
            return []
        house = state.picks[HOUSE]
        return [Revealed(house, tuple(seat for seat in party.players if state.picks.get(seat) == house))]

    def evolve(self, state, event):
        board = state.board
        match event:
            case Configured():
                return State(replace(board, rounds=event.rounds))
            case Started():
                return State(replace(board, round=1))
            case Called():
                return State(replace(board, topic=event.topic))
            case Picked():
                picks = {**state.picks, event.seat: event.number}
                return State(replace(board, sealed=tuple(picks)), picks)
            case Revealed():
                scores = board.scores | {seat: board.scores.get(seat, 0) + 1 for seat in event.winners}
                return State(Board(board.rounds, board.round + 1, scores=scores))
            case Adjusted():
                return replace(state, board=replace(board, scores={**board.scores, int(event.dial): event.value}))

    def view(self, state, party, seat):
        return View(state.board, party, seat, state.picks.get(seat))

    def offers(self, view):
        board, found = view.board, []
        if board.round and view.seat in board.owing(view.party):
            pick = offer(Pick, "Seal a number", "T2", number("number", "Which?", 1, 3), round=board.round)
            found.append(pick if board.topic else offer(Call, "Call a topic", "T1", text("topic", "How many…")))
        if view.seat == view.party.host:
            if not board.round:
                found += [offer(Start, "Start"), offer(Configure, "Settings", "", number("rounds", "Rounds", 1, 9))]
            if dials := board.dials(view.party):
                found.append(adjustment(dials))
        return found

    def headline(self, view):
        owing = view.board.owing(view.party)
        return f"Waiting for {view.party.names(owing)}" if owing else "That’s the game"

    def narrate(self, before, event):
        party = before.party
        match event:
            case Configured():
                return Line(f"Rounds to play: {event.rounds}.", kind="aside")
            case Started():
                return Line("The game began.", kind="chapter")
            case Called():
                return Line(f"Round {before.board.round}:", event.topic, rule="T1")
            case Picked():
                return Line(f"{party.name(event.seat)} sealed a number.", rule="T2")
            case Revealed():
                return Line(f"The house had {event.house}. A point to {party.names(event.winners)}.", rule="T2")
            case Adjusted():
                return Line(event.told(party.name(event.seat)), kind="aside")

    def waiting(self, state, party):
        return state.board.owing(party)

    def suggest(self, view, muse, style):
        if not view.board.round:
            return Start()
        if not view.board.topic:
            return Call(muse.fresh(TOPICS))
        return Pick(view.board.round, 3 if style == "stubborn" else muse.any((1, 2, 3)))

    def inspire(self, view, draft, muse):
        return {"topic": muse.fresh(TOPICS)} if draft.get("type") == "call" else {}

    def preview(self, view, move, muse):
        return {}

    def read_sheet(self, document):
        return Report("", ["This game has no characters."])

    def write_sheet(self, view):
        return None

    def keepsake(self, view, story):
        return Keepsake("A few rounds", [], {})

    def charts(self, asked, character):
        return {}

    def tally(self, state, events):
        return Tally(any(state.board.scores.values()), "Rounds played", {"points": sum(state.board.scores.values())})

    def vacancies(self, state, party):
        return [] if party.gm else ["gm"]

    def stage(self, state):
        return state.board.stage

    def settled(self, state):
        return not state.picks
