"""A motif is a moment that comes again and again. An evening counts each, so that its story can word them afresh."""

from collections.abc import Mapping, Sequence
from zlib import crc32


def counted(counts: Mapping[str, int], motif: str) -> dict[str, int]:
    return {**counts, motif: counts.get(motif, 0) + 1}


def next_wording(wordings: Mapping[str, Sequence[str]], counts: Mapping[str, int], motif: str, evening: str) -> str:
    """They come round in order, so a replay reads the same, from a place that depends on the evening's name."""
    start = crc32(f"{motif}{evening}".encode())
    return wordings[motif][(start + counts.get(motif, 0)) % len(wordings[motif])]
