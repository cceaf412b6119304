"""The story as something to keep: a part for each evening, in chapters, with none of the bookkeeping."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any

from gonzo_table.kit import AnyGame, Line, Summary, Value, replace
from gonzo_table.table import story
from gonzo_table.table.model.history import History
from gonzo_table.table.model.step import Step
from gonzo_table.table.story import evenings

OPENS_A_CHAPTER = ("chapter", "ending")
BLOWS_IN_A_CHAPTER = 2


class Chapter(Value):
    opening: Line | None
    lines: list[Line]

    @property
    def title(self) -> str:
        return self.opening.text if self.opening else "How it began"


class Part(Value):
    summary: Summary
    chapters: list[Chapter]
    # As anyone may see it, for drawing the cast.
    view: Any


class WholeStory(Value):
    game: str
    began: date
    tellers: list[str]
    parts: list[Part]

    @property
    def title(self) -> str:
        return self.parts[0].summary.title


def whole_story(history: History) -> WholeStory:
    return next(filter(None, gathering(history)))


def gathering(history: History) -> Iterator[WholeStory | None]:
    """None after each step, so that other work can go on, and at last the story as it stood at the start."""
    table, sequels, last, parts = history.table, history.sequels[:], evenings.evening(history, history.evening), []
    for number in range(1, last.number + 1):
        if history.sequels[: len(sequels)] != sequels:
            # An undo has gone back into an earlier evening meanwhile.
            yield from gathering(history)
            return
        evening = last if number == last.number else evenings.evening(history, number)
        lines: list[Line] = []
        for step in evening.steps:
            lines += (line for line in _retold(history, step) if line.kind not in story.UNTOLD)
            yield None
        parts.append(_part(history.game, lines, evening.view))
    tellers = [seat.name if seat.owned else f"{seat.name} (a bot)" for seat in table.party.seats]
    yield WholeStory(history.game.title, date.fromtimestamp(history.step(1).entry.at), tellers, parts)


def _retold(history: History, step: Step) -> Iterable[Line]:
    if not (show := history.game.show) or not step.events:
        return story.lines(history, step)
    return filter(None, map(show.retell, evenings.happenings(history, step)))


def _part(game: AnyGame, lines: list[Line], view: Any) -> Part:
    chapters, blows = [Chapter(None, [])], 0
    for line in lines:
        if line.kind in OPENS_A_CHAPTER:
            chapters.append(Chapter(line, []))
            blows = 0
        elif line.kind == "blow":
            if (blows := blows + 1) <= BLOWS_IN_A_CHAPTER:
                chapters[-1].lines.append(replace(line, kind="beat"))
        elif line.kind != "epilogue":
            chapters[-1].lines.append(line)
    summary = game.summary(view, lines) if game.summary else Summary(game.title, [], {})
    return Part(summary, [each for each in chapters if each.opening or each.lines], view)
