"""Metrics of the whole installation. They come from the database, so every process agrees."""

import math
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select

from chinese_ten_service.jobs import inbox
from chinese_ten_service.notifications.outbox import IS_MAIL
from chinese_ten_service.settings import Settings
from chinese_ten_service.store import checkpoints
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import GameRow, OutboxMessage, OutboxState, Status


class Metric(NamedTuple):
    meaning: str
    value: float


def collect_metrics(db: Transaction, settings: Settings) -> dict[str, Metric]:
    def count(*conditions: ColumnElement[bool]) -> int:
        return db.execute(select(func.count()).where(*conditions)).scalar_one()

    waiting = (IS_MAIL, OutboxMessage.finished_at.is_(None), OutboxMessage.ready_at <= now())
    oldest = db.scalar(select(func.min(OutboxMessage.ready_at)).where(*waiting))
    moves = db.scalar(select(func.sum(GameRow.seq))) or 0
    return {
        "outbox_depth": Metric("Mail that is ready and not yet sent", count(*waiting)),
        "outbox_age_seconds": Metric("How long the oldest has waited", _age(oldest or now())),
        "mail_retrying": Metric("Mail being retried", count(*waiting, OutboxMessage.attempts > 1)),
        "mail_failed": Metric(
            "Mail given up on in 30 days", count(OutboxMessage.state == OutboxState.FAILED)
        ),
        "sweep_age_seconds": Metric("Time since the last sweep", sweep_age(db)),
        "inbox_age_seconds": Metric(
            "Time since the mailbox was read through", inbox_age(db, settings)
        ),
        "turns_overdue": Metric("Turns past their deadline", count(GameRow.deadline < now())),
        "games_playing": Metric("Games under way", count(GameRow.status == Status.PLAYING)),
        "moves": Metric("Cards laid in all stored games", moves),
    }


def sweep_age(db: Transaction) -> float:
    return _age(checkpoints.time_of(db, "sweep"))


def inbox_age(db: Transaction, settings: Settings) -> float:
    return _age(checkpoints.time_of(db, inbox.CHECKPOINT)) if settings.imap else 0


def _age(moment: datetime | None) -> float:
    return max(0, (now() - moment).total_seconds()) if moment else math.inf
