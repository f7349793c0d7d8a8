"""Connections and transactions, alike on SQLite and Postgres."""

import math
import os
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import StrEnum
from functools import cache
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Engine, Executable, Insert, Update, bindparam, event, exc, make_url, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.orm import Session

from chinese_ten_service.settings import SetupError
from chinese_ten_service.store.columns import Base
from chinese_ten_service.store.engines import is_disk_full, postgres_engine, sqlite_engine

# What is raised when the database is down or too busy, rather than asked something wrong.
UNAVAILABLE = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)

_GIVE_WAY_SECONDS = 0.025
FULL_REMEMBERED_SECONDS = 30

Row = dict[str, Any]
P = ParamSpec("P")
T = TypeVar("T")


class Job(StrEnum):
    """The names of the Celery tasks. A transaction can ask for one that it has left work for."""

    SWEEP = "sweep"
    INBOX = "inbox"
    PRUNE = "prune"
    REQUESTED_MAIL = "requested_mail"
    URGENT_MAIL = "urgent_mail"
    BULK_MAIL = "bulk_mail"
    NOTICES = "notices"
    BOTS = "bots"
    REVIEWS = "reviews"


class Transaction(Session):
    """An ORM session, with the events that have happened in it and the work that it leaves."""

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine, expire_on_commit=False)
        self.before_commit: list[Callable[[Transaction], None]] = []
        self.events: list[object] = []
        self.jobs: set[Job] = set()
        self._dialect = engine.dialect.name

    def emit(self, event: object) -> None:
        """State a fact. Whoever should hear of it is decided just before the commit."""
        self.events.append(event)

    def upsert(self, model: type[Base]) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that offers ON CONFLICT."""
        return _upsert(model, self._dialect)

    def insert_if_new(self, model: type[Base]) -> Insert:
        """An INSERT that passes over a row whose unique key is taken."""
        return _insert_if_new(model, self._dialect)

    def rows(self, query: Executable, **values: object) -> Sequence[Any]:
        """Like `execute`, it sees this transaction's changes. It skips the rest of the ORM."""
        self.flush()
        return self.connection().execute(query, values).all()

    def execute_many(self, statement: Executable, rows: Sequence[Row]) -> None:
        """Run a statement for each of any number of rows, in one call to the database."""
        if rows:
            self.flush()
            self.connection().execute(statement, rows)

    def update_many(self, model: type[Base], changes: Mapping[str, Row]) -> None:
        """Set the same columns in several rows, by id. A row that is gone is passed over."""
        rows = [{"row_id": row_id, **columns} for row_id, columns in changes.items()]
        self.execute_many(_update_by_id(model), rows)


class Database:
    def __init__(self, url: str) -> None:
        try:
            parsed = make_url(url)
        except (exc.ArgumentError, ValueError):
            raise SetupError("DATABASE_URL cannot be read as a database address.") from None
        self.is_sqlite = parsed.drivername == "sqlite"
        self.engine = sqlite_engine(parsed) if self.is_sqlite else postgres_engine(parsed)
        self.handle_events: Callable[[Transaction], None] = _refuse_events
        self.on_commit: Callable[[set[Job]], None] = lambda jobs: None
        self._reader = self.engine.execution_options(isolation_level="AUTOCOMMIT")
        self._full_at = -math.inf
        event.listen(self.engine, "handle_error", self._note_if_full)
        # A forked process must not talk over its parent's connections.
        os.register_at_fork(after_in_child=lambda: self.engine.dispose(close=False))

    @property
    def was_just_full(self) -> bool:
        return time.monotonic() - self._full_at < FULL_REMEMBERED_SECONDS

    def read(self) -> Transaction:
        """A session for queries alone. It takes no locks."""
        return Transaction(self._reader)

    def give_way(self) -> None:
        """Pause between the transactions of a long job, or on SQLite moves could starve."""
        if self.is_sqlite:
            time.sleep(_GIVE_WAY_SECONDS)

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        """Commit everything in the block together, or nothing if it raises."""
        with Transaction(self.engine) as db:
            yield db
            for step in db.before_commit:
                step(db)
            if db.events:
                self.handle_events(db)
            db.commit()
        if db.jobs:
            self.on_commit(db.jobs)

    def run(
        self, use_case: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Call a use case in a transaction of its own."""
        with self.write() as db:
            return use_case(db, *args, **kwargs)

    def _note_if_full(self, context: ExceptionContext) -> None:
        if is_disk_full(context.original_exception):
            self._full_at = time.monotonic()


def _refuse_events(db: Transaction) -> None:
    raise RuntimeError("Nobody would hear of these events. Open the database through `Site`.")


def _upsert(model: type[Base], dialect: str) -> postgresql.Insert | sqlite.Insert:
    return sqlite.insert(model) if dialect == "sqlite" else postgresql.insert(model)


@cache  # Building a statement takes longer than running it.
def _insert_if_new(model: type[Base], dialect: str) -> Insert:
    return _upsert(model, dialect).on_conflict_do_nothing()


@cache
def _update_by_id(model: type[Base]) -> Update:
    return update(model).where(model.__table__.c.id == bindparam("row_id"))
