"""Asking for the blanks of a move, one at a time."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from rich.text import Text

from gonzo_table.cli.play.answers import as_typed, found, how_to_type, understood
from gonzo_table.cli.play.connection import Move
from gonzo_table.cli.play.keyboard import Keyboard
from gonzo_table.cli.play.screen import Screen
from gonzo_table.kit import Blank, Choice, Offer, Refusal, Terminal, Viewer, require
from gonzo_table.kit.values import NAME_LIMIT

T = TypeVar("T")

BACK, ANOTHER, NOTHING = "<", "?", "-"
HINT = f"Enter takes [this] · Tab edits it · {ANOTHER} another idea · {NOTHING} leave empty · {BACK} go back"
WRITTEN = ("text", "texts", "number")


class Back(Exception):
    """The person wants the menu again."""


class Asker:
    def __init__(self, screen: Screen, keyboard: Keyboard) -> None:
        self.screen = screen
        self.keyboard = keyboard

    def name(self) -> str:
        offered = os.environ.get("USER", os.environ.get("USERNAME", "stranger")).title()
        while len(name := self.ask(Blank("", "text", "What is your name?", required=True), offered)) > NAME_LIMIT:
            self.screen.warn(f"Keep this to {NAME_LIMIT} characters.")
        return str(name)

    def pick(self, question: str, options: Sequence[tuple[str, T]]) -> T:
        choices = tuple(Choice(place, label) for place, (label, _) in enumerate(options))
        return options[int(self.ask(Blank("", "choice", question, True, choices), "1"))][1]

    def ask(self, blank: Blank, offered: str, another: Callable[[], str] = str) -> Any:
        """Enter stands for typing what is `offered`."""
        brackets = (f" [{offered}]", "cyan") if offered else ""
        self.screen.show(Text.assemble((blank.label, "bold"), (how_to_type(blank), "dim"), brackets), rest="  ")
        for number, choice in enumerate(blank.choices, 1):
            self.screen.option(number, choice.label)
        while (typed := self.keyboard.read(offered=offered) or offered) != ANOTHER:
            if typed == BACK:
                raise Back
            try:
                answer = understood(blank, typed) if typed not in ("", NOTHING) else None
                require(answer is not None or not blank.required, f"This needs an answer. {BACK} goes back.")
                return answer
            except Refusal as refusal:
                self.screen.warn(refusal.message)
        return self.ask(blank, another() or offered.strip(ANOTHER), another)


@dataclass
class Form:
    """One move being filled in. What is written goes into `draft`, so that neither a refusal nor Ctrl-C loses it."""

    asker: Asker
    offer: Offer
    terminal: Terminal[Any, Any]
    viewer: Viewer[Any, Any]
    ideas: Callable[[Move], Mapping[str, Any]]
    draft: dict[str, str]
    answers: dict[str, Any] = field(default_factory=dict)

    @property
    def move(self) -> Move:
        return self.offer.fill(self.answers)

    def fill(self, suggested: Move) -> Move:
        if any(blank.kind in WRITTEN for blank in self.offer.blanks):
            self.asker.screen.note(HINT)
        sources = [suggested, self.ideas(self.move)]
        for blank in self.offer.blanks:
            if not self.terminal.asks(self.viewer, blank, self.move):
                continue
            for advice in self.terminal.advice(self.viewer, blank, self.move):
                self.asker.screen.note(advice)
            known = (as_typed(blank, found(source, blank.name)) for source in (self.move, *sources))
            offered = self.draft.get(blank.name) or next(filter(None, known), "")
            if (answer := self._answer(blank, offered)) is not None:
                self.answers[blank.name] = answer
            steers = blank.kind in ("choice", "flag") or self.offer.type in self.terminal.brief
            if steers and answer != found(sources[0] or sources[1], blank.name):
                # The words that are suggested next should tell of what was chosen, and guesses follow from words.
                sources = [self.ideas(self.move), suggested]
        return self.move

    def _answer(self, blank: Blank, offered: str) -> Any:
        if blank.kind == "choice" and blank.required:
            if len(blank.choices) == 1:
                return blank.choices[0].value
            offered = offered or "1"
        keyboard = self.asker.keyboard
        try:
            answer = self.asker.ask(blank, offered or ("n" if blank.kind == "flag" else ""), lambda: self._idea(blank))
        except KeyboardInterrupt:
            if blank.kind in WRITTEN and keyboard.typed:
                self._keep(blank, keyboard.typed)
            keyboard.typed = ""
            raise
        if blank.kind in WRITTEN and ((typed := as_typed(blank, answer)) != offered or self.draft):
            self._keep(blank, typed or NOTHING)
        return answer

    def _keep(self, latest: Blank, typed: str) -> None:
        """Ideas that were taken before it are kept too, since they would not come up again."""
        for blank in self.offer.blanks:
            if blank.kind in WRITTEN and blank.name in self.answers:
                self.draft[blank.name] = as_typed(blank, self.answers[blank.name])
        self.draft[latest.name] = typed

    def _idea(self, blank: Blank) -> str:
        return as_typed(blank, found(self.ideas(self.move), blank.name))
