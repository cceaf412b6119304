"""How a game looks in `gonzo play`. Its tokens and tracks read the same without colour."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from rich.text import Text

from gonzo_table.kit.chapters import Content, View
from gonzo_table.kit.offers import Blank, Offer
from gonzo_table.kit.values import Value
from gonzo_table.kit.viewer import Viewer

BETWEEN = " · "
LONGEST_ROW = 12


class Shortcut(Value):
    """A letter that makes one type of move, whenever it is on offer."""

    letter: str
    # Typing any of these does the same. The first is shown beside the letter.
    words: tuple[str, ...]
    type: str
    help: str
    if_not_offered: str


class Lettered(Value):
    """A blank whose choices are each made by typing their first letter, on its own or in the suggested move."""

    blank: str
    letters: str
    help: str


@dataclass(frozen=True, kw_only=True)
class Terminal(Generic[View, Content]):
    """With none of this, a game is played from its headline, its story and its offers."""

    board: Callable[[Viewer[View, Content]], Iterable[Text]] = lambda _: ()
    sheets: Callable[[Viewer[View, Content]], Iterable[Text]] = lambda _: ()
    # Whether a blank still matters, given the move so far.
    asks: Callable[[Viewer[View, Content], Blank, Mapping[str, Any]], bool] = lambda *_: True
    # What a person needs to know before answering.
    advice: Callable[[Viewer[View, Content], Blank, Mapping[str, Any]], Iterable[str]] = lambda *_: ()
    # Given an offer and the ideas for it: ready-made characters, each as a line and the offer that it fills in.
    ready_made: Callable[[Offer, Mapping[str, Any]], Sequence[tuple[str, Offer]]] = lambda *_: ()
    # The types of offer that wait under "more", unless the game is waiting for one.
    rare: Collection[str] = ()
    # The types of offer that get an entry for each choice of their first blank, and that entry's label.
    spread: Mapping[str, str] = field(default_factory=dict)
    # The types of offer that guess most of their blanks, and those to ask. The whole form waits under "more".
    brief: Mapping[str, Collection[str]] = field(default_factory=dict)
    shortcuts: Sequence[Shortcut] = ()
    lettered: Lettered | None = None
    # For a suggested move in brief: the text blanks that are not its words, and a word to go before an answer.
    unquoted: Collection[str] = ()
    prepositions: Mapping[str, str] = field(default_factory=dict)


def tokens(count: int, style: str = "yellow") -> Text:
    return Text("●" * count if count <= LONGEST_ROW else f"●×{count}", style) if count else Text("○", "dim")


def track(filled: int, length: int, style: str) -> Text:
    if max(filled, length) > LONGEST_ROW:
        return Text(f"{filled}/{length}", style)
    return Text.assemble(("■" * filled, style), ("□" * (length - filled), "dim"))


def row(items: Iterable[Text | str]) -> Text:
    return Text(BETWEEN).join(Text.assemble(item) for item in items if item)
