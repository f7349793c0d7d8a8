"""Credit outages to games without a clock, share the bots, and remember replies for good."""

from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("games", sa.Column("downtime", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("games", sa.Column("bot_queue", sa.Text(), nullable=False, server_default=""))
    # Only the counters of received mail last longer than a day.
    counters = sa.table("tallies", sa.column("expires_at", sa.DateTime(timezone=True)))
    now = datetime.now(UTC)
    of_mail = counters.update().where(counters.c.expires_at > now + timedelta(days=1))
    op.execute(of_mail.values(expires_at=now + timedelta(days=99 * 365)))
