"""A run of steps, folded into a few kilobytes. A block needs no other block to be unfolded."""

import zlib
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, reduce
from types import GenericAlias
from typing import Any, Generic, TypeVar

from msgspec import Raw, msgpack

from gonzo_table.kit import AnyGame, Rules, Value
from gonzo_table.table.model import events as e
from gonzo_table.table.model.apply import apply
from gonzo_table.table.model.entry import Entry, event_type
from gonzo_table.table.model.state import Table
from gonzo_table.table.model.step import Step

S = TypeVar("S")
E = TypeVar("E")

# What the story says of a step, as text.
Tell = Callable[[Step], str]

# The default takes a third longer, to save a twentieth.
COMPRESSION = 3


class Unfoldable(Exception):
    """msgspec cannot give this game's state back as it was."""


class Block(Value):
    # The text that was told, and then the steps. They share many words, so they are compressed as one.
    data: bytes
    text_size: int
    # The rest spares a search from unfolding it: the time of its first entry, and by seat the last of two kinds.
    at: int
    by_hand: dict[int, int]
    in_force: dict[int, int]


class Folded(Value, Generic[S, E], array_like=True):
    entry: Entry[E]
    undone: bool
    veiled: bool
    # Only if a veil has changed them.
    events: tuple[E, ...] | None
    # Only where they do not follow from the step before.
    start: tuple[Table, S] | None


def fold(game: AnyGame, steps: Sequence[Step], tell: Tell, onto: Block | None = None) -> Block:
    """With `onto`, they are added to the steps of that block."""
    text, encoded = b"", []
    by_hand, in_force = (dict(onto.by_hand), dict(onto.in_force)) if onto else ({}, {})
    if onto:
        data = zlib.decompress(onto.data)
        text, encoded = data[: onto.text_size], msgpack.decode(data[onto.text_size :], type=list[Raw])
    encoded += _encoded(game, steps, first=not onto)
    for step in steps:
        if (seat := step.entry.seat) is not None:
            if step.by_hand:
                by_hand[seat] = step.seq
            if step.in_force:
                in_force[seat] = step.seq
    text += "".join(tell(step) for step in steps if step.in_force).encode()
    data = zlib.compress(text + msgpack.encode(encoded), COMPRESSION)
    return Block(data, len(text), onto.at if onto else steps[0].entry.at, by_hand, in_force)


def _encoded(game: AnyGame, steps: Sequence[Step], first: bool) -> list[Raw]:
    folded: list[Folded[Any, Any]] = []
    for step in steps:
        jumps = (first and not folded) or any(isinstance(event, e.Rewound) for event in step.entry.table)
        events = None if step.events == step.entry.game else step.events
        start = (step.table_before, step.before) if jumps else None
        folded.append(Folded(step.entry, step.undone, step.veiled, events, start))
    # The steps are about to be let go, so this is the last chance to find that they cannot be read back.
    try:
        data = msgpack.encode(folded)
        again = _decoder(game.rules).decode(data)
    except Exception as error:
        raise Unfoldable(str(error)) from error
    if any(old.start and new.start and old.start[1] != new.start[1] for old, new in zip(folded, again, strict=True)):
        raise Unfoldable("its state is not the same when it is read back")
    return msgpack.decode(data, type=list[Raw])


def unfold(game: AnyGame, block: Block, first: int) -> list[Step]:
    """`first` is the `seq` that it begins with."""
    steps: list[Step] = []
    for seq, each in enumerate(_decoder(game.rules).decode(zlib.decompress(block.data)[block.text_size :]), first):
        table, state = each.start or (steps[-1].table, reduce(game.apply, steps[-1].events, steps[-1].before))
        entry, events = each.entry, each.entry.game if each.events is None else each.events
        after = reduce(apply, entry.table, table)
        steps.append(Step(seq, entry, table, after, state, events, each.undone, each.veiled))
    return steps


def text_of(block: Block) -> str:
    """What was told in its steps that are in force."""
    return _text(block.data, block.text_size) if block.text_size else ""


# A bot asks again for each of its moves, and a page for each of its ideas.
@lru_cache(maxsize=64)
def _text(data: bytes, size: int) -> str:
    return zlib.decompressobj().decompress(data, size).decode()


@cache
def _decoder(rules: Rules[Any, Any, Any]) -> msgpack.Decoder[list[Folded[Any, Any]]]:
    step: Any = Folded
    return msgpack.Decoder(GenericAlias(list, step[type(rules.initial()), event_type(rules)]))
