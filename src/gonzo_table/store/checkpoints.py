"""Each long table's checkpoint, which spares a server from replaying its log. Every function blocks."""

from functools import reduce
from typing import NamedTuple
from zlib import crc32

from sqlalchemy import select, text

from gonzo_table.store import listings
from gonzo_table.store.log import Row, Store
from gonzo_table.store.schema import checkpoints, entries

# Never for a table that has been deleted. The last to write wins, so that a bad checkpoint is always replaced.
KEEP = text(
    "INSERT INTO checkpoints (code, seq, fingerprint, log_checksum, seal, body)"
    " SELECT code, seq, :fingerprint, :log_checksum, :seal, :body FROM entries WHERE code = :code AND seq = :seq"
    " ON CONFLICT (code) DO UPDATE SET seq = excluded.seq, fingerprint = excluded.fingerprint,"
    " log_checksum = excluded.log_checksum, seal = excluded.seal, body = excluded.body"
)


class Kept(NamedTuple):
    # The two ends of the log that it was made from. They tell it from another table that has had the same code.
    first: Row
    last: Row
    log_checksum: int
    body: bytes

    @property
    def seal(self) -> int:
        return crc32(self.body, reduce(listings.summed, (self.first, self.last), self.log_checksum))


def keep(store: Store, fingerprint: str, kept: Kept) -> None:
    place = {"code": kept.last.code, "seq": kept.last.seq, "fingerprint": fingerprint}
    with store.transaction() as connection:
        connection.execute(KEEP, {**place, "log_checksum": kept.log_checksum, "seal": kept.seal, "body": kept.body})


def read(store: Store, code: str, fingerprint: str) -> Kept | None:
    """Only one that the same code made from this very log, and that has not changed since."""
    if checkpoints.name not in store.has:
        return None
    with store.transaction() as connection:
        found = connection.execute(select(checkpoints).filter_by(code=code, fingerprint=fingerprint)).first()
        if not found:
            return None
        ends = select(entries).where(entries.c.code == code, entries.c.seq.in_((1, found.seq))).order_by("seq")
        rows = [Row(*row) for row in connection.execute(ends)]
    kept = Kept(rows[0], rows[-1], found.log_checksum, found.body) if rows else None
    return kept if kept and kept.seal == found.seal else None
