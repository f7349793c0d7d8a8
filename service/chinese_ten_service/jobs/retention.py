"""Deleting what has served its purpose. Games between people are never deleted."""

from datetime import timedelta

from sqlalchemy import delete, select, union

from chinese_ten_service.game.table import LockedTable
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Database
from chinese_ten_service.store.models import (
    Absence,
    Club,
    Counter,
    EndpointKind,
    EndpointRow,
    GameRow,
    KeptMail,
    MagicLink,
    Outage,
    OutboxMessage,
    PlayerRow,
    SeatRow,
    Upload,
)

MAIL_KEPT = timedelta(days=30)
ABSENCES_KEPT = timedelta(days=366)
_IN_USE = union(
    *(select(one.webhook_id).where(one.webhook_id.is_not(None)) for one in (GameRow, Club))
)
_IS_UNUSED = (EndpointRow.kind == EndpointKind.GROUP) & EndpointRow.id.not_in(_IN_USE)


def prune(database: Database) -> None:
    moment = now()
    for statement in (
        delete(OutboxMessage).where(OutboxMessage.finished_at < moment - MAIL_KEPT),
        delete(KeptMail).where(KeptMail.at < moment - MAIL_KEPT),
        delete(MagicLink).where(MagicLink.expires_at < moment, MagicLink.used_at.is_(None)),
        delete(MagicLink).where(MagicLink.expires_at < moment - MAIL_KEPT),
        delete(EndpointRow).where(_IS_UNUSED, EndpointRow.created_at < moment - MAIL_KEPT),
        delete(Counter).where(Counter.expires_at < moment),
        delete(Upload).where(Upload.expires_at < moment),
        delete(Absence).where(Absence.end < moment - ABSENCES_KEPT),
        delete(Outage).where(Outage.end < moment - ABSENCES_KEPT),
    ):
        with database.write() as db:
            db.execute(statement, execution_options={"synchronize_session": False})


def remove_practice(table: LockedTable) -> None:
    """Delete a game against the computer, and its guest if that was their only game."""
    guests = [seat.player_id for seat in table.seats if seat.player and not seat.player.address]
    table.db.execute(delete(GameRow).where(GameRow.id == table.id))
    has_no_game = ~select(SeatRow.id).where(SeatRow.player_id == PlayerRow.id).exists()
    is_guest = PlayerRow.id.in_(guests) & PlayerRow.name.is_(None)
    table.db.execute(delete(PlayerRow).where(is_guest, has_no_game))
