"""“Since you were away”: the few passages that matter most, out of all that somebody missed."""

from collections.abc import Iterator
from itertools import islice

from gonzo_table.kit import Value
from gonzo_table.table import story
from gonzo_table.table.model.events import Proxy
from gonzo_table.table.model.history import History
from gonzo_table.table.model.step import Step
from gonzo_table.table.story import Passage
from gonzo_table.table.story.spans import MINUTE

MOST, MOST_AFTER_LONG = 5, 12
LONG_ABSENCE = 30 * MINUTE
# Anything older has little bearing on what to do next.
LOOK_BACK = 500
# Any other kind is one of a game's big moments, and comes before these.
WEIGHTS = {"aside": 0, "table": 0, "veiled": 0, "beat": 1, "talk": 1, "caption": 1, "epilogue": 1, "chapter": 2}


class Recap(Value):
    moves: int
    passages: list[Passage]
    # By entry, what moved for the reader.
    done_for: dict[int, Proxy]


def last_move(history: History, seat: int) -> int:
    """What a device that remembers nothing can be taken to have seen. Moves that were made for it do not count."""
    return history.steps.last_by_hand(seat) or 1


def since(history: History, seen: int, seat: int | None = None) -> Recap:
    """Given the `seat` of somebody who has been gone a while, it is longer, and has all that was their own."""
    standing = (seq for seq in range(history.seq, max(seen, 0), -1) if seq not in history.undone)
    recent = [history.step(seq) for seq in islice(standing, LOOK_BACK)][::-1]
    moves = max(0, history.seq - seen) - sum(seq > seen for seq in history.undone)
    missed = [passage for step in recent for passage in story.passages(history, step)]
    # The last passage of play is what the next move answers.
    last = next((each for each in reversed(missed) if each.kind not in ("table", "talk", "caption", "veiled")), None)
    done_for = {step.seq: step.proxy for step in recent if step.proxy and step.entry.seat == seat}
    own = {*done_for, *_endings(history, recent, seat)}
    weight = {
        nth: 5 if each is last else 4 if each.seq in own else WEIGHTS.get(each.kind, 3)
        for nth, each in enumerate(missed)
    }
    chosen = sorted(weight, key=lambda nth: (weight[nth], nth))[-(MOST if seat is None else MOST_AFTER_LONG) :]
    return Recap(moves, [missed[nth] for nth in sorted(chosen)], done_for)


def _endings(history: History, steps: list[Step], seat: int | None) -> Iterator[int]:
    """How its own scenes came out. A result may be a move or two before the scene's end, if it had to be accepted."""
    played = [step.seq for step in steps if step.entry.game]
    for cut in history.crowd.cuts:
        if seat in cut.spotlight and cut.seq in played:
            yield from played[: played.index(cut.seq) + 1][-3:]


def was_gone_long(history: History, seen: int, seat: int) -> bool:
    left_at = history.step(min(max(seen, 1), history.seq)).entry.at
    return history.table.is_slow_for(seat) or history.steps[-1].entry.at - left_at > LONG_ABSENCE
