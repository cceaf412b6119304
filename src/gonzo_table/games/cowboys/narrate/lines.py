"""Kinds of line that every part of the story uses."""

from gonzo_table.games.cowboys.view import View
from gonzo_table.kit import Line


def said(before: View, seat: int, lead: str, words: str, rule: str) -> Line:
    """A bot's words are whole sentences that say who did what. A person's may be anything, and so need a lead."""
    return Line(words, rule=rule) if words and seat not in before.party.people else Line(lead, words, rule=rule)


def levels_lost(name: str, levels: int, left: int, rule: str) -> Line:
    return Line(f"{name} lost {counted(levels, 'level')}, with {left} left.", kind="aside", rule=rule)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
