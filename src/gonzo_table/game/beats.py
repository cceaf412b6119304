"""Moments that come again and again. An evening counts each kind, so that its story can word them afresh."""

from collections.abc import Mapping, Sequence
from zlib import crc32


def counted(counts: Mapping[str, int], beat: str) -> dict[str, int]:
    return {**counts, beat: counts.get(beat, 0) + 1}


def next_wording(wordings: Mapping[str, Sequence[str]], counts: Mapping[str, int], beat: str, evening: str) -> str:
    """They come round in order, so a replay reads the same, from a place that depends on the evening's name."""
    start = crc32(f"{beat}{evening}".encode())
    return wordings[beat][(start + counts.get(beat, 0)) % len(wordings[beat])]
