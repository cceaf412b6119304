"""How each game looks in a terminal, in a module for each."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Protocol

from rich.text import Text

from gonzo_table.cli.play.boards import cowboys, wizards
from gonzo_table.game import Blank


class Board(Protocol):
    # The types of offer that wait under "more", unless the game is waiting for one.
    SIDELINES: set[str]
    # The types of offer that get an entry for each choice of their first blank, and that entry's label.
    SPREAD: dict[str, str]

    @property
    def View(self) -> type[Any]: ...

    def board(self, view: Any, /) -> Iterator[Text]: ...

    def sheets(self, view: Any, /) -> Iterator[Text]: ...

    def asks(self, blank: Blank, move: Mapping[str, Any], /) -> bool:
        """Whether a blank still matters, given the answers so far."""

    def advice(self, view: Any, blank: Blank, move: Mapping[str, Any], /) -> Iterable[str]:
        """What a person needs to know before answering."""

    def introduced(self, ready: Mapping[str, Any], /) -> str:
        """A ready-made character, in a line."""


BOARDS: dict[str, Board] = {"wizards": wizards, "cowboys": cowboys}
