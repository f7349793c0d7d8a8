"""Bringing a database to the current schema, and checking that it is there."""

from collections.abc import Iterator
from contextlib import contextmanager

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from chinese_ten_service.folders import folder
from chinese_ten_service.settings import SetupError
from chinese_ten_service.store.database import Database

_MIGRATION_LOCK = 1010


def migrate(database: Database) -> None:
    with migrating(database) as connection:
        _known_revision(connection)
        command.upgrade(alembic_config(connection), "head")


@contextmanager
def migrating(database: Database) -> Iterator[Connection]:
    """A transaction in which one process at a time can change the schema."""
    with database.engine.connect() as connection:
        if database.is_sqlite:
            # SQLite alters a table by dropping and rebuilding it. With foreign keys on, dropping
            # `games` would delete every log.
            connection.connection.execute("PRAGMA foreign_keys=OFF")
        else:
            connection.connection.driver_connection.is_patient = True  # type: ignore[union-attr]
        connection.detach()  # So that it is not used again with these settings.
        with connection.begin():
            if not database.is_sqlite:
                connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            yield connection


def check_schema(database: Database) -> None:
    with database.read() as db:
        revision = _known_revision(db.connection())
    if revision != _scripts().get_current_head():
        raise SetupError("The database schema is out of date. Run `chinese-ten migrate`.")


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(folder("migrations")).replace("%", "%%"))
    return config


def _scripts() -> ScriptDirectory:
    return ScriptDirectory(folder("migrations"))


def _known_revision(connection: Connection) -> str | None:
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision and revision not in {script.revision for script in _scripts().walk_revisions()}:
        raise SetupError("The database was made by a newer version. Upgrade chinese-ten.")
    return revision
