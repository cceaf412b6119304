"""The odds page: the contest curve with and without a tell, and one cowboy's abilities under each tag."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Self

from gonzo_table.kit import Parts, Presenter, Value
from gonzo_table.kit.files import Report

from .. import virtues
from ..content import Content
from ..presenters.portrait import Portrait
from ..presenters.sheets import ratings
from ..rules import modifiers
from ..rules.cowboys import WriteCowboy
from ..ruleset import STANDARD
from ..sheet import ABILITIES, Build
from ..tagging import CONTEST_TAGS, SCENE_TAGS, fear_tag

EDGES = range(-4, 5)
CURVES = (
    (
        "The contest curve",
        "Your edge is your rating less the difficulty. Each point of it cuts the chance of an upset to a third, "
        "so the first point matters most and nothing is ever certain.",
        modifiers.chance,
    ),
    (
        "With a tell read right",
        "In the second edition an enemy throws the hand that their tell hints at half the time. Throw the one that "
        "beats it, and these are your chances. A villain who is still bluffing gives you only the plain ones.",
        modifiers.chance_if_read,
    ),
)


class Bar(Value):
    share: float
    percent: str
    # "good" or "bad", beside some other chance, and otherwise empty.
    look: str

    @classmethod
    def of(cls, chance: Fraction, beside: Fraction, percent: str) -> Self:
        return cls(float(chance), percent, "good" if chance > beside else "bad" if chance < beside else "")


class Curve(Presenter):
    template = "odds/curve.html"
    title: str
    explanation: str
    bars: dict[int, Bar]
    in_words: str

    @classmethod
    def of(cls, title: str, explanation: str, chance: Callable[[int], Fraction]) -> Self:
        even = modifiers.chance(0)
        bars = {edge: Bar.of(chance(edge), even, modifiers.percent(chance(edge), ">", "<")) for edge in EDGES}
        return cls(title, explanation, bars, " ".join(f"{edge}, {bar.percent};" for edge, bar in bars.items()))


class Grid(Presenter):
    template = "odds/grid.html"
    ratings: dict[str, int]
    # By tag, beginning with none.
    rows: dict[str, list[Bar]]
    idle_tags: list[str]

    @classmethod
    def of(cls, build: Build, difficulty: int) -> Self:
        def chances(*tags: str) -> list[Fraction]:
            return [
                modifiers.chance(modifiers.alone(build, each, tags, difficulty, STANDARD).edge) for each in ABILITIES
            ]

        def bars(row: list[Fraction]) -> list[Bar]:
            pairs = zip(row, usual, strict=True)
            return [Bar.of(chance, plain, modifiers.percent(chance, ">", "<")) for chance, plain in pairs]

        usual = chances()
        tagged = {tag: chances(tag) for tag in (*map(fear_tag, build.fears), *SCENE_TAGS, *CONTEST_TAGS)}
        rows = {"": bars(usual)} | {tag: bars(row) for tag, row in tagged.items() if row != usual}
        return cls(ratings(build), rows, [tag for tag in tagged if tag not in rows])


class OneCowboy(Presenter):
    template = "odds/cowboy.html"
    ready: list[str]
    difficulties: tuple[str, ...]
    difficulty: int
    pasted: str
    errors: list[str]
    name: str
    portrait: Portrait
    virtues: list[str]
    grid: Grid

    @classmethod
    def of(cls, asked: Mapping[str, str], report: Report | None, content: Content) -> Self:
        ready = {each.name: each for each in content.built_in.cowboys}
        move = WriteCowboy.ready(ready.get(asked.get("ready", ""), content.built_in.cowboys[0]))
        if report and report.move and not report.errors:
            move = report.move
        sheet, _ = move.read()
        difficulty = {str(dc): dc for dc in range(len(modifiers.DIFFICULTIES))}.get(asked.get("difficulty", ""), 0)
        return cls(
            ready=list(ready),
            difficulties=modifiers.DIFFICULTIES,
            difficulty=difficulty,
            pasted=asked.get("sheet", ""),
            errors=report.errors if report else [],
            name=sheet.name,
            portrait=Portrait.of(sheet),
            virtues=[virtues.title(each) for each in sheet.build.virtues],
            grid=Grid.of(sheet.build, difficulty),
        )


def odds_page(asked: Mapping[str, str], report: Report | None, content: Content) -> Parts:
    return [*(Curve.of(*each) for each in CURVES), OneCowboy.of(asked, report, content)]
