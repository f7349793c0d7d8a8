"""Slow work on one game. It is leased rather than locked, so that it holds up no move."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, Protocol, TypeVar

from sqlalchemy import ColumnExpressionArgument, select
from sqlalchemy.orm import InstrumentedAttribute

from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import UNAVAILABLE, Database

T = TypeVar("T")
logger = logging.getLogger(__name__)


class Compute(Protocol):
    """Runs a slow function of the engine, wherever it disturbs nothing else."""

    def __call__(self, function: Callable[..., T], /, *args: Any) -> T: ...


def work_on_oldest(
    database: Database,
    game_id: InstrumentedAttribute[str],
    due: InstrumentedAttribute[datetime | None],
    lease: timedelta,
    work: Callable[[str], None],
    *first: ColumnExpressionArgument[Any],
) -> Any:
    """Returns the row that was leased, or None if nothing is due. `first` sorts ahead of age.

    Work that fails comes due again when its lease ends.
    """
    oldest = select(due.class_).where(due <= now()).order_by(*first, due).limit(1)
    with database.write() as db:
        row = db.scalar(oldest.with_for_update(skip_locked=True, key_share=True))
        if row is None:
            return None
        setattr(row, due.key, now() + lease)
    try:
        work(getattr(row, game_id.key))
    except UNAVAILABLE:
        raise
    except Exception:
        logger.exception("the work on game %s failed", getattr(row, game_id.key))
    return row
