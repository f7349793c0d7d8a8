"""Create the tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

TIME = sa.DateTime(timezone=True)
SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    _create_kept_mail()
    _create_marks()
    _create_outages()
    _create_players()
    _create_tallies()
    _create_tickets()
    _create_uploads()
    _create_absences()
    _create_games()
    _create_chat_lines()
    _create_events()
    _create_outbox()
    _create_reviews()
    _create_seats()


def _create_kept_mail() -> None:
    op.create_table(
        "kept_mail",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("raw", sa.LargeBinary, nullable=False),
        sa.Column("at", TIME, nullable=False),
    )
    op.create_index("ix_kept_mail_at", "kept_mail", ["at"])


def _create_marks() -> None:
    op.create_table(
        "marks",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text),
        sa.Column("at", TIME, nullable=False),
    )


def _create_outages() -> None:
    op.create_table(
        "outages",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("start", TIME, nullable=False),
        sa.Column("end", TIME, nullable=False),
    )
    op.create_index("ix_outages_end", "outages", ["end"])


def _create_players() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("address", sa.Text, unique=True),
        sa.Column("confirmed", sa.Boolean, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("language", sa.Text),
        sa.Column("time_zone", sa.Text),
        sa.Column("quiet_from", sa.Integer),
        sa.Column("quiet_until", sa.Integer),
        sa.Column("away_until", TIME),
        sa.Column("chooses_flips", sa.Boolean, nullable=False),
        sa.Column("plays_last_card", sa.Boolean, nullable=False),
        sa.Column("digest_at", TIME),
        sa.Column("unsubscribed", sa.Boolean, nullable=False),
        sa.Column("blocks_invitations", sa.Boolean, nullable=False),
        sa.Column("mail_refused_at", TIME),
        sa.Column("mail_generation", sa.Integer, nullable=False),
        sa.Column("mail_key", sa.Text, nullable=False, unique=True),
        sa.Column("session_key", sa.Text, nullable=False, unique=True),
        sa.Column("created_at", TIME, nullable=False),
    )
    _sparse_index("players", "digest_at")


def _create_tallies() -> None:
    op.create_table(
        "tallies",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("count", sa.Integer, nullable=False),
        sa.Column("expires_at", TIME, nullable=False),
    )
    op.create_index("ix_tallies_expires_at", "tallies", ["expires_at"])


def _create_tickets() -> None:
    op.create_table(
        "tickets",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("purpose", sa.Text, nullable=False),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("details", sa.JSON, nullable=False),
        sa.Column("expires_at", TIME, nullable=False),
    )
    op.create_index("ix_tickets_expires_at", "tickets", ["expires_at"])


def _create_uploads() -> None:
    op.create_table(
        "uploads",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("expires_at", TIME, nullable=False),
    )
    op.create_index("ix_uploads_expires_at", "uploads", ["expires_at"])


def _create_absences() -> None:
    op.create_table(
        "absences",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("start", TIME, nullable=False),
        sa.Column("end", TIME, nullable=False),
    )
    op.create_index("ix_absences_player_id", "absences", ["player_id"])


def _create_games() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("host_id", sa.Text, sa.ForeignKey("players.id")),
        sa.Column("practice", sa.Boolean, nullable=False),
        sa.Column("turn_seconds", sa.Integer, nullable=False),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("rules", sa.JSON, nullable=False),
        sa.Column("on_timeout", sa.Text),
        sa.Column("first_dealer", sa.Text),
        sa.Column("rematch_id", sa.Text),
        sa.Column("join_key", sa.Text, nullable=False, unique=True),
        sa.Column("watch_key", sa.Text, nullable=False, unique=True),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("reminded", sa.Integer, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("waiting_on", sa.Text),
        sa.Column("deadline", TIME),
        sa.Column("due_at", TIME),
        sa.Column("think_at", TIME),
        sa.Column("ended_at", TIME),
    )
    _sparse_index("games", "due_at")
    op.create_index("ix_games_host_id", "games", ["host_id"])
    _sparse_index("games", "think_at")
    _sparse_index("games", "waiting_on")


def _create_chat_lines() -> None:
    op.create_table(
        "chat_lines",
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column(
            "game_id", sa.Text, sa.ForeignKey("games.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("at", TIME, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_chat_lines_game", "chat_lines", ["game_id", "id"])


def _create_events() -> None:
    op.create_table(
        "events",
        sa.Column(
            "game_id", sa.Text, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("actor", sa.Text, nullable=False),
        sa.Column("detail", sa.Text, nullable=False),
        sa.Column("at", TIME, nullable=False),
    )


def _create_outbox() -> None:
    op.create_table(
        "outbox",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, nullable=False, unique=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("priority", sa.Integer, nullable=False),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id")),
        sa.Column("game_id", sa.Text, sa.ForeignKey("games.id", ondelete="CASCADE")),
        sa.Column("details", sa.JSON, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("reason", sa.Text),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("ready_at", TIME, nullable=False),
        sa.Column("due_at", TIME),
        sa.Column("offered_at", TIME),
        sa.Column("finished_at", TIME),
    )
    op.create_index("ix_outbox_finished_at", "outbox", ["finished_at"])
    op.create_index("ix_outbox_game_id", "outbox", ["game_id"])
    op.create_index("ix_outbox_player", "outbox", ["player_id", "created_at"])
    op.create_index("ix_outbox_queue", "outbox", ["priority", "due_at"])


def _create_reviews() -> None:
    op.create_table(
        "reviews",
        sa.Column(
            "game_id", sa.Text, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("due_at", TIME),
        sa.Column("result", sa.JSON),
    )
    _sparse_index("reviews", "due_at")


def _create_seats() -> None:
    op.create_table(
        "seats",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column(
            "game_id", sa.Text, sa.ForeignKey("games.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id")),
        sa.Column("bot", sa.Text),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("invited_at", TIME),
        sa.Column("invitation_key", sa.Text, nullable=False, unique=True),
        sa.Column("link_key", sa.Text, nullable=False, unique=True),
        sa.Column("note", sa.Text),
        sa.Column("thread", sa.Text),
        sa.Column("chat_mailed", sa.BigInteger, nullable=False),
        sa.Column("score", sa.Integer),
        sa.Column("outcome", sa.Text),
    )
    op.create_index("ix_seats_game_id", "seats", ["game_id"])
    op.create_index("ix_seats_player_id", "seats", ["player_id"])


def _sparse_index(table: str, column: str) -> None:
    is_set = sa.text(f"{column} IS NOT NULL")
    op.create_index(
        f"ix_{table}_{column}", table, [column], postgresql_where=is_set, sqlite_where=is_set
    )
