"""Where recurring jobs have got to."""

from sqlalchemy import select

from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Mark


def value_of(db: Transaction, name: str) -> str | None:
    return db.scalar(select(Mark.value).where(Mark.name == name))


def put(db: Transaction, name: str, value: str) -> None:
    mark = {"value": value, "at": now()}
    insert = db.upsert(Mark).values(name=name, **mark)
    db.execute(insert.on_conflict_do_update(index_elements=[Mark.name], set_=mark))
