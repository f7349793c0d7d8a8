"""Locking a player together with their unfinished games."""

from sqlalchemy import select

from chinese_ten_service.game import repository
from chinese_ten_service.game.table import LockedTable
from chinese_ten_service.players.identity import lock_players
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import GameRow, PlayerRow, SeatRow, Status
from chinese_ten_service.store.records import Player, Seat


class LockedAccount:
    def __init__(self, db: Transaction, row: PlayerRow, tables: list[LockedTable]) -> None:
        self.db, self.row, self._tables = db, row, tables

    @property
    def player(self) -> Player:
        return Player.of(self.row)

    def seats(self) -> list[tuple[LockedTable, Seat]]:
        """The player's seats, with the changes made to `row` so far."""
        seats = [(table, table.seat_of(self.row.id)) for table in self._tables]
        return [(table, table.assign(seat, self.player)) for table, seat in seats if seat]


def lock_account(db: Transaction, player_id: str, *others: str) -> LockedAccount:
    """Games come first, as in a move. Name any other account that will be changed as well."""
    ids = [player_id, *others]
    unfinished = GameRow.status.in_([Status.WAITING, Status.PLAYING])
    games = select(GameRow.id).join(SeatRow).where(SeatRow.player_id.in_(ids), unfinished)
    tables = repository.lock_many(db, db.scalars(games.distinct()).all())
    (row,) = (row for row in lock_players(db, ids) if row.id == player_id)
    return LockedAccount(db, row, tables)
