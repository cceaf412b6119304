"""Each table's append-only log, in SQLite or PostgreSQL. It knows rows, and nothing of what they mean."""

from gonzo_table.store.errors import Overtaken, StoreError
from gonzo_table.store.log import Row, Store
from gonzo_table.store.notices import Notice, listen
from gonzo_table.store.writer import Writer

__all__ = ["Notice", "Overtaken", "Row", "Store", "StoreError", "Writer", "listen"]
