"""An entry of the log, with the table and the game as it found them."""

from dataclasses import dataclass
from typing import Any

from gonzo_table.kit import HOUSE, Line
from gonzo_table.table.model import events as e
from gonzo_table.table.model.entry import Entry
from gonzo_table.table.model.state import Table


@dataclass(slots=True)
class Step:
    """A folded step is made anew when it is read, so steps are told apart by `seq`."""

    seq: int
    entry: Entry[Any]
    table_before: Table
    table: Table
    before: Any
    # The entry's events of the game, less whatever has since been veiled.
    events: tuple[Any, ...]
    undone: bool = False
    veiled: bool = False
    # Kept once told, since every seat and every bot asks.
    lines: list[Line] | None = None

    @property
    def proxy(self) -> e.Proxy | None:
        """What made this move in its person's place, if anything did."""
        return next((event.by for event in self.entry.table if isinstance(event, e.MovedFor)), None)

    @property
    def by_hand(self) -> bool:
        seat = self.table.seats.get(self.entry.seat or HOUSE)
        return seat is not None and not seat.bot and not self.proxy

    @property
    def in_force(self) -> bool:
        """Undo could take it back."""
        return not self.undone and (bool(self.entry.game) or e.Narrated in map(type, self.entry.table))

    @property
    def source(self) -> int:
        """The entry whose words this one tells."""
        return next((event.seq for event in self.entry.table if isinstance(event, e.Reworded)), self.seq)
