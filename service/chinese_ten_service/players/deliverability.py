"""Whether our mail reaches a player."""

from sqlalchemy import update

from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import PlayerRow
from chinese_ten_service.store.records import Player


def note_refusal(db: Transaction, player_id: str | None) -> None:
    db.execute(update(PlayerRow).where(PlayerRow.id == player_id).values(mail_refused_at=now()))


def note_acceptance(db: Transaction, player_id: str | None) -> None:
    db.execute(update(PlayerRow).where(PlayerRow.id == player_id).values(mail_refused_at=None))


def takes_invitations(player: Player | None) -> bool:
    return player is not None and not (player.unsubscribed or player.blocks_invitations)
