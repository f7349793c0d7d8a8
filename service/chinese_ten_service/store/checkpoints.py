"""Where recurring jobs have got to."""

from datetime import datetime

from sqlalchemy import select

from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Checkpoint

RESTORED = "restored"  # Present until every open turn has been announced again.


def value_of(db: Transaction, name: str) -> str | None:
    return db.scalar(select(Checkpoint.value).where(Checkpoint.name == name))


def time_of(db: Transaction, name: str) -> datetime | None:
    return db.scalar(select(Checkpoint.at).where(Checkpoint.name == name))


def put(db: Transaction, name: str, value: str | None, at: datetime | None = None) -> None:
    columns = {"value": value, "at": at or now()}
    insert = db.upsert(Checkpoint).values(name=name, **columns)
    db.execute(insert.on_conflict_do_update(index_elements=[Checkpoint.name], set_=columns))
