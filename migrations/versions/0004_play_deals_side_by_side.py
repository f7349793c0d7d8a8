"""Group games into matches whose deals run side by side, and keep a seat's queued move."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("games", sa.Column("match_id", sa.Text(), nullable=False, server_default=""))
    for name in ("deal", "deals_together"):
        op.add_column("games", sa.Column(name, sa.Integer(), nullable=False, server_default="0"))
    op.execute("UPDATE games SET match_id = id")
    op.create_index("ix_games_match_id", "games", ["match_id"])
    op.add_column("seats", sa.Column("queued_move", sa.Text()))
    op.add_column("seats", sa.Column("queued_at_seq", sa.Integer()))
