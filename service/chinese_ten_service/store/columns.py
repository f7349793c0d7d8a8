"""What all tables share: the base class, time in UTC, and random ids."""

import base64
import secrets
from datetime import UTC, datetime
from typing import Annotated, Any, ClassVar

from sqlalchemy import JSON, DateTime, Dialect, Index, MetaData, Text, TypeDecorator, text
from sqlalchemy.orm import DeclarativeBase, mapped_column


def now() -> datetime:
    return datetime.now(UTC)


def new_key() -> str:
    """80 random bits as 16 lower-case letters and digits."""
    return base64.b32encode(secrets.token_bytes(10)).decode().lower()


def in_utc(stored: datetime) -> datetime:
    """A moment from the database. SQLite stores no zone, and Postgres answers in the server's."""
    return stored.astimezone(UTC) if stored.tzinfo else stored.replace(tzinfo=UTC)


class UtcTime(TypeDecorator[datetime]):
    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and in_utc(value)


Id = Annotated[str, mapped_column(primary_key=True, default=new_key)]
Key = Annotated[str, mapped_column(unique=True, default=new_key)]
Created = Annotated[datetime, mapped_column(default=now)]
Off = Annotated[bool, mapped_column(default=False)]
Count = Annotated[int, mapped_column(default=0)]


class Base(DeclarativeBase):
    type_annotation_map: ClassVar[dict[Any, Any]] = {
        str: Text,
        datetime: UtcTime,
        dict[str, Any]: JSON(none_as_null=True),
    }
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )


def sparse_index(table: str, column: str) -> Index:
    """An index over the few rows that have the column set, however many are stored."""
    is_set = text(f"{column} IS NOT NULL")
    return Index(f"ix_{table}_{column}", column, postgresql_where=is_set, sqlite_where=is_set)
