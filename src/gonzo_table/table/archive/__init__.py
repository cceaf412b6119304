"""Moving a whole table between servers."""

from gonzo_table.table.archive.file import MOST_BYTES, bring_in, read, write

__all__ = ["MOST_BYTES", "bring_in", "read", "write"]
