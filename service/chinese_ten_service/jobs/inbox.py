"""How far we have heard the players. A reply that was sent in time may still be on its way."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from sqlalchemy import delete, select

from chinese_ten_service.game import clocks, match
from chinese_ten_service.game.fair_time import is_fair
from chinese_ten_service.game.log import Reason
from chinese_ten_service.game.projection import look_again
from chinese_ten_service.game.repository import lock_seat
from chinese_ten_service.settings import Settings
from chinese_ten_service.store import checkpoints
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Checkpoint, GameRow, Outage, Status

LONGEST_WAIT = timedelta(days=7)
RECHECK = timedelta(hours=1)  # For a game that waits. A poll that gets through ends it sooner.
CHECKPOINT = "inbox"
REFUSING = "inbound-refusing"  # Since when, and why, posted mail cannot be taken.
# Providers post a mail again after pauses that grow, so the wait grows with the outage.
SHORTEST_WAIT_FOR_RETRIES, LONGEST_WAIT_FOR_RETRIES = timedelta(minutes=15), timedelta(hours=10)


def note_read(db: Transaction, up_to: datetime) -> None:
    """Every mail that had arrived by that moment has been dealt with."""
    checkpoints.put(db, CHECKPOINT, None, up_to)
    is_overdue = (GameRow.deadline <= up_to) | (GameRow.status == Status.WAITING)
    look_again(db, now(), GameRow.due_at > now(), GameRow.due_at <= now() + RECHECK, is_overdue)


def note_post_refused(db: Transaction, cause: str) -> None:
    db.execute(db.insert_if_new(Checkpoint).values(name=REFUSING, value=cause, at=now()))


def note_post_taken(db: Transaction) -> None:
    """If posted mail was being refused until now, that time counts as an outage."""
    ending = delete(Checkpoint).where(Checkpoint.name == REFUSING).returning(Checkpoint.at)
    if since := db.scalar(ending):
        db.add(Outage(start=max(since, now() - LONGEST_WAIT), end=now()))


def heard_until(db: Transaction, settings: Settings) -> datetime:
    """No reply from before this moment is still on its way, or it is no longer waited for."""
    given_up, limits = now() - LONGEST_WAIT, [datetime.max.replace(tzinfo=UTC)]
    if settings.imap:
        read = checkpoints.time_of(db, CHECKPOINT)
        # A time in the future was written before the system clock was set back.
        limits.append(read if read and read <= now() else given_up)
    if settings.inbound_secret:
        limits += filter(None, [checkpoints.time_of(db, REFUSING), *_awaiting_retries(db)])
    return max(min(limits), given_up)


def _awaiting_retries(db: Transaction) -> Iterator[datetime]:
    """The starts of the outages whose mail a provider may yet post again."""
    for one in db.scalars(select(Outage).where(Outage.end > now() - LONGEST_WAIT_FOR_RETRIES)):
        if now() < one.end + max(2 * (one.end - one.start), SHORTEST_WAIT_FOR_RETRIES):
            yield one.start


def make_up_for_a_late_reading(db: Transaction, link_key: str, settings: Settings) -> None:
    """A reply that lay unread may leave its turn open: for a flip, or because it was mistyped."""
    if heard_until(db, settings) < now() - settings.tolerance:
        table, seat = lock_seat(db, link_key)
        for deal in match.waiting_for(table, seat.number):
            clock, player = deal.log.clock, seat.player
            if clock and player and not is_fair(player, deal.turn_time, now(), clock.deadline):
                clocks.extend(deal, timedelta(0), Reason.FAULT)
