"""Keep the progress of a review, and what it says of each seat."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("reviews", sa.Column("deals", sa.Integer(), nullable=False, server_default="0"))
    op.add_column(
        "reviews", sa.Column("was_asked", sa.Boolean(), nullable=False, server_default=sa.true())
    )
    op.add_column("reviews", sa.Column("draft", sa.JSON(none_as_null=True)))
    op.create_table(
        "ratings",
        sa.Column("seat_id", sa.Text(), nullable=False),
        sa.Column("deals", sa.Integer(), nullable=False),
        sa.Column("play", sa.Double(), nullable=False),
        sa.Column("luck", sa.Double(), nullable=False),
        sa.Column("mistakes", sa.JSON(none_as_null=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["seat_id"], ["seats.id"], name="fk_ratings_seat_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("seat_id", name="pk_ratings"),
    )
