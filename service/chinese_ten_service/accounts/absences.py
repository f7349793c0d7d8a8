"""Being away: holding a player's clocks, within a yearly allowance."""

from datetime import date, datetime, timedelta

from sqlalchemy import select

from chinese_ten.errors import N_
from chinese_ten_service.accounts.locking import lock_account
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.game import clocks
from chinese_ten_service.game.log import Reason
from chinese_ten_service.players.local_time import morning_of, zone_of
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Absence
from chinese_ten_service.store.records import Player

AWAY_PER_YEAR = timedelta(days=30)
YEAR = timedelta(days=365)
# Each absence earns a new warning and the time after it, so none may be free.
SHORTEST_ABSENCE = timedelta(hours=6)


def set_away(db: Transaction, player_id: str, until: date | timedelta | None) -> None:
    """Hold the player's clocks for a time, or until the morning of a day. None ends an absence."""
    account = lock_account(db, player_id)
    moment = min((table.now for table, _ in account.seats()), default=now())
    old_end = max(moment, account.row.away_until or moment)
    current = select(Absence).where(Absence.player_id == player_id, Absence.end > moment)
    for absence in db.scalars(current).all():
        absence.end = moment
    new_end = _checked_return(db, account.player, until, moment) if until else moment
    if until:
        db.add(Absence(player_id=player_id, start=moment, end=new_end))
    account.row.away_until = new_end if until else None
    for table, seat in account.seats():
        table.touch()
        before, after = (max(end, table.log.paused_until or end) for end in (old_end, new_end))
        if before != after and table.is_on_the_clock(seat):
            clocks.hold(table, before, after, Reason.AWAY)


def away_time_left(db: Transaction, player: Player, moment: datetime) -> timedelta:
    """What remains of the allowance, counting the 365 days before this moment."""
    since = moment - YEAR
    recent = select(Absence).where(Absence.player_id == player.id, Absence.end > since)
    spans = (min(one.end, moment) - max(one.start, since) for one in db.scalars(recent))
    return AWAY_PER_YEAR - sum((max(span, SHORTEST_ABSENCE) for span in spans), timedelta(0))


def _checked_return(
    db: Transaction, player: Player, until: date | timedelta, moment: datetime
) -> datetime:
    if isinstance(until, date) and until <= moment.astimezone(zone_of(player)).date():
        raise UserError(N_("Please choose a day after today."))
    end = morning_of(player, until) if isinstance(until, date) else moment + until
    if end - moment > (left := away_time_left(db, player, moment)):
        message = N_("You can be away for 30 days a year. Days left: %(days)s.")
        raise UserError(message, days=max(left.days, 0))
    return end
