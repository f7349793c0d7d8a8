"""Noticing outages by heartbeats, and giving back the time that a turn lost through our fault."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Literal, get_args

from sqlalchemy import Executable, bindparam, null, select, union_all

from chinese_ten_service.game import clocks
from chinese_ten_service.game.log import Clock
from chinese_ten_service.game.projection import look_again
from chinese_ten_service.game.table import LockedTable
from chinese_ten_service.notifications.announcements import Span
from chinese_ten_service.settings import Settings
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Checkpoint, GameRow, Outage

Part = Literal["web", "sweep"]
_SMALLEST_CREDIT = timedelta(seconds=1)

# Past outages, and those that still last. The sweep's own silence counts too: it may have been
# stalled since its last heartbeat.
_IS_SILENT = Checkpoint.name.in_(get_args(Part)) & (Checkpoint.at < bindparam("heard_by"))
_OUTAGES: Executable = union_all(
    select(Outage.start, Outage.end).where(Outage.end > bindparam("since")),
    select(Checkpoint.at, null()).where(_IS_SILENT),
)


def heartbeat(db: Transaction, part: Part, settings: Settings) -> None:
    """Note that a part is running. After a silence, record the outage and wake every clock."""
    db.execute(db.insert_if_new(Checkpoint).values(name=part, at=now()))
    last = db.get_one(Checkpoint, part, with_for_update=True)
    moment = now()
    if moment - last.at > settings.tolerance:
        db.add(Outage(start=last.at, end=moment))
        # A game that is locked now is being changed, and is credited when it next comes due.
        running = select(GameRow.id).where(GameRow.due_at > moment, GameRow.deadline.is_not(None))
        look_again(db, running.with_for_update(skip_locked=True), moment)
    last.at = max(last.at, moment)


def outages_since(db: Transaction, since: datetime, settings: Settings) -> list[Span]:
    moment = now()
    rows = db.rows(_OUTAGES, since=since, heard_by=moment - settings.tolerance)
    return [(start, end or moment) for start, end in rows]


def credit(table: LockedTable, clock: Clock, lost: Iterable[Span]) -> None:
    """Move the deadline by the time that the open turn has lost and not yet been given back."""
    owed = _covered(lost, clock.opened_at) - clock.credited
    if owed >= _SMALLEST_CREDIT:
        clocks.extend(table, owed, "fault", None, credit=owed.total_seconds())


def _covered(spans: Iterable[Span], since: datetime) -> timedelta:
    """The time after `since` that the spans cover, counting an overlap once."""
    total, reached = timedelta(0), since
    for start, end in sorted(spans):
        if end > max(start, reached):
            total += end - max(start, reached)
            reached = end
    return total
