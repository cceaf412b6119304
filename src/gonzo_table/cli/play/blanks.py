"""Asking for the blanks of a move, one at a time."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from rich.text import Text

from gonzo_table.cli.play.connection import Move
from gonzo_table.cli.play.keyboard import Keyboard
from gonzo_table.cli.play.screen import Screen
from gonzo_table.game import Blank, Choice, Offer, Refusal, require
from gonzo_table.game.values import NAME_LIMIT

BACK, ANOTHER, NOTHING = "<", "?", "-"
HINT = f"Enter takes what is in brackets. {ANOTHER} another idea, {NOTHING} leave empty, {BACK} go back."
# A comma inside brackets belongs to its item, as in "Phobia (eels, mostly)".
COMMA = re.compile(r"[,;](?![^(]*\))")
YES_OR_NO = {"y": True, "yes": True, "n": False, "no": False}

Inspire = Callable[[Move], Mapping[str, Any]]


class Back(Exception):
    """The person wants the menu again."""


class AnotherIdea(Exception):
    pass


class Asker:
    def __init__(self, screen: Screen, keyboard: Keyboard) -> None:
        self.screen = screen
        self.keyboard = keyboard
        self._hinted = False

    def line(self, question: str, default: str = "") -> str:
        while True:
            answer = self._insist(Blank("", "text", question, required=True), default)
            if len(answer) <= NAME_LIMIT:
                return str(answer)
            self.screen.warn(f"Keep this to {NAME_LIMIT} characters.")

    def pick(self, question: str, options: Mapping[str, str]) -> str:
        choices = tuple(Choice(*option) for option in options.items())
        return str(self._insist(Blank("", "choice", question, True, choices), choices[0].value))

    def fill(self, offer: Offer, suggested: Move, inspire: Inspire, draft: dict[str, Any]) -> Move:
        """What is typed goes into `draft` as it comes, so that neither a refusal nor Ctrl-C loses it."""
        answers: dict[str, Any] = {}
        ideas = inspire(offer.fill(answers))
        for blank in offer.blanks:
            if blank.kind == "choice" and blank.required and len(blank.choices) == 1:
                answer = blank.choices[0].value
            else:
                sources = (suggested, ideas) if blank.choices else (ideas, suggested)
                known = [draft.get(blank.name), *(found(each, blank.name) for each in (offer.fixed, *sources))]
                default = next((each for each in known if each is not None and _fits(blank, each)), None)
                answer = self._answer(blank, default, lambda: inspire(offer.fill(answers)), draft)
            if answer is not None:
                answers[blank.name] = answer
            if blank.kind not in ("text", "texts") and answer != found(ideas, blank.name):
                # The words that are suggested next should tell of what was chosen.
                ideas = inspire(offer.fill(answers))
        return offer.fill(answers)

    def _answer(self, blank: Blank, default: Any, ideas: Callable[[], Mapping[str, Any]], draft: dict[str, Any]) -> Any:
        written = blank.kind in ("text", "texts", "number")
        if written and default and not self._hinted:
            self.screen.note(HINT)
            self._hinted = True
        while True:
            try:
                answer = self._ask(blank, default)
            except AnotherIdea:
                default = found(ideas(), blank.name) or default
            except KeyboardInterrupt:
                if blank.kind == "text" and self.keyboard.typed:
                    draft[blank.name] = self.keyboard.typed
                raise
            else:
                if written and answer != default:
                    draft[blank.name] = answer
                return answer

    def _insist(self, blank: Blank, default: Any) -> Any:
        while True:
            try:
                return self._ask(blank, default)
            except AnotherIdea:
                continue

    def _ask(self, blank: Blank, default: Any) -> Any:
        if default is None and blank.kind == "choice" and blank.required:
            default = blank.choices[0].value
        offered = (f" [{shown}]", "cyan") if (shown := _as_typed(blank, default)) else ""
        self.screen.show(Text.assemble((blank.label, "bold"), (_how(blank), "dim"), offered), rest="  ")
        for number, choice in enumerate(blank.choices, 1):
            self.screen.option(number, choice.label)
        while True:
            if (typed := self.keyboard.poll(1)) is None:
                continue
            if (typed := typed.strip()) == BACK:
                raise Back
            if typed == ANOTHER:
                raise AnotherIdea
            try:
                answer = None if typed == NOTHING else _read(blank, typed) if typed else default
                require(answer not in (None, "", []) or not blank.required, f"This needs an answer. {BACK} goes back.")
                return answer
            except Refusal as refusal:
                self.screen.warn(refusal.message)


def found(move: Mapping[str, Any], name: str) -> Any:
    """A dot in a blank's name reaches into an object."""
    outer, dot, inner = name.partition(".")
    return (move.get(outer) or {}).get(inner) if dot else move.get(name)


def whole_number(typed: str) -> int | None:
    return int(typed) if re.fullmatch(r"[-+]?[0-9]{1,9}", typed) else None


def _fits(blank: Blank, answer: Any) -> bool:
    values = [choice.value for choice in blank.choices]
    return not values or all(each in values for each in (answer if blank.kind == "choices" else [answer]))


def _count(blank: Blank) -> str:
    return str(blank.most) if blank.least == blank.most else f"{blank.least} to {blank.most}"


def _how(blank: Blank) -> str:
    hows = {"flag": "y or n", "number": _count(blank), "choices": f"pick {_count(blank)}", "texts": "with commas"}
    return f" ({hows[blank.kind]})" if blank.kind in hows else ""


def _as_typed(blank: Blank, answer: Any) -> str:
    if blank.kind == "flag":
        return "y" if answer else "n"
    if answer is None:
        return ""
    items = answer if isinstance(answer, list | tuple) else [answer]
    numbers = {choice.value: str(number) for number, choice in enumerate(blank.choices, 1)}
    return " ".join(numbers.get(each, "") for each in items) if numbers else ", ".join(map(str, items))


def _read(blank: Blank, typed: str) -> Any:
    match blank.kind:
        case "text":
            return typed
        case "flag":
            require(typed.lower() in YES_OR_NO, "Type y or n.")
            return YES_OR_NO[typed.lower()]
        case "number":
            number = whole_number(typed)
            require(number is not None and blank.least <= number <= blank.most, f"Type a number, {_count(blank)}.")
            return number
        case "choice":
            return _chosen(blank, typed)
        case "choices":
            items = [_chosen(blank, each) for each in typed.replace(",", " ").split()]
        case "texts":
            items = [each.strip() for each in COMMA.split(typed) if each.strip()]
    require(blank.least <= len(items) <= blank.most, f"That is {len(items)}, and this takes {_count(blank)}.")
    return items


def _chosen(blank: Blank, typed: str) -> int | str:
    """By its number, or by a word that only its label has."""
    if (number := whole_number(typed)) is None:
        matches = [choice for choice in blank.choices if typed.casefold() in choice.label.casefold()]
    else:
        matches = [choice for place, choice in enumerate(blank.choices, 1) if place == number]
    require(len(matches) == 1, f"Type a number from 1 to {len(blank.choices)}, or {BACK} to go back.")
    return matches[0].value
