"""“Since you were away”: the few passages that matter most, out of all that somebody missed."""

from gonzo_table.kit import Value
from gonzo_table.table import story
from gonzo_table.table.model.history import History
from gonzo_table.table.story import Passage

MOST = 5
# Anything older has little bearing on what to do next.
LOOK_BACK = 500
# Any other kind is one of a game's big moments, and comes before these.
WEIGHTS = {"aside": 0, "table": 0, "veiled": 0, "beat": 1, "talk": 1, "caption": 1, "epilogue": 1, "chapter": 2}


class Recap(Value):
    moves: int
    passages: list[Passage]


def last_move(history: History, seat: int) -> int:
    """What a device that remembers nothing can be taken to have seen. Moves that were made for it do not count."""
    own = (step for step in reversed(history.steps) if step.entry.seat == seat and step.by_hand)
    return next(own, history.step(1)).seq


def since(history: History, seen: int) -> Recap:
    steps = [step for step in history.steps[seen:] if not step.undone]
    missed = [passage for step in steps[-LOOK_BACK:] for passage in story.passages(history, step)]
    # The last passage of play is what the next move answers.
    last = next((each for each in reversed(missed) if each.kind not in ("table", "talk", "caption", "veiled")), None)
    weight = {nth: 4 if each is last else WEIGHTS.get(each.kind, 3) for nth, each in enumerate(missed)}
    chosen = sorted(weight, key=lambda nth: (weight[nth], nth))[-MOST:]
    return Recap(len(steps), [missed[nth] for nth in sorted(chosen)])
