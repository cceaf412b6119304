"""The log as sentences: a page at a time, as a recap, or whole."""

from gonzo_table.table.story.telling import (
    LASTING,
    PAGE,
    UNTOLD,
    Passage,
    after,
    before,
    can_be_veiled,
    heard,
    latest,
    lines,
    moments,
    passages,
    text,
    unchanged_until,
    unveiled,
)

__all__ = [
    "LASTING",
    "PAGE",
    "UNTOLD",
    "Passage",
    "after",
    "before",
    "can_be_veiled",
    "heard",
    "latest",
    "lines",
    "moments",
    "passages",
    "text",
    "unchanged_until",
    "unveiled",
]
