"""Who gets alerts, what they were last sent, when each table is next due, and the key that signs a push."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "recipients",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, sa.ForeignKey("tables.code", ondelete="CASCADE"), nullable=False, index=True),
        sa.Column("seat", sa.Integer, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("key", "address", "p256dh", "auth", "site")),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("added_at", "rests_until")),
    )
    op.create_table(
        "alerts",
        sa.Column("recipient", sa.Text, sa.ForeignKey("recipients.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("seq", "tries")),
        sa.Column("again", sa.Boolean, nullable=False),
    )
    op.create_table(
        "timers",
        sa.Column("code", sa.Text, sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double, index=True),
    )
    op.create_table(
        "server_keys",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("secret", sa.Text, nullable=False),
    )
