"""Who gets a table's alerts, and which they have been sent. Every function blocks."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import NamedTuple

from sqlalchemy import delete, insert, select, text, update

from gonzo_table.store import timers
from gonzo_table.store.log import Store
from gonzo_table.store.schema import alerts, recipients, server_keys

# In place of a seat.
CHAT = 0
# Of all the servers that try, one changes a row: for a new wait, or for one more try at the same.
CLAIM = text(
    "INSERT INTO alerts (recipient, seat, seq, tries, again) SELECT id, :seat, :seq, :tries, FALSE FROM recipients"
    " WHERE id = :recipient ON CONFLICT (recipient, seat) DO UPDATE"
    " SET seq = excluded.seq, tries = excluded.tries, again = FALSE WHERE excluded.seq > alerts.seq"
    " OR (excluded.seq = alerts.seq AND alerts.again AND excluded.tries = alerts.tries + 1)"
)
KEEP_KEY = text("INSERT INTO server_keys (name, secret) VALUES (:name, :secret) ON CONFLICT (name) DO NOTHING")


@dataclass(frozen=True, kw_only=True)
class Recipient:
    id: str
    code: str
    seat: int
    key: str = field(default="", repr=False)
    address: str = field(repr=False)
    p256dh: str = field(default="", repr=False)
    auth: str = field(default="", repr=False)
    site: str
    added_at: float = field(compare=False)
    rests_until: float = field(default=0, compare=False)

    @property
    def is_chat(self) -> bool:
        return self.seat == CHAT


class Sent(NamedTuple):
    recipient: str
    seat: int
    seq: int
    tries: int
    again: bool = False


def recipients_at(store: Store, codes: Sequence[str]) -> list[Recipient]:
    with store.transaction() as connection:
        found = connection.execute(select(recipients).where(recipients.c.code.in_(codes)))
        return [Recipient(**row._asdict()) for row in found]


def add(store: Store, recipient: Recipient, most: int) -> None:
    """Its seat keeps the latest `most`."""
    same_seat = (recipients.c.code == recipient.code) & (recipients.c.seat == recipient.seat)
    latest = select(recipients.c.id).where(same_seat).order_by(recipients.c.added_at.desc()).limit(most)
    with store.transaction() as connection:
        if not connection.execute(update(recipients).filter_by(id=recipient.id).values(asdict(recipient))).rowcount:
            connection.execute(insert(recipients).values(asdict(recipient)))
        connection.execute(delete(recipients).where(same_seat, recipients.c.id.not_in(latest)))
        timers.ring(connection, [recipient.code])


def drop(store: Store, ids: Sequence[str]) -> None:
    with store.transaction() as connection:
        connection.execute(delete(recipients).where(recipients.c.id.in_(ids)))


def sent_at(store: Store, code: str) -> list[Sent]:
    with store.transaction() as connection:
        return [Sent(*row) for row in connection.execute(select(alerts).join(recipients).filter_by(code=code))]


def claim(store: Store, wanted: Sequence[Sent]) -> list[Sent]:
    """Those that are this server's to send. They are noted first, so that a crash may lose one but doubles none."""
    with store.transaction() as connection:
        return [each for each in sorted(wanted) if connection.execute(CLAIM, each._asdict()).rowcount]


def put_off(store: Store, recipient: Recipient, until: float, again: Sequence[Sent]) -> None:
    with store.transaction() as connection:
        connection.execute(update(recipients).filter_by(id=recipient.id).values(rests_until=until))
        for each in again:
            connection.execute(update(alerts).filter_by(**each._asdict()).values(again=True))
        timers.ring(connection, [recipient.code])


def server_key(store: Store, name: str, new: str) -> str:
    """The one that is kept, which is `new` if there was none."""
    with store.transaction() as connection:
        connection.execute(KEEP_KEY, {"name": name, "secret": new})
        kept: str = connection.execute(select(server_keys.c.secret).filter_by(name=name)).scalar_one()
        return kept
