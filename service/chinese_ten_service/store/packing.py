"""Rows packed as JSON, so that one statement can read from several tables.

A statement costs more than the few dozen rows of a game do, and one statement sees every table at
the same moment.
"""

import json
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Boolean, ColumnElement, FromClause, ScalarSelect, Text, cast, select
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

from chinese_ten_service.store.columns import UtcTime, in_utc


def _moment(text: str) -> datetime:
    return in_utc(datetime.fromisoformat(text))


_READERS: dict[type, Callable[[Any], object]] = {UtcTime: _moment, Boolean: bool, JSON: json.loads}


class _JsonRows(FunctionElement[str]):
    """An aggregate: the text of an array that holds each row as an array."""

    type = Text()
    inherit_cache = True


@compiles(_JsonRows, "postgresql")
def _on_postgres(rows: _JsonRows, compiler: SQLCompiler, **options: Any) -> str:
    return f"json_agg(json_build_array({compiler.process(rows.clauses, **options)}))::text"


@compiles(_JsonRows, "sqlite")
def _on_sqlite(rows: _JsonRows, compiler: SQLCompiler, **options: Any) -> str:
    return f"json_group_array(json_array({compiler.process(rows.clauses, **options)}))"


class Pack:
    """Some columns of the rows that match. Select `column`, and hand its value to `rows`."""

    def __init__(
        self, table: FromClause, names: Sequence[str], *where: ColumnElement[bool]
    ) -> None:
        columns = [table.c[name] for name in names]
        values = (cast(one, Text) if isinstance(one.type, JSON) else one for one in columns)
        self.column: ScalarSelect[str] = select(_JsonRows(*values)).where(*where).scalar_subquery()
        types = enumerate(type(one.type) for one in columns)
        self._readers = [(place, _READERS[kind]) for place, kind in types if kind in _READERS]

    def rows(self, packed: str | None) -> list[list[Any]]:
        """The rows, in no particular order."""
        rows: list[list[Any]] = json.loads(packed or "[]")
        for place, read in self._readers:
            for row in rows:
                if row[place] is not None:
                    row[place] = read(row[place])
        return rows
