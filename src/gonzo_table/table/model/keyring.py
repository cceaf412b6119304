"""Which token opens which seat. A key is the digest of a token."""

from dataclasses import dataclass, field
from typing import Any

from gonzo_table.table.model import events as e
from gonzo_table.table.model.entry import Entry


@dataclass
class Keyring:
    seats: dict[str, int] = field(default_factory=dict)
    # A spare opens the owner's seat beside the owner's own key, but cannot dispose of the table.
    spares: set[str] = field(default_factory=set)
    # Keys that worked once, each with its seat and the `seq` of the entry that ended it.
    lapsed: dict[str, tuple[int, int]] = field(default_factory=dict)
    # The `seq` of the entry that made the way back, if there is one.
    recalled_at: int = 0
    # By seat, the `seq` of the last entry that gave it a key of its own.
    issued_at: dict[int, int] = field(default_factory=dict)

    def note(self, seq: int, entry: Entry[Any]) -> None:
        self.recalled_at = seq if entry.recall else self.recalled_at
        removed = [event.seat for event in entry.table if isinstance(event, e.SeatRemoved)]
        if any(seat != entry.seat and self._of(seat) for seat in removed):
            # Whoever has been sent away was sent the way back too.
            self.recalled_at = 0
        beside = any(isinstance(event, e.SeatReclaimed) and event.by_operator for event in entry.table)
        for seat in (*removed, *(() if beside else entry.keys)):
            self._revoke(seq, self._of(seat))
        for seat in entry.spare_keys:
            self._revoke(seq, self._of(seat) & self.spares)
        for seat, key in (*entry.keys.items(), *entry.spare_keys.items()):
            self.seats[key] = seat
            self.lapsed.pop(key, None)
        self.issued_at.update(dict.fromkeys(entry.keys, seq))
        self.spares.update(entry.spare_keys.values())

    def has_spare(self, seat: int) -> bool:
        return any(self.seats.get(key) == seat for key in self.spares)

    def _of(self, seat: int) -> set[str]:
        return {key for key, opens in self.seats.items() if opens == seat}

    def _revoke(self, seq: int, keys: set[str]) -> None:
        for key in keys:
            self.lapsed[key] = self.seats.pop(key), seq
