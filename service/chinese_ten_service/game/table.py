"""One game in memory: its row, its seats and its replayed log."""

import json
from datetime import timedelta
from typing import Any, Self

from sqlalchemy import insert

from chinese_ten import Game, Rules
from chinese_ten.errors import N_
from chinese_ten_service.common.errors import Conflict
from chinese_ten_service.game.log import Actor, Entry, EntryKind, Log
from chinese_ten_service.game.projection import derive_columns
from chinese_ten_service.store import outbox
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import GameRow, LogRow, Seat, Status

_APPEND = insert(LogRow)


class Table:
    """Only use cases look inside a table. Doors pass it on, and show a `SeatView` of it."""

    def __init__(self, db: Transaction, row: GameRow, entries: list[Entry]) -> None:
        self.db, self.row, self.now = db, row, now()
        self.log = Log(self._undealt(), entries)
        self._saved = len(entries)
        self._touched = False

    @property
    def game(self) -> Game:
        return self.log.game

    @property
    def seats(self) -> list[Seat]:
        return self.row.seats

    @property
    def turn_time(self) -> timedelta:
        return timedelta(seconds=self.row.turn_seconds)

    @property
    def on_timeout(self) -> str:
        """Unless the host chose, a game of two expires and a larger one plays on."""
        return self.row.on_timeout or ("expire" if len(self.seats) == 2 else "play")

    @property
    def seat_to_move(self) -> Seat | None:
        turn = self.game.turn
        return None if turn is None else self.seats[turn]

    def seat_of(self, player_id: str | None) -> Seat | None:
        return next((s for s in self.seats if player_id and s.player_id == player_id), None)

    def require_playing(self, seat: Seat) -> None:
        if self.game.turn is None:
            raise Conflict(N_("This game is not being played."))
        if seat.number in self.game.left:
            raise Conflict(N_("You have resigned from this game."))

    def append(
        self, kind: EntryKind, seat: int | None, actor: Actor, detail: str = "", **payload: Any
    ) -> None:
        detail = json.dumps(payload) if payload else detail
        self.log.append(Entry(len(self.log.entries), kind, seat, actor, detail, self.now))
        self.touch()

    def mail(self, kind: outbox.Kind, seat: Seat, once: str | None = None, **details: Any) -> None:
        if seat.player and seat.player.address and not self.row.practice:
            details["queued_at_seq"] = self.game.seq
            outbox.enqueue(self.db, kind, seat.player, self.row.id, once=once, **details)

    def touch(self) -> None:
        """Note a change that open pages should show."""
        self._touched = True

    def close_seating(self) -> None:
        """Settle the number of players, before the first deal."""
        for number, seat in enumerate(self.seats):
            seat.number = number
        self.log = Log(self._undealt(), [])

    def saved_on_commit(self) -> Self:
        self.db.before_commit.append(self.save)
        return self

    def save(self) -> None:
        """Write the new entries and the columns that follow from them."""
        if fresh := self.log.entries[self._saved :]:
            for entry in fresh:
                self.db.insert_later(_APPEND, {"game_id": self.row.id, **entry._asdict()})
            self._saved = len(self.log.entries)
            derive_columns(self.db, self.row, self.log)
        if self._touched:
            self.row.version += 1
            self._touched = False

    def _undealt(self) -> Game:
        return Game(len(self.seats), Rules.from_dict(self.row.rules), self.row.length)


def new_table(db: Transaction, row: GameRow) -> Table:
    row.status = Status.WAITING
    db.add(row)
    db.flush()
    return Table(db, row, []).saved_on_commit()
