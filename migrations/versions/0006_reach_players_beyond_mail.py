"""Keep push subscriptions and webhooks, seats that a link claims, and what a magic link did."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

FLAGS = (
    ("players", "mail_is_fallback"),
    ("players", "has_endpoint"),
    ("games", "clocks_everyone"),
    ("tickets", "code_used"),
)


def upgrade() -> None:
    for table, name in FLAGS:
        op.add_column(
            table, sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.add_column("games", sa.Column("webhook_id", sa.Text()))
    is_set = sa.text("webhook_id IS NOT NULL")
    op.create_index(
        "ix_games_webhook_id", "games", ["webhook_id"], postgresql_where=is_set, sqlite_where=is_set
    )
    op.add_column("seats", sa.Column("offered_at", sa.DateTime(timezone=True)))
    op.add_column("tickets", sa.Column("used_at", sa.DateTime(timezone=True)))
    op.add_column("tickets", sa.Column("game_id", sa.Text()))
    op.add_column("outbox", sa.Column("endpoint_id", sa.Text()))
    op.create_table(
        "endpoints",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("link_key", sa.Text()),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.Column("public_key", sa.Text()),
        sa.Column("failed_at", sa.DateTime(timezone=True)),
        sa.Column("failure", sa.Text()),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_endpoints_player_id"),
        sa.PrimaryKeyConstraint("id", name="pk_endpoints"),
    )
    op.create_index("ix_endpoints_player_id", "endpoints", ["player_id"])
