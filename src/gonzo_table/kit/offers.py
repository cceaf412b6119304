"""Legal moves, as forms with blanks."""

from collections.abc import Iterable, Mapping
from itertools import starmap
from typing import Any, Literal

from gonzo_table.kit.values import Tagged, Value, tag


class Choice(Value):
    value: int | str
    label: str


class Blank(Value, omit_defaults=True):
    """A dot in `name` reaches into an object. `texts` and `choices` take a list, of `least` to `most` items."""

    name: str
    kind: Literal["text", "texts", "choice", "choices", "flag", "number"]
    label: str
    required: bool = False
    choices: tuple[Choice, ...] = ()
    least: int = 0
    most: int = 0


class Offer(Value, omit_defaults=True):
    type: str
    label: str
    rule: str = ""
    fixed: dict[str, Any] = {}
    blanks: tuple[Blank, ...] = ()

    def blank(self, name: str) -> Blank | None:
        return next((blank for blank in self.blanks if blank.name == name), None)

    def fill(self, answers: Mapping[str, Any]) -> dict[str, Any]:
        move = {"type": self.type, **self.fixed}
        for name, answer in answers.items():
            outer, dot, inner = name.partition(".")
            move[outer] = {**move.get(outer, {}), inner: answer} if dot else answer
        return move


def offer(move: type[Tagged], label: str, rule: str = "", /, *blanks: Blank, **fixed: Any) -> Offer:
    return Offer(tag(move), label, rule, fixed, blanks)


def text(name: str, label: str) -> Blank:
    return Blank(name, "text", label, required=True)


def words(label: str, name: str = "words") -> Blank:
    return Blank(name, "text", label)


def texts(name: str, label: str, least: int, most: int) -> Blank:
    return Blank(name, "texts", label, required=least > 0, least=least, most=most)


def flag(name: str, label: str) -> Blank:
    return Blank(name, "flag", label)


def number(name: str, label: str, least: int, most: int, *, required: bool = True) -> Blank:
    return Blank(name, "number", label, required, least=least, most=most)


def choice(name: str, label: str, options: Iterable[tuple[int | str, str]], *, required: bool = True) -> Blank:
    return Blank(name, "choice", label, required, tuple(starmap(Choice, options)))


def choices(name: str, label: str, options: Iterable[tuple[int | str, str]], least: int, most: int) -> Blank:
    return Blank(name, "choices", label, least > 0, tuple(starmap(Choice, options)), least, most)
