"""Copying a SQLite database: to a backup file, or into Postgres."""

import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, func, insert, select

from chinese_ten_service.settings import SetupError
from chinese_ten_service.store.checkpoints import RESTORED
from chinese_ten_service.store.columns import Base
from chinese_ten_service.store.database import Database
from chinese_ten_service.store.models import ChatLine, SeatRow
from chinese_ten_service.store.schema import migrate

_BATCH = 2000


def back_up(database: Database, target: Path) -> None:
    """The target appears whole or not at all, and only its owner can read it."""
    if not database.is_sqlite:
        raise SetupError("This command copies SQLite. For Postgres, use pg_dump.")
    source = Path(database.engine.url.database or "")
    if target.resolve() in {Path(f"{source.resolve()}{end}") for end in ("", "-wal", "-shm")}:
        raise SetupError("That is the live database. Please name another file.")
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder) / "backup"
            draft.touch(mode=0o600)
            with closing(sqlite3.connect(source, timeout=20)) as live:
                live.execute("VACUUM INTO ?", [str(draft)])
            _mark_as_backup(draft)
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise SetupError(f"{target} could not be written: {error}.") from None


def copy_everything(source: Database, target: Database, advance: Callable[[int], object]) -> None:
    """One transaction on each side: the source cannot change, and the copy is all or nothing."""
    if not source.is_sqlite or target.is_sqlite:
        raise SetupError("DATABASE_URL must still be SQLite, and URL a postgresql:// address.")
    migrate(target)
    tables = Base.metadata.sorted_tables
    with source.engine.begin() as old, target.engine.begin() as new:
        new.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        if any(new.execute(select(table).limit(1)).first() for table in tables):
            raise SetupError("The Postgres database is not empty, so nothing was copied.")
        for table in tables:
            for rows in old.execute(select(table)).mappings().partitions(_BATCH):
                new.execute(insert(table), [dict(row) for row in rows])
                advance(len(rows))
        _continue_chat_ids(new)


def _mark_as_backup(copy: Path) -> None:
    """A service that starts from the copy then announces its open turns again."""
    with closing(sqlite3.connect(copy)) as connection, connection:
        connection.execute(
            "INSERT OR REPLACE INTO marks (name, value, at) VALUES (?, NULL, datetime())",
            [RESTORED],
        )


def _continue_chat_ids(connection: Connection) -> None:
    # A new line needs an id above any that a seat has been mailed, even a deleted one.
    used = (
        connection.scalar(select(func.max(ids))) or 1 for ids in (ChatLine.id, SeatRow.chat_mailed)
    )
    connection.execute(select(func.setval("chat_lines_id_seq", max(used))))
