"""Counters that expire. They live in the database, so they hold across processes."""

import hashlib
from datetime import timedelta

from sqlalchemy import case, literal

from chinese_ten_service.store.columns import UtcTime, now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Counter


def count(db: Transaction, what: str, period: timedelta) -> int:
    """Count one more, and return the total in the period that began with the first."""
    moment = now()
    end = moment + period
    # One that ends later than a new one would was begun before the system clock was set back.
    lapsed = (Counter.expires_at <= moment) | (Counter.expires_at > end + timedelta(minutes=1))
    statement = (
        db.upsert(Counter)
        .values(key=_key(what), count=1, expires_at=end)
        .on_conflict_do_update(
            index_elements=[Counter.key],
            set_={
                "count": case((lapsed, 1), else_=Counter.count + 1),
                "expires_at": case((lapsed, literal(end, UtcTime)), else_=Counter.expires_at),
            },
        )
    )
    return db.execute(statement.returning(Counter.count)).scalar_one()


def _key(what: str) -> str:
    # Hashed, because the text may hold a mail or network address.
    return hashlib.sha256(what.encode(errors="replace")).hexdigest()[:32]
