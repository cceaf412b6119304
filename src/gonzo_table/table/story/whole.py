"""The story as something to keep: a part for each evening, in chapters, with none of the bookkeeping."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any

from gonzo_table.kit import Line, Summary, Value
from gonzo_table.table import story
from gonzo_table.table.model.history import History, Step
from gonzo_table.table.story import veils

LEFT_OUT = ("aside", "veiled", *story.LASTING)
OPENS_A_CHAPTER = ("chapter", "ending")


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
    tellers = [seat.name if seat.owned else f"{seat.name} (a bot)" for seat in history.table.party.seats]
    began = date.fromtimestamp(history.step(1).entry.at)
    return WholeStory(history.game.title, began, tellers, [_part(history, *evening) for evening in _evenings(history)])


def _evenings(history: History) -> Iterator[tuple[list[Step], Any]]:
    """The steps of each evening, and the state that it came to."""
    status = history.game.rules.status
    steps: list[Step] = []
    afters = [*(step.before for step in history.in_force[1:]), history.state]
    for step, after in zip(history.in_force, afters, strict=False):
        if status(step.before) == "over" != status(after):
            yield steps, step.before
            steps = []
        steps.append(step)
    yield steps, history.state


def _part(history: History, steps: Sequence[Step], state: Any) -> Part:
    lines = [line for step in steps for line in story.lines(history, step) if line.kind not in LEFT_OUT]
    chapters = [Chapter(None, [])]
    for line in lines:
        if line.kind in OPENS_A_CHAPTER:
            chapters.append(Chapter(line, []))
        elif line.kind != "epilogue":
            chapters[-1].lines.append(line)
    party = (steps[-1].table if steps else history.table).party
    view = veils.over(history, history.game.rules.view(state, party, None))
    game = history.game
    summary = game.summary(view, lines) if game.summary else Summary(game.title, [], {})
    return Part(summary, [each for each in chapters if each.opening or each.lines], view)
