"""Winning on a low risk gives tokens back (W49)."""

from gonzo_table.kit import Line

from ...content import Content
from ...state import Evening, plus_free_tokens
from ...view import View
from ..base import Event

# By risk. One for each point under 4 would only repay what the lower start cost, and risk 4 would always do as well.
MOST_BACK = {1: 5, 2: 3, 3: 1}


class StyleEarned(Event):
    seat: int
    tokens: int

    def change(self, evening: Evening) -> Evening:
        return evening.with_fighter(plus_free_tokens(evening.heroes[self.seat], self.tokens))

    def motif(self, before: Evening) -> str:
        return "style"

    def narrate(self, before: View, content: Content) -> Line:
        me = before.evening.heroes[self.seat].name
        told = self.worded(before.evening, content, me=me, tokens=free_tokens(self.tokens))
        return Line(told, kind="aside", rule="W49")


def most(risk: int) -> int:
    return MOST_BACK.get(risk, 0)


def free_tokens(count: int) -> str:
    return "a free token" if count == 1 else f"{count} free tokens"
