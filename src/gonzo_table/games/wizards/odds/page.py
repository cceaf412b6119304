"""The odds page: how each risk ends against each threat, when both sides play their best."""

from collections.abc import Mapping
from typing import Self

from gonzo_table.kit import Presenter, Value
from gonzo_table.kit.files import Report

from ..content import Content
from ..rules import heroes, opposition, result
from ..rules.risk import RISKS
from ..rules.second.twists import DECK
from . import chances, search

FREE_TOKENS_LISTED = range(10)


class Question(Value):
    name: str
    label: str
    options: range
    answer: int


class Cell(Value):
    margin: int
    look: str
    verdict: str

    @classmethod
    def before_a_twist(cls, margin: int) -> Self:
        wins = chances.wins(margin, DECK)
        look = "good total" if wins == len(DECK) else "good" if 2 * wins > len(DECK) else "bad" if wins else "bad total"
        return cls(margin, look, f"wins {wins} in {len(DECK)}")

    @classmethod
    def of(cls, margin: int) -> Self:
        look, verdict = ("good", "win") if margin > 0 else ("bad", "lose")
        match result.of(margin):
            case "draw":
                return cls(margin, "even", "draw")
            case "narrow_win":
                return cls(margin, look, f"{verdict}, but…")
            case "total_win":
                return cls(margin, f"{look} total", verdict)


class OddsPage(Presenter):
    template = "odds.html"
    twists: tuple[int, ...]
    threats: range
    by_risk: dict[int, list[Cell]]
    questions: list[Question]

    @classmethod
    def of(cls, asked: Mapping[str, str], report: Report | None, content: Content) -> Self:
        def question(name: str, label: str, options: range, usual: int) -> Question:
            answer = next((option for option in options if str(option) == asked.get(name)), usual)
            return Question(name, label, options, answer)

        # Unless it is told otherwise, it shows what a fresh hero meets in a Strike.
        ours, theirs = range(heroes.TRAIT_COUNT + 1), range(opposition.FEWEST_TRAITS, opposition.MOST_TRAITS + 1)
        backed = question("trait_tokens", "The hero’s traits that hold a token", ours, heroes.TRAIT_COUNT)
        free = question("free", "The hero’s free tokens", FREE_TOKENS_LISTED, heroes.FREE_TOKENS)
        traits = question("traits", "The opposition’s traits", theirs, opposition.MOST_TRAITS)

        edition = question("edition", "The edition", range(1, 3), 2)
        twists = DECK if edition.answer == 2 else ()

        def cell(risk: int, threat: int) -> Cell:
            margin = search.margin(risk, threat, traits.answer, backed.answer, free.answer, features=1 if twists else 0)
            return Cell.before_a_twist(margin) if twists else Cell.of(margin)

        by_risk = {risk: [cell(risk, threat) for threat in opposition.THREATS] for risk in RISKS}
        return cls(twists, opposition.THREATS, by_risk, [backed, free, traits, edition])
