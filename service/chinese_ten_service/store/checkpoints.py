"""Where recurring jobs have got to."""

from sqlalchemy import select

from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Checkpoint


def value_of(db: Transaction, name: str) -> str | None:
    return db.scalar(select(Checkpoint.value).where(Checkpoint.name == name))


def put(db: Transaction, name: str, value: str) -> None:
    mark = {"value": value, "at": now()}
    insert = db.upsert(Checkpoint).values(name=name, **mark)
    db.execute(insert.on_conflict_do_update(index_elements=[Checkpoint.name], set_=mark))
