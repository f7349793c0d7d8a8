"""Filling a database with copies of the specimens, without a row passing through Python.

A player has about ten games. Logs of open games lie interleaved on disk, as they do when people
take days over a turn, and the outbox holds those games' sent mail. No game is due.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from psycopg import ClientCursor, Connection

from benchmarks.report import step
from benchmarks.specimens import Specimens

GAMES_TO_EACH_PLAYER = 4  # With two to four seats a game, a player sits in about ten.
_LARGEST_TABLE = 4

_PLAN = """
    CREATE FUNCTION specimen.key(purpose text, n int) RETURNS text IMMUTABLE PARALLEL SAFE
        RETURN left(md5(purpose || n::text), 16);
    CREATE FUNCTION specimen.player(game int, seat int) RETURNS text IMMUTABLE PARALLEL SAFE
        RETURN specimen.key('player', mod(game + seat, %(players)s));
    CREATE TABLE specimen.clones AS
        SELECT n, specimen.key('game', n) AS id, n > %(finished)s AS is_open,
            CASE WHEN n > %(finished)s
                THEN (%(open_ids)s::text[])[1 + mod(n, cardinality(%(open_ids)s::text[]))]
                ELSE (%(over_ids)s::text[])[1 + mod(n, cardinality(%(over_ids)s::text[]))]
            END AS original
        FROM generate_series(1, %(games)s) AS n;
    ANALYZE specimen.clones
"""

# A table, the rows to copy as `s`, and the columns in which a copy differs from its original.
_COPIES = (
    (
        "players",
        "specimen.players s, generate_series(0, %(players)s - 1) AS n",
        {
            "id": "specimen.key('player', n)",
            "address": "specimen.key('address', n) || '@example.org'",
            "mail_key": "specimen.key('mail', n)",
            "session_key": "specimen.key('session', n)",
        },
    ),
    (
        "games",
        """specimen.clones c JOIN specimen.games s ON s.id = c.original
        LEFT JOIN specimen.seats mover ON (mover.game_id, mover.player_id) = (s.id, s.waiting_on)
        """,
        {
            "id": "c.id",
            "match_id": "c.id",
            "host_id": "specimen.player(n, 0)",
            "waiting_on": "specimen.player(n, mover.number)",
            "join_key": "specimen.key('join', n)",
            "watch_key": "specimen.key('watch', n)",
            "due_at": "s.due_at + n * interval '10 ms'",
        },
    ),
    (
        "seats",
        "specimen.clones c JOIN specimen.seats s ON s.game_id = c.original",
        {
            "id": "specimen.key('seat' || s.number || '/', n)",
            "game_id": "c.id",
            "player_id": "specimen.player(n, s.number)",
            "invitation_key": "specimen.key('invitation' || s.number || '/', n)",
            "link_key": "specimen.key('link' || s.number || '/', n)",
            "thread": "'<' || c.id || '@example.org>'",
        },
    ),
    (
        "events",
        # In the order of the key, which makes its index quicker to build.
        """(SELECT * FROM specimen.clones WHERE NOT is_open ORDER BY id) c
        JOIN specimen.events s ON s.game_id = c.original""",
        {"game_id": "c.id"},
    ),
    (
        "events",
        # A turn adds three entries.
        """specimen.clones c JOIN specimen.events s ON s.game_id = c.original
        WHERE is_open ORDER BY (s.position + 1) / 3, n""",
        {"game_id": "c.id"},
    ),
    (
        "outbox",
        """specimen.clones c JOIN specimen.outbox s ON s.game_id = c.original
        JOIN specimen.seats reader USING (game_id, player_id) WHERE is_open""",
        {
            "id": "specimen.key(s.id, n)",
            "key": """replace(
                replace(s.key, s.game_id, c.id), s.player_id, specimen.player(n, reader.number)
            )""",
            "player_id": "specimen.player(n, reader.number)",
            "game_id": "c.id",
        },
    ),
)

# Statements that drop and restore each constraint and index, in an order fit for dropping.
# NOT VALID skips the check of the copied rows. New rows are checked as usual.
_INDEXES = """
    SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
        format('ALTER TABLE %s ADD CONSTRAINT %I %s %s', conrelid::regclass, conname,
            pg_get_constraintdef(oid), CASE contype WHEN 'f' THEN 'NOT VALID' END),
        contype = 'f' AS goes_first
    FROM pg_constraint WHERE connamespace = 'public'::regnamespace AND contype IN ('f', 'p', 'u')
    UNION ALL
    SELECT format('DROP INDEX %I', indexname), indexdef, false
    FROM pg_indexes
    WHERE schemaname = 'public' AND indexname NOT IN (SELECT conname FROM pg_constraint)
    ORDER BY goes_first DESC
"""


def fill(url: str, specimens: Specimens, games: int, open_games: int) -> None:
    plan = {
        "games": games,
        "finished": games - open_games,
        "players": max(games // GAMES_TO_EACH_PLAYER, _LARGEST_TABLE),
        "open_ids": list(specimens.scripts),
        "over_ids": specimens.finished,
    }
    with psycopg.connect(url, autocommit=True, cursor_factory=ClientCursor) as connection:
        connection.execute("SET work_mem = '256MB'; SET maintenance_work_mem = '1GB'")
        connection.execute(_PLAN, plan)
        with _bulk_load(connection), step(f"copying {games:,} games"):
            for table, source, changes in _COPIES:
                connection.execute(_copy(connection, table, source, changes), plan)
        with step("vacuuming"):  # Or Postgres would get round to it while we measure.
            connection.execute("VACUUM ANALYZE")
            connection.execute("CHECKPOINT")


def _copy(connection: Connection, table: str, source: str, changes: dict[str, str]) -> str:
    columns = connection.execute(f"TABLE {table} LIMIT 0").description or []
    values = (changes.get(column.name, f's."{column.name}"') for column in columns)
    return f"INSERT INTO {table} SELECT {', '.join(values)} FROM {source}"


@contextmanager
def _bulk_load(connection: Connection) -> Iterator[None]:
    """Load with no indexes, and with no WAL: a table truncated in this transaction needs none."""
    with connection.transaction():
        connection.execute("TRUNCATE players CASCADE")
        indexes = connection.execute(_INDEXES).fetchall()
        for drop, _, _ in indexes:
            connection.execute(drop)
        yield
        with step("indexing"):
            for _, restore, _ in reversed(indexes):
                connection.execute(restore)
