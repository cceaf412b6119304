"""A game's rules as its players read them."""

from typing import Literal

from gonzo_table.kit.values import Value

Kind = Literal["printed", "ruling", "house"]

KINDS: dict[Kind, str] = {
    "printed": "in the original game",
    "ruling": "our reading of an unclear passage",
    "house": "ours, filling a hole in the original",
}


class Rule(Value):
    id: str
    kind: Kind
    name: str
    gist: str
    text: str


class Chapter(Value):
    title: str
    rules: tuple[Rule, ...] = ()
    notes: tuple[str, ...] = ()


class Rulebook(Value):
    title: str
    intro: str
    credit: str
    chapters: tuple[Chapter, ...]

    def index(self) -> dict[str, Rule]:
        return {rule.id: rule for chapter in self.chapters for rule in chapter.rules}
