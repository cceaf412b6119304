"""The tables as the latest migration leaves them."""

from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Integer, LargeBinary, MetaData, Table, Text

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("game", Text, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("format", Integer, nullable=False),
    # JSON as text, because jsonb rejects an escaped NUL.
    Column("body", Text, nullable=False),
)

# What a table's log came to at `seq`. Any of these may be missing or behind, and can be made again from the log.
listings = Table(
    "listings",
    metadata,
    Column("code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, nullable=False),
    Column("format", Integer, nullable=False),
    Column("body", Text, nullable=False),
)

# A long table's history at `seq`, folded. Like a listing, it may be missing or behind.
checkpoints = Table(
    "checkpoints",
    metadata,
    Column("code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, nullable=False),
    # Of the code that made it.
    Column("fingerprint", Text, nullable=False),
    Column("log_checksum", BigInteger, nullable=False),
    # A checksum of the body, and of the log's first row and its row at `seq`.
    Column("seal", BigInteger, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

# Where a table's alerts go: a device of one seat, or with seat 0 the group's chat. Each row is a secret.
recipients = Table(
    "recipients",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, ForeignKey("tables.code", ondelete="CASCADE"), nullable=False, index=True),
    Column("seat", Integer, nullable=False),
    # A device is told nothing once the key that it subscribed with has lapsed.
    Column("key", Text, nullable=False),
    Column("address", Text, nullable=False),
    # A push subscription's own two.
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    # The address at which it reached this server.
    Column("site", Text, nullable=False),
    Column("added_at", Double, nullable=False),
    Column("rests_until", Double, nullable=False),
)

# The latest alert to each recipient about each seat, or with seat 0 about the end of an evening.
alerts = Table(
    "alerts",
    metadata,
    Column("recipient", Text, ForeignKey("recipients.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    # The entry that the wait began with.
    Column("seq", Integer, nullable=False),
    Column("tries", Integer, nullable=False),
    Column("again", Boolean, nullable=False),
)

# The tables that have a recipient or a deadline: how far each was read, and when it must next be looked at.
timers = Table(
    "timers",
    metadata,
    Column("code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, nullable=False),
    Column("due_at", Double, index=True),
)

# What the servers on this store make once, and share.
server_keys = Table(
    "server_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("secret", Text, nullable=False),
)
