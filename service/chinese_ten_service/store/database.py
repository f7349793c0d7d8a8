"""Connections and transactions, alike on SQLite and Postgres."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session

from chinese_ten_service.settings import SetupError
from chinese_ten_service.store.columns import Base

# What is raised when the database is down or too busy, rather than asked something wrong.
UNAVAILABLE = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)


class Job(StrEnum):
    """Background work that a transaction can ask for. The sweep finds it all the same."""

    URGENT_MAIL = "urgent_mail"
    BULK_MAIL = "bulk_mail"
    BOTS = "bots"
    REVIEWS = "reviews"


class Transaction(Session):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine, expire_on_commit=False)
        self.before_commit: list[Callable[[], None]] = []
        self.jobs: set[Job] = set()
        self._is_sqlite = engine.dialect.name == "sqlite"

    def upsert(self, model: type[Base]) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that offers ON CONFLICT."""
        return sqlite.insert(model) if self._is_sqlite else postgresql.insert(model)


class Database:
    def __init__(self, url: str) -> None:
        try:
            parsed = make_url(url)
        except (exc.ArgumentError, ValueError):
            raise SetupError("DATABASE_URL cannot be read as a database address.") from None
        self.is_sqlite = parsed.drivername == "sqlite"
        self.engine = _sqlite_engine(parsed) if self.is_sqlite else _postgres_engine(parsed)
        self.on_commit: Callable[[set[Job]], None] = lambda jobs: None
        self._reader = self.engine.execution_options(isolation_level="AUTOCOMMIT")
        # A forked process must not talk over its parent's connections.
        os.register_at_fork(after_in_child=lambda: self.engine.dispose(close=False))

    def read(self) -> Transaction:
        """A session for queries alone. It takes no locks."""
        return Transaction(self._reader)

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        """Commit everything in the block together, or nothing if it raises."""
        with Transaction(self.engine) as db:
            yield db
            for step in db.before_commit:
                step()
            db.commit()
        if db.jobs:
            self.on_commit(db.jobs)


def _postgres_engine(url: URL) -> Engine:
    return create_engine(
        url,
        pool_size=8,
        max_overflow=4,
        pool_timeout=10,
        pool_pre_ping=True,
        hide_parameters=True,  # They hold decks and keys, and errors reach the log.
        connect_args={"connect_timeout": 5},
    )


def _sqlite_engine(url: URL) -> Engine:
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": 20})

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def lock_for_writing(connection: Connection) -> None:
        # SQLite has no row locks. Taking the write lock first makes writers queue, not fail.
        if connection.get_execution_options().get("isolation_level") != "AUTOCOMMIT":
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine
