"""Noticing outages by heartbeats, and giving back the time that a turn lost through our fault."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Literal, NamedTuple, get_args

from sqlalchemy import Executable, bindparam, delete, null, select, union_all, update

from chinese_ten_service.common.rate_limits import DAY
from chinese_ten_service.game import clocks
from chinese_ten_service.game.log import Clock, Reason
from chinese_ten_service.game.projection import look_again
from chinese_ten_service.game.table import LockedTable
from chinese_ten_service.notifications import outbox
from chinese_ten_service.notifications.announcements import Span
from chinese_ten_service.players.local_time import next_digest
from chinese_ten_service.settings import Settings
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import (
    Checkpoint,
    Club,
    GameRow,
    Outage,
    OutboxMessage,
    PlayerRow,
    Round,
    StoredReview,
)
from chinese_ten_service.store.records import Player

Part = Literal["web", "sweep"]
_LONGEST_CLUB_WAIT = timedelta(days=32)
_SMALLEST_CREDIT = timedelta(seconds=1)

# Past outages, and those that still last. The sweep's own silence counts too: it may have been
# stalled since its last heartbeat.
_IS_SILENT = Checkpoint.name.in_(get_args(Part)) & (Checkpoint.at < bindparam("heard_by"))
_OUTAGES: Executable = union_all(
    select(Outage.start, Outage.end).where(Outage.end > bindparam("since")),
    select(Checkpoint.at, null()).where(_IS_SILENT),
)
_QUEUES = (
    (OutboxMessage.id, OutboxMessage.due_at),
    (GameRow.id, GameRow.think_at),
    (StoredReview.game_id, StoredReview.due_at),
)


def heartbeat(db: Transaction, part: Part, settings: Settings) -> None:
    """Note that a part is running, and notice a silence or a system clock that was set back."""
    db.execute(db.insert_if_new(Checkpoint).values(name=part, at=now()))
    last = db.get_one(Checkpoint, part, with_for_update=True)
    moment = now()
    if last.at - moment > settings.tolerance:
        _forget_the_future(db, moment)
    elif moment - last.at > settings.tolerance:
        db.add(Outage(start=last.at, end=moment))
    if abs(moment - last.at) > settings.tolerance:
        look_again(db, moment, GameRow.due_at > moment)
    last.at = moment


class Outages(NamedTuple):
    spans: list[Span]
    is_ongoing: bool


def outages_since(db: Transaction, since: datetime, settings: Settings) -> Outages:
    moment = now()
    rows = db.rows(_OUTAGES, since=since, heard_by=moment - settings.tolerance)
    spans = [(start, end or moment) for start, end in rows]
    return Outages(spans, is_ongoing=any(end is None for _, end in rows))


def credit(table: LockedTable, clock: Clock, lost: Iterable[Span]) -> None:
    """Move the deadline by the time that the open turn has lost and not yet been given back."""
    owed = covered(lost, clock.opened_at, table.now) - clock.credited
    if owed >= _SMALLEST_CREDIT:
        clocks.extend(table, owed, Reason.FAULT, None, credit=owed.total_seconds())


def covered(spans: Iterable[Span], since: datetime, until: datetime) -> timedelta:
    """How much of a period the spans cover, counting an overlap once."""
    total, reached = timedelta(0), since
    for start, end in sorted((start, min(end, until)) for start, end in spans):
        if end > max(start, reached):
            total += end - max(start, reached)
            reached = end
    return total


def _forget_the_future(db: Transaction, moment: datetime) -> None:
    """Work that was queued by the clock's earlier reading would wait until it got there again."""
    db.execute(delete(Outage).where(Outage.start > moment))
    db.execute(update(Outage).where(Outage.end > moment).values(end=moment))
    outbox.forget_the_future(db, moment)
    soon = moment + outbox.LEASE  # Not at once: some of it may be leased, and under way.
    for key, due in _QUEUES:
        late = select(key).where(due > soon).with_for_update(skip_locked=True, key_share=True)
        db.execute(update(key.class_).where(key.in_(late)).values({due: soon}))
    for model in (Club, Round):
        too_far = select(model.id).where(model.due_at > moment + _LONGEST_CLUB_WAIT)
        unlocked = too_far.with_for_update(skip_locked=True, key_share=True)
        db.execute(update(model).where(model.id.in_(unlocked)).values(due_at=moment + DAY))
    far = select(PlayerRow).where(PlayerRow.digest_at > moment + timedelta(hours=25))
    for player in db.scalars(far.with_for_update(skip_locked=True, key_share=True)):
        player.digest_at = next_digest(Player.of(player), moment)
