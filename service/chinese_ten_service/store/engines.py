"""Connecting to Postgres and to SQLite, and making them behave alike."""

import select
import sqlite3
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc
from sqlalchemy.engine import ExceptionContext

from chinese_ten_service.settings import SetupError

# Postgres ends a transaction that is silent for longer, so a frozen process cannot keep its locks.
STALL_SECONDS: float = 10
# Without these, a thread could wait for hours on a server that has dropped off the network.
_TIMEOUTS = {
    "connect_timeout": 5,
    "keepalives_idle": 15,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 30_000,
}


def is_disk_full(error: BaseException) -> bool:
    on_sqlite = getattr(error, "sqlite_errorname", None) in ("SQLITE_FULL", "SQLITE_IOERR_WRITE")
    return on_sqlite or getattr(error, "sqlstate", None) == "53100"


def postgres_engine(url: URL) -> Engine:
    # Imported here, so that a SQLite installation does not load the Postgres driver.
    from chinese_ten_service.store.watchdog import WatchedConnection

    engine = create_engine(
        url,
        pool_size=8,
        max_overflow=4,
        pool_timeout=10,
        hide_parameters=True,  # They hold decks and keys, and errors reach the log.
        connect_args={name: value for name, value in _TIMEOUTS.items() if name not in url.query},
    )

    @event.listens_for(engine, "do_connect")
    def connect(_dialect: object, _record: object, args: Any, options: Any) -> WatchedConnection:
        return WatchedConnection.connect(*args, **options)

    event.listen(engine, "connect", _set_up_session)
    event.listen(engine, "begin", _limit_stall_behind_pooler)

    @event.listens_for(engine, "handle_error")
    def count_as_unavailable(context: ExceptionContext) -> None:
        # Hosts make a database read-only when its disk is nearly full.
        is_read_only = getattr(context.original_exception, "sqlstate", None) == "25006"
        is_internal = isinstance(context.sqlalchemy_exception, exc.InternalError)
        if is_read_only or (context.is_disconnect and is_internal):
            raise exc.OperationalError(None, None, context.original_exception)

    @event.listens_for(engine, "checkout")
    def ping_if_in_doubt(connection: Any, _record: object, _proxy: object) -> None:
        # `pool_pre_ping` would add a round trip to every request.
        if _has_news(connection):
            try:
                engine.dialect.do_ping(connection)
            except engine.dialect.loaded_dbapi.Error as error:
                raise exc.InvalidatePoolError from error

    return engine


def _set_up_session(connection: Any, record: Any) -> None:
    record.info["is_pooled"] = _is_pooled(connection)
    if record.info["is_pooled"]:
        connection.prepare_threshold = None
    else:
        connection.execute(f"SET {_stall_limit()}")
    connection.commit()


def _limit_stall_behind_pooler(connection: Connection) -> None:
    if connection.info["is_pooled"] and _is_for_writing(connection):
        connection.exec_driver_sql(f"SET LOCAL {_stall_limit()}")


def _is_pooled(connection: Any) -> bool:
    """A pooler such as PgBouncer makes up the process id that it greets a client with.

    Each transaction may then run in another session, so nothing may be left in one.
    """
    (process,) = connection.execute("SELECT pg_backend_pid()").fetchone()
    return bool(process != connection.info.backend_pid)


def _stall_limit() -> str:
    return f"idle_in_transaction_session_timeout = '{STALL_SECONDS}s'"


def _is_for_writing(connection: Connection) -> bool:
    return connection.get_execution_options().get("isolation_level") != "AUTOCOMMIT"


def _has_news(connection: Any) -> bool:
    """An idle connection has nothing to read, unless the server or a keepalive has ended it."""
    watch = select.poll()
    watch.register(connection, select.POLLIN)
    return bool(watch.poll(0))


def sqlite_engine(url: URL) -> Engine:
    if sqlite3.sqlite_version_info < (3, 35):
        raise SetupError(
            f"SQLite {sqlite3.sqlite_version} is too old: 3.35 or newer is needed, or Postgres."
        )
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": 20})

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def lock_for_writing(connection: Connection) -> None:
        # SQLite has no row locks. Taking the write lock first makes writers queue, not fail.
        if _is_for_writing(connection):
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine
