"""A folded history as bytes, from which a long table opens without replaying its log."""

from collections.abc import Iterator
from functools import cache, reduce
from typing import Any, Generic, TypeVar

from msgspec import msgpack

from gonzo_table.kit import AnyGame, Rules, Value
from gonzo_table.table.model import events as e
from gonzo_table.table.model.blocks import Block, Tell
from gonzo_table.table.model.crowd import Crowd
from gonzo_table.table.model.entry import Entry, event_type
from gonzo_table.table.model.history import History
from gonzo_table.table.model.keyring import Keyring
from gonzo_table.table.model.steps import KEPT_OPEN, Steps

E = TypeVar("E")


class Checkpoint(Value, Generic[E]):
    """The fields of `History`. The table and the state follow from the last step."""

    seq: int
    blocks: list[Block]
    in_force_seqs: bytes
    receipts: bytes
    undone: set[int]
    revisions: list[tuple[int, int]]
    pack_events: list[tuple[int, e.PackBrought | e.PackPutAway]]
    rewound_at: int
    sequels: list[int]
    crowd: Crowd
    unwanted: list[str]
    unanswered: dict[int, set[str]]
    questioned: dict[int, Entry[E]]
    keyring: Keyring


def encode(history: History, tell: Tell) -> bytes:
    return msgpack.encode(
        Checkpoint(
            seq=history.seq,
            blocks=history.steps.all_folded(tell),
            in_force_seqs=history.in_force_seqs.tobytes(),
            receipts=history.receipts.marks.tobytes(),
            undone=history.undone,
            revisions=history.revisions,
            pack_events=history.pack_events,
            rewound_at=history.rewound_at,
            sequels=history.sequels,
            crowd=history.crowd,
            unwanted=history.unwanted,
            unanswered=history.unanswered,
            questioned=history.questioned,
            keyring=history.keyring,
        )
    )


def decoding(game: AnyGame, data: bytes) -> Iterator[History | None]:
    """None at each pause, and at last the history. Only its newest steps are unfolded."""
    kept = _decoder(game.rules).decode(data)
    history = History(game, Steps(game, kept.blocks, kept.seq))
    history.in_force_seqs.frombytes(kept.in_force_seqs)
    history.receipts.marks.frombytes(kept.receipts)
    history.undone, history.revisions, history.rewound_at = kept.undone, kept.revisions, kept.rewound_at
    history.unwanted, history.unanswered, history.questioned = kept.unwanted, kept.unanswered, kept.questioned
    history.sequels, history.crowd, history.keyring = kept.sequels, kept.crowd, kept.keyring
    for seq, event in kept.pack_events:
        history.note_pack(seq, event)
        yield None
    yield from history.steps.reopening(kept.seq - KEPT_OPEN + 1)
    last = history.step(kept.seq)
    history.table, history.state = last.table, reduce(game.apply, last.events, last.before)
    yield history


@cache
def _decoder(rules: Rules[Any, Any, Any]) -> msgpack.Decoder[Checkpoint[Any]]:
    shape: Any = Checkpoint
    return msgpack.Decoder(shape[event_type(rules)])
