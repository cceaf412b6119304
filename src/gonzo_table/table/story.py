"""The log as sentences. Each is narrated from the public view, so the story holds no secret."""

from collections.abc import Iterable
from functools import lru_cache

from gonzo_table.game import Line, Value, narrated
from gonzo_table.table import events as e
from gonzo_table.table.chronicle import Chronicle, Step
from gonzo_table.table.narrate import narrate

PAGE = 100
VEILED = Line("A veil was drawn over this.", kind="veiled")
# Talk and the table's business stand, even when the move that came with them is undone.
LASTING = ("talk", "table", "rewind")
# The table's business stays in the open.
UNVEILABLE = ("table", "rewind", "aside", "veiled")
# Enough entries to span the longest evening.
EARSHOT = 1500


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


def lines(chronicle: Chronicle, step: Step) -> list[Line]:
    return [VEILED] if step.veiled else unveiled(chronicle, step)


def unveiled(chronicle: Chronicle, step: Step) -> list[Line]:
    if step.lines is None:
        business = (narrate(step.table_before, step.entry.seat, event) for event in step.entry.table)
        step.lines = [
            *filter(None, business),
            *narrated(chronicle.game, step.before, step.table.party, step.entry.game),
        ]
    return step.lines


def passages(chronicle: Chronicle, step: Step) -> list[Passage]:
    found = []
    for line in lines(chronicle, step):
        undone = step.undone and line.kind not in LASTING
        if line.words:
            text, by = f"{line.text} {line.words}".lstrip(), step.table.name(step.entry.seat)
            found.append(Passage(step.seq, line.kind, text, line.text, line.words, by, line.rule, undone))
        else:
            found.append(Passage(step.seq, line.kind, line.text, rule=line.rule, undone=undone))
    return found


def after(chronicle: Chronicle, seq: int, most: int = PAGE, until: int | None = None) -> list[Passage]:
    last = chronicle.seq if until is None else min(chronicle.seq, until - 1)
    return [each for group in _gather(chronicle, range(seq + 1, last + 1), most) for each in group]


def before(chronicle: Chronicle, seq: int, most: int = PAGE) -> list[Passage]:
    groups = _gather(chronicle, range(min(seq - 1, chronicle.seq), 0, -1), most)
    return [each for group in reversed(groups) for each in group]


def latest(chronicle: Chronicle, most: int) -> list[Passage]:
    return before(chronicle, chronicle.seq + 1, most)


def _gather(chronicle: Chronicle, seqs: Iterable[int], most: int) -> list[list[Passage]]:
    """Whole entries only, so that a page never splits a `seq`."""
    groups = []
    for seq in seqs:
        groups.append(passages(chronicle, chronicle.step(seq)))
        if (most := most - len(groups[-1])) <= 0:
            break
    return groups


def unchanged_until(chronicle: Chronicle, seen: int) -> int:
    """How much of what a reader saw up to `seen` still reads the same, after any rewinds and veils since."""
    revised = (
        event.seq - 1
        for step in chronicle.steps[seen:]
        for event in step.entry.table
        if isinstance(event, e.Rewound | e.PassageVeiled)
    )
    return min(seen, *revised, chronicle.seq)


def heard(chronicle: Chronicle) -> str:
    """What a Muse should not say again."""
    return _heard(chronicle, chronicle.seq)


@lru_cache(maxsize=1)
def _heard(chronicle: Chronicle, _seq: int) -> str:
    steps = chronicle.standing[-EARSHOT:]
    return "\n".join(f"{line.text} {line.words}" for step in steps for line in lines(chronicle, step))


def can_be_veiled(chronicle: Chronicle, step: Step) -> bool:
    return any(line.kind not in UNVEILABLE for line in lines(chronicle, step))
