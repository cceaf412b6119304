"""Which entry answered each request, for ever, in eight bytes for each."""

from array import array
from bisect import bisect_left, insort
from zlib import crc32

from gonzo_table.table.model.step import Step
from gonzo_table.table.model.steps import Steps

SEQ_BITS = 32


class Receipts:
    def __init__(self, steps: Steps) -> None:
        self._steps = steps
        # In order. Each is a short hash of a request, and then its `seq`.
        self.marks = array("Q")

    def add(self, request: str, seq: int) -> None:
        insort(self.marks, crc32(request.encode()) << SEQ_BITS | seq)

    def get(self, request: str) -> Step | None:
        marks, short = self.marks, crc32(request.encode())
        place = bisect_left(marks, short << SEQ_BITS)
        # Two requests may share a hash, so the entry itself has the last word.
        while place < len(marks) and marks[place] >> SEQ_BITS == short:
            step = self._steps.at(marks[place] - (short << SEQ_BITS))
            if step.entry.receipt and step.entry.receipt.request == request:
                return step
            place += 1
        return None
