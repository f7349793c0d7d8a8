"""Deleting what has served its purpose. Games between people are never deleted."""

from datetime import timedelta

from sqlalchemy import delete

from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Database
from chinese_ten_service.store.models import (
    Absence,
    Counter,
    KeptMail,
    MagicLink,
    Outage,
    OutboxMessage,
    Upload,
)

MAIL_KEPT = timedelta(days=30)
ABSENCES_KEPT = timedelta(days=366)


def prune(database: Database) -> None:
    moment = now()
    for statement in (
        delete(OutboxMessage).where(OutboxMessage.finished_at < moment - MAIL_KEPT),
        delete(KeptMail).where(KeptMail.at < moment - MAIL_KEPT),
        delete(MagicLink).where(MagicLink.expires_at < moment),
        delete(Counter).where(Counter.expires_at < moment),
        delete(Upload).where(Upload.expires_at < moment),
        delete(Absence).where(Absence.end < moment - ABSENCES_KEPT),
        delete(Outage).where(Outage.end < moment - ABSENCES_KEPT),
    ):
        with database.write() as db:
            db.execute(statement, execution_options={"synchronize_session": False})
