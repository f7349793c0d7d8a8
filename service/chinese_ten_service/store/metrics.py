"""Figures about the whole installation. They come from the database, so every process agrees."""

import math
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select

from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import GameRow, Letter, Mark, Status
from chinese_ten_service.store.outbox import State


class Figure(NamedTuple):
    meaning: str
    value: float


def figures(db: Transaction) -> dict[str, Figure]:
    def count(*conditions: ColumnElement[bool]) -> int:
        return db.execute(select(func.count()).where(*conditions)).scalar_one()

    waiting = (Letter.finished_at.is_(None), Letter.ready_at <= now())
    oldest = db.scalar(select(func.min(Letter.ready_at)).where(*waiting))
    moves = db.scalar(select(func.sum(GameRow.seq))) or 0
    return {
        "outbox_depth": Figure("Mail that is ready and not yet sent", count(*waiting)),
        "outbox_age_seconds": Figure("How long the oldest has waited", _age(oldest or now())),
        "mail_retrying": Figure("Mail being retried", count(*waiting, Letter.attempts > 1)),
        "mail_failed": Figure("Mail given up on in 30 days", count(Letter.state == State.FAILED)),
        "sweep_age_seconds": Figure("Time since the last sweep", sweep_age(db)),
        "games_playing": Figure("Games under way", count(GameRow.status == Status.PLAYING)),
        "moves": Figure("Cards laid in all stored games", moves),
    }


def sweep_age(db: Transaction) -> float:
    last = db.scalar(select(Mark.at).where(Mark.name == "sweep"))
    return _age(last) if last else math.inf


def _age(moment: datetime) -> float:
    return max(0, (now() - moment).total_seconds())
