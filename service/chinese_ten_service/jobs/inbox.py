"""How far the mailbox has been read. A reply that was sent in time may still be waiting there."""

from datetime import UTC, datetime, timedelta

from chinese_ten_service.game import clocks, match
from chinese_ten_service.game.fair_time import is_fair
from chinese_ten_service.game.log import Reason
from chinese_ten_service.game.projection import look_again
from chinese_ten_service.game.repository import lock_seat
from chinese_ten_service.settings import Settings
from chinese_ten_service.store import checkpoints
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import GameRow, Status

LONGEST_WAIT = timedelta(days=7)
RECHECK = timedelta(hours=1)  # For a game that waits. A poll that gets through ends it sooner.
CHECKPOINT = "inbox"


def note_read(db: Transaction, up_to: datetime) -> None:
    """Every mail that had arrived by that moment has been dealt with."""
    checkpoints.put(db, CHECKPOINT, None, up_to)
    is_overdue = (GameRow.deadline <= up_to) | (GameRow.status == Status.WAITING)
    look_again(db, now(), GameRow.due_at > now(), GameRow.due_at <= now() + RECHECK, is_overdue)


def heard_until(db: Transaction, settings: Settings) -> datetime:
    """No reply from before this moment is still unread, or it is no longer waited for."""
    if settings.imap is None:
        return datetime.max.replace(tzinfo=UTC)
    read, given_up = checkpoints.time_of(db, CHECKPOINT), now() - LONGEST_WAIT
    # A time in the future was written before the system clock was set back.
    return max(read, given_up) if read and read <= now() else given_up


def make_up_for_a_late_reading(db: Transaction, link_key: str, settings: Settings) -> None:
    """A reply that lay unread may leave its turn open: for a flip, or because it was mistyped."""
    if heard_until(db, settings) < now() - settings.tolerance:
        table, seat = lock_seat(db, link_key)
        for deal in match.waiting_for(table, seat.number):
            clock, player = deal.log.clock, seat.player
            if clock and player and not is_fair(player, deal.turn_time, now(), clock.deadline):
                clocks.extend(deal, timedelta(0), Reason.FAULT)
