"""Keep clubs with their members, rounds and scores, and games whose host has no seat."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    for name in ("language_is_guess", "zone_is_hosts_choice"):
        op.add_column(
            "players", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    for name in ("host_name", "club_id"):
        op.add_column("games", sa.Column(name, sa.Text()))
    _create_clubs()
    _create_rounds()
    for table, column in (
        *(("clubs", "organiser_id"), ("members", "player_id")),
        *(("scores", "round_id"), ("scores", "member_id")),
    ):
        op.create_index(f"ix_{table}_{column}", table, [column])
    due = sa.text("due_at IS NOT NULL")
    for table in ("clubs", "rounds"):
        op.create_index(
            f"ix_{table}_due_at", table, ["due_at"], postgresql_where=due, sqlite_where=due
        )


def _create_clubs() -> None:
    op.create_table(
        "clubs",
        *_required(sa.Text(), "id", "name", "organiser_id", "join_key", "schedule"),
        *_required(sa.Integer(), "turn_seconds", "season", "rounds"),
        *_required(TIME, "created_at"),
        sa.Column("due_at", TIME),
        sa.Column("webhook_id", sa.Text()),
        sa.PrimaryKeyConstraint("id", name="pk_clubs"),
        sa.UniqueConstraint("join_key", name="uq_clubs_join_key"),
        _refers("clubs", "organiser_id", "players"),
    )
    op.create_table(
        "members",
        *_required(sa.Text(), "id", "club_id", "player_id", "name", "state", "reply_key"),
        *_required(TIME, "joined_at"),
        sa.PrimaryKeyConstraint("id", name="pk_members"),
        sa.UniqueConstraint("club_id", "player_id", name="uq_members_club_id_player_id"),
        sa.UniqueConstraint("reply_key", name="uq_members_reply_key"),
        _refers("members", "club_id", "clubs"),
        _refers("members", "player_id", "players"),
    )
    op.create_table(
        "club_log",
        *_required(sa.Text(), "club_id", "kind"),
        *_required(sa.Integer(), "position"),
        *_required(TIME, "at"),
        sa.Column("member_id", sa.Text()),
        sa.PrimaryKeyConstraint("club_id", "position", name="pk_club_log"),
        _refers("club_log", "club_id", "clubs"),
        _refers("club_log", "member_id", "members"),
    )


def _create_rounds() -> None:
    op.create_table(
        "rounds",
        *_required(sa.Text(), "id", "club_id"),
        *_required(sa.Integer(), "number", "season"),
        *_required(TIME, "dealt_at"),
        sa.Column("due_at", TIME),
        sa.Column("reported_at", TIME),
        sa.PrimaryKeyConstraint("id", name="pk_rounds"),
        sa.UniqueConstraint("club_id", "number", name="uq_rounds_club_id_number"),
        _refers("rounds", "club_id", "clubs"),
    )
    op.create_table(
        "scores",
        *_required(sa.Text(), "game_id", "round_id", "member_id"),
        *_required(sa.Integer(), "seat", "deals", "over_par", "squares"),
        *_required(sa.Boolean(), "is_judged", "is_over", "is_reviewed"),
        *_required(sa.Double(), "play"),
        sa.PrimaryKeyConstraint("game_id", "seat", name="pk_scores"),
        _refers("scores", "game_id", "games", "CASCADE"),
        _refers("scores", "round_id", "rounds"),
        _refers("scores", "member_id", "members"),
    )


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _refers(
    table: str, column: str, to: str, ondelete: str | None = None
) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        [column], [f"{to}.id"], name=f"fk_{table}_{column}", ondelete=ondelete
    )
