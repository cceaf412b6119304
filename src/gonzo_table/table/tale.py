"""The story as something to keep: a part for each evening, in chapters, with none of the bookkeeping."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any

from gonzo_table.game import Keepsake, Line, Value
from gonzo_table.table import story, veils
from gonzo_table.table.chronicle import Chronicle, Step

LEFT_OUT = ("aside", "veiled", *story.LASTING)
OPENS_A_CHAPTER = ("chapter", "ending")


class Chapter(Value):
    opening: Line | None
    lines: list[Line]


class Part(Value):
    keepsake: Keepsake
    chapters: list[Chapter]
    # As anyone may see it, for drawing the cast.
    view: Any


class Tale(Value):
    game: str
    began: date
    tellers: list[str]
    parts: list[Part]

    @property
    def title(self) -> str:
        return self.parts[0].keepsake.title


def tale(chronicle: Chronicle) -> Tale:
    tellers = [seat.name if seat.owned else f"{seat.name} (a bot)" for seat in chronicle.table.party.seats]
    began = date.fromtimestamp(chronicle.step(1).entry.at)
    return Tale(chronicle.game.title, began, tellers, [_part(chronicle, *evening) for evening in _evenings(chronicle)])


def _evenings(chronicle: Chronicle) -> Iterator[tuple[list[Step], Any]]:
    """The steps of each evening, and the state that it came to."""
    stage = chronicle.game.stage
    steps: list[Step] = []
    afters = [*(step.before for step in chronicle.standing[1:]), chronicle.state]
    for step, after in zip(chronicle.standing, afters, strict=False):
        if stage(step.before) == "over" != stage(after):
            yield steps, step.before
            steps = []
        steps.append(step)
    yield steps, chronicle.state


def _part(chronicle: Chronicle, steps: Sequence[Step], state: Any) -> Part:
    lines = [line for step in steps for line in story.lines(chronicle, step) if line.kind not in LEFT_OUT]
    chapters = [Chapter(None, [])]
    for line in lines:
        if line.kind in OPENS_A_CHAPTER:
            chapters.append(Chapter(line, []))
        elif line.kind != "epilogue":
            chapters[-1].lines.append(line)
    party = (steps[-1].table if steps else chronicle.table).party
    view = veils.over(chronicle, chronicle.game.view(state, party, None))
    return Part(chronicle.game.keepsake(view, lines), [each for each in chapters if each.opening or each.lines], view)
