"""The log as sentences. Each is narrated from the public view, so the story holds no secret."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import takewhile

from gonzo_table.kit import Line, Value
from gonzo_table.kit.writing import Key
from gonzo_table.table.model.history import History
from gonzo_table.table.model.step import Step
from gonzo_table.table.story.narrate import narrate

PAGE = 100
VEILED = Line("A veil was drawn over this.", kind="veiled")
# Talk, captions and the table's business stand, even when the move that came with them is undone.
LASTING = ("talk", "caption", "table", "rewind")
# The table's business stays in the open.
UNVEILABLE = ("table", "rewind", "veiled")
UNTOLD = ("aside", "veiled", *LASTING)
# Enough entries to span the longest evening.
RECENT = 1500


class Passage(Value, omit_defaults=True):
    """`text` is the whole passage. Where a player added `words`, `lead` is the sentence before them."""

    seq: int
    kind: str
    text: str
    lead: str = ""
    words: str = ""
    by: str = ""
    rule: str = ""
    undone: bool = False


def lines(history: History, step: Step) -> list[Line]:
    return [VEILED] if step.veiled else unveiled(history, step)


def unveiled(history: History, step: Step) -> list[Line]:
    if (told := step.lines) is None:
        business = (narrate(step.table_before, step.entry.seat, event) for event in step.entry.table)
        played = history.game.narrated(step.before, step.table.party, step.events)
        told = step.lines = [*filter(None, business), *played]
    return told


def passages(history: History, step: Step) -> list[Passage]:
    found = []
    for line in lines(history, step):
        undone = step.undone and line.kind not in LASTING
        if line.words:
            text, by = f"{line.text} {line.words}".lstrip(), step.table.name(step.entry.seat)
            found.append(Passage(step.seq, line.kind, text, line.text, line.words, by, line.rule, undone))
        else:
            found.append(Passage(step.seq, line.kind, line.text, rule=line.rule, undone=undone))
    return found


def after(history: History, seq: int, most: int = PAGE, until: int | None = None) -> list[Passage]:
    last = history.seq if until is None else min(history.seq, until - 1)
    return [each for group in _gather(history, range(seq + 1, last + 1), most) for each in group]


def before(history: History, seq: int, most: int = PAGE) -> list[Passage]:
    groups = _gather(history, range(min(seq - 1, history.seq), 0, -1), most)
    return [each for group in reversed(groups) for each in group]


def latest(history: History, most: int) -> list[Passage]:
    return before(history, history.seq + 1, most)


def _gather(history: History, seqs: Iterable[int], most: int) -> list[list[Passage]]:
    """Whole entries only, so that a page never splits a `seq`."""
    groups = []
    for seq in seqs:
        groups.append(passages(history, history.step(seq)))
        if (most := most - len(groups[-1])) <= 0:
            break
    return groups


def unchanged_until(history: History, seen: int) -> int:
    """How much of what a reader saw up to `seen` still reads the same, after any rewinds and veils since."""
    since = takewhile(lambda each: each[0] > seen, reversed(history.revisions))
    return min(seen, *(first - 1 for _, first in since), history.seq)


def moments(history: History, until: int | None = None) -> Iterator[int]:
    """The entries of this evening that tell something, the latest first."""
    for seq in reversed(history.in_force_seqs):
        if seq < history.began:
            return
        if (until is None or seq <= until) and any(
            line.kind not in UNTOLD for line in lines(history, history.step(seq))
        ):
            yield seq


def text(history: History, step: Step) -> str:
    return "".join([f"{line.text} {line.words}\n" for line in lines(history, step)])


def heard(history: History) -> str:
    """What a Picker should not say again."""
    seqs = history.in_force_seqs
    told = history.steps.told(seqs[max(0, len(seqs) - RECENT)], partial(text, history)) if seqs else []
    return "".join([*told, *(f"{each}\n" for each in history.unwanted)])


def can_be_veiled(history: History, step: Step) -> bool:
    """Bookkeeping stays in the open too, unless it has somebody's words in it."""
    kinds = {line.kind for line in lines(history, step)} - {*UNVEILABLE}
    if kinds == {"aside"}:
        return any(not isinstance(each.mark, Key) for each in history.written(step))
    return bool(kinds)
