"""Every step of a history. The newest are open, and the rest may be folded into blocks, which unfold when read."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from typing import Self, overload

from gonzo_table.kit import AnyGame
from gonzo_table.table.model import blocks
from gonzo_table.table.model.blocks import Block, Tell
from gonzo_table.table.model.step import Step

BLOCK = 64
# All that most of a seat's frames look at.
KEPT_OPEN = 4


class Steps(Sequence[Step]):
    """Only an open step may be changed. Nothing is folded until somebody calls `fold`."""

    def __init__(self, game: AnyGame, folded_blocks: Sequence[Block] = (), folded: int = 0) -> None:
        self._game = game
        # All but the last are full.
        self._blocks = list(folded_blocks)
        self._folded = folded
        self.open: list[Step] = []
        self.kept_open = KEPT_OPEN
        # By number, the blocks that have been unfolded to be read.
        self._read: dict[int, list[Step]] = {}

    def at(self, seq: int) -> Step:
        if seq > self._folded:
            return self.open[seq - self._folded - 1]
        if seq < 1:
            raise IndexError(seq)
        number, place = divmod(seq - 1, BLOCK)
        return self._unfolded(number)[place]

    def __len__(self) -> int:
        return self._folded + len(self.open)

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> "Chosen": ...
    def __getitem__(self, index: int | slice) -> "Step | Chosen":
        if isinstance(index, slice):
            return Chosen(self, range(1, len(self) + 1)[index])
        return self.at(index + 1 if index >= 0 else len(self) + index + 1)

    def __iter__(self) -> Iterator[Step]:
        return map(self.at, range(1, len(self) + 1))

    def __reversed__(self) -> Iterator[Step]:
        return map(self.at, range(len(self), 0, -1))

    def last_by_hand(self, seat: int) -> int:
        """The `seq` of the last entry that this seat's person made, or 0."""
        return self._last(seat, lambda step: step.by_hand, lambda block: block.by_hand)

    def last_in_force(self, seat: int) -> int:
        return self._last(seat, lambda step: step.in_force, lambda block: block.in_force)

    def _last(self, seat: int, counts: Callable[[Step], bool], noted: Callable[[Block], dict[int, int]]) -> int:
        found = next((step.seq for step in reversed(self.open) if step.entry.seat == seat and counts(step)), 0)
        return found or next((each[seat] for each in map(noted, reversed(self._blocks)) if seat in each), 0)

    def made_before(self, time: int) -> int:
        """How many entries were."""
        if not self._blocks or (self.open and self.open[0].entry.at < time):
            return self._folded + bisect_left(self.open, time, key=lambda step: step.entry.at)
        if (number := bisect_left(self._blocks, time, key=lambda block: block.at) - 1) < 0:
            return 0
        return number * BLOCK + bisect_left(self._unfolded(number), time, key=lambda step: step.entry.at)

    def told(self, seq: int, tell: Tell) -> list[str]:
        """The text of the steps in force, from the start of the block that `seq` falls in. Nothing is unfolded."""
        number = (seq - 1) // BLOCK
        newest = self.open[max(0, number * BLOCK - self._folded) :]
        return [*map(blocks.text_of, self._blocks[number:]), *[tell(step) for step in newest if step.in_force]]

    @property
    def spare(self) -> int:
        """About how many steps folding would free."""
        return max(0, len(self.open) - self.kept_open) + BLOCK * len(self._read)

    def fold(self, tell: Tell) -> bool:
        """Forget what has been read, and fold up to one block. Whether there is more to fold."""
        self._read = {}
        self._fold(tell, len(self.open) - self.kept_open)
        return len(self.open) > self.kept_open

    def all_folded(self, tell: Tell) -> list[Block]:
        """Its blocks, if every step were folded. It stays as it is."""
        copy = Steps(self._game, self._blocks, self._folded)
        copy.open = self.open[:]
        while copy.open:
            copy._fold(tell, len(copy.open))
        return copy._blocks

    def _fold(self, tell: Tell, most: int) -> None:
        number, filled = divmod(self._folded, BLOCK)
        if (count := min(most, BLOCK - filled)) > 0:
            block = blocks.fold(self._game, self.open[:count], tell, self._blocks[number] if filled else None)
            self._blocks[number:], self.open = [block], self.open[count:]
            self._folded += count

    def reopening(self, seq: int) -> Iterator[None]:
        """Open every step from `seq` on, with a pause after each block."""
        while self._blocks and self._folded >= seq:
            number = len(self._blocks) - 1
            self.open[:0] = self._unfolded(number)
            del self._blocks[number], self._read[number]
            self._folded = number * BLOCK
            yield

    def _unfolded(self, number: int) -> list[Step]:
        if number not in self._read:
            self._read[number] = blocks.unfold(self._game, self._blocks[number], number * BLOCK + 1)
        return self._read[number]


class Chosen(Sequence[Step]):
    """Some of the steps, by `seq`. Each is fetched only when it is asked for."""

    def __init__(self, steps: Steps, seqs: Sequence[int]) -> None:
        self._steps = steps
        self.seqs = seqs

    def __len__(self) -> int:
        return len(self.seqs)

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> Self: ...
    def __getitem__(self, index: int | slice) -> Step | Self:
        if isinstance(index, slice):
            return type(self)(self._steps, self.seqs[index])
        return self._steps.at(self.seqs[index])

    def __iter__(self) -> Iterator[Step]:
        return map(self._steps.at, self.seqs)

    def __reversed__(self) -> Iterator[Step]:
        return map(self._steps.at, reversed(self.seqs))

    def position(self, seq: int) -> int:
        """How many of them come before `seq`."""
        return bisect_left(self.seqs, seq)
