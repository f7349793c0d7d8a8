"""Tell a time zone that a host suggested from one that is the player's own."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column(
        "players",
        sa.Column("zone_is_guess", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    # Whoever has not used a link yet can have had a zone only from their host.
    op.execute("UPDATE players SET zone_is_guess = TRUE WHERE NOT confirmed")
