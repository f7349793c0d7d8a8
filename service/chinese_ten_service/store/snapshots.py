"""Rows as plain objects, for the paths on which the ORM would take most of the time."""

from typing import Any, Generic, TypeVar, cast

from sqlalchemy import ColumnElement, FromClause

from chinese_ten_service.store.columns import Base
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.packing import Pack

Model = TypeVar("Model", bound=Base)


class _Snapshot:
    """Has its model's columns as attributes. An assignment is either saved or refused."""

    id: str
    _model: type[Base]
    _saved_by: Transaction | None

    def __setattr__(self, name: str, value: object) -> None:
        db = self._saved_by
        if db is None or db.is_committed or name not in self._model.__table__.c:
            raise AttributeError(f"{self._model.__name__}.{name} is not locked for this change.")
        if value != vars(self)[name]:
            vars(self)[name] = value
            db.update_later(self._model, self.id, name, value)


class Snapshots(Pack, Generic[Model]):
    """The whole rows that match, from a model's table or from an alias of it."""

    def __init__(self, model: type[Model], source: FromClause, *where: ColumnElement[bool]) -> None:
        super().__init__(list(source.c), *where)
        self._model, self._names = model, source.c.keys()

    def objects(self, packed: str | None, saved_by: Transaction | None) -> list[Model]:
        """With no transaction to save them, they cannot be changed."""
        return [self._object(row, saved_by) for row in self.rows(packed)]

    def _object(self, row: list[Any], saved_by: Transaction | None) -> Model:
        snapshot, columns = _Snapshot(), zip(self._names, row, strict=True)
        vars(snapshot).update(columns, _model=self._model, _saved_by=saved_by)
        return cast(Model, snapshot)


def link(snapshot: Base, **related: object) -> None:
    """Fill in relationships, which a snapshot cannot load by itself."""
    vars(snapshot).update(related)
