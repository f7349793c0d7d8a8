"""The sweep's work for clubs: ending rounds, and dealing the next."""

import logging
from collections.abc import Callable
from datetime import timedelta

from sqlalchemy import select, update

from chinese_ten_service.clubs import rounds
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import UNAVAILABLE, Database, Transaction
from chinese_ten_service.store.models import Club, Round

BROKEN_CLUB_PAUSE = timedelta(minutes=10)

logger = logging.getLogger(__name__)


def tend_a_club(database: Database) -> bool:
    """Do one thing that is due, and say whether there was one."""
    return _tend(database, Round, rounds.end_if_due) or _tend(database, Club, rounds.deal_if_due)


def _tend(
    database: Database, model: type[Club | Round], work: Callable[[Transaction, str], None]
) -> bool:
    with database.read() as db:
        key = db.scalar(
            select(model.id).where(model.due_at <= now()).order_by(model.due_at).limit(1)
        )
    if key is None:
        return False
    try:
        with database.write() as db:
            work(db, key)
    except UNAVAILABLE:
        raise
    except Exception:
        logger.exception("%s %s could not be swept", model.__name__.lower(), key)
        with database.write() as db:
            failed = update(model).where(model.id == key, model.due_at <= now())
            db.execute(failed.values(due_at=now() + BROKEN_CLUB_PAUSE))
    return True
