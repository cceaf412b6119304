"""What its screens show, in a browser or a terminal."""

from typing import Self

from rich.text import Text

from gonzo_table import kit
from gonzo_table.kit import Offer, Parts, Presenter
from gonzo_table.kit.presenters import TakeHome

from .content import Content
from .rules.hosting import Configure, Start
from .rules.rounds import Call, Pick
from .state import View

Viewer = kit.Viewer[View, Content]


class Round(Presenter):
    template = "board.html"
    number: int
    last: int
    topic: str

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        board = viewer.view.board
        return cls(min(board.round, board.rounds), board.rounds, board.topic)


class Moves(Presenter):
    template = "moment.html"
    start: Offer | None
    call: Offer | None
    pick: Offer | None
    numbers: range
    sealed: int | None


def moment(viewer: Viewer) -> Parts:
    if viewer.view.board.status == "over":
        return TakeHome.of(viewer)
    pick = viewer.offer(Pick)
    numbers = range(pick.blanks[0].least, pick.blanks[0].most + 1) if pick else range(0)
    return Moves(viewer.offer(Start), viewer.offer(Call), pick, numbers, viewer.view.pick)


class Scores(Presenter):
    template = "sheets.html"
    scores: list[tuple[str, int]]

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        party, board = viewer.view.party, viewer.view.board
        return cls([(party.name(seat), board.scores.get(seat, 0)) for seat in party.players])


class Settings(Presenter):
    template = "settings.html"
    configure: Offer | None
    rounds: int

    @classmethod
    def of(cls, viewer: Viewer, form: str) -> Self:
        return cls(viewer.offer(Configure), viewer.view.board.rounds)


def in_a_terminal(viewer: Viewer) -> list[Text]:
    round, scores = Round.of(viewer), Scores.of(viewer).scores
    return [Text(f"Round {round.number} of {round.last}", "bold"), *(Text(f"{name}: {n}") for name, n in scores)]
