"""What the fate of a mail means for its player and game."""

from sqlalchemy import select, update

from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import GameRow, Player


def lock_players(db: Transaction, player_ids: list[str | None]) -> None:
    """Do this before settling several letters, as a change of account locks its player first."""
    players = select(Player.id).where(Player.id.in_(player_ids)).order_by(Player.id)
    db.execute(players.with_for_update(key_share=True))


def note_refusal(db: Transaction, player_id: str | None) -> None:
    db.execute(update(Player).where(Player.id == player_id).values(mail_refused_at=now()))


def note_acceptance(db: Transaction, player_id: str | None) -> None:
    db.execute(update(Player).where(Player.id == player_id).values(mail_refused_at=None))


def note_late_announcement(db: Transaction, game_id: str | None) -> None:
    """Have the sweep look at the game, and give back the time that its mail was held."""
    running = update(GameRow).where(GameRow.id == game_id, GameRow.deadline.is_not(None))
    db.execute(running.values(due_at=now()))
