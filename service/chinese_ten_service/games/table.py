"""One game in memory: its row, its seats and its replayed log."""

import json
import logging
from collections.abc import Callable, Iterable, Iterator
from datetime import timedelta
from typing import Any

from sqlalchemy import ColumnElement, bindparam, insert, select
from sqlalchemy.orm import joinedload

from chinese_ten import Game, Rules
from chinese_ten.errors import N_
from chinese_ten_service.games.derived import derive_columns
from chinese_ten_service.games.log import Actor, Entry, Log, What
from chinese_ten_service.games.refusals import Conflict, DeadLink
from chinese_ten_service.store import outbox
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Event, GameRow, Seat, Status

BROKEN_LOG = (ValueError, KeyError)  # What replaying a damaged log raises.
_ENTRIES = (
    select(*(Event.__table__.c[name] for name in Entry._fields))
    .where(Event.__table__.c.game_id == bindparam("game_id"))
    .order_by(Event.__table__.c.position)
)
_VERSION = select(GameRow.version).join(Seat).where(Seat.link_key == bindparam("key"))

logger = logging.getLogger(__name__)


class Table:
    """Only use cases look inside a table. Doors pass it on, and show a `Scene` of it."""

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
        self, kind: What, seat: int | None, actor: Actor, detail: str = "", **facts: Any
    ) -> None:
        detail = json.dumps(facts) if facts else detail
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

    def save(self) -> None:
        """Write the new entries and the columns that follow from them."""
        if fresh := self.log.entries[self._saved :]:
            rows = [{"game_id": self.row.id, **entry._asdict()} for entry in fresh]
            self.db.connection().execute(insert(Event), rows)
            self._saved = len(self.log.entries)
            derive_columns(self.db, self.row, self.log)
        if self._touched:
            self.row.version += 1
            self._touched = False

    def _undealt(self) -> Game:
        return Game(len(self.seats), Rules.from_dict(self.row.rules), self.row.length)


class Finder:
    """Finds tables by one kind of key. Its queries are built once, as every request runs them."""

    def __init__(self, matches: ColumnElement[bool]) -> None:
        self._lock = select(GameRow.id).where(matches).with_for_update(key_share=True)
        seats_and_players = joinedload(GameRow.seats, innerjoin=True).joinedload(Seat.player)
        self._load = select(GameRow).where(matches).options(seats_and_players)

    def read(self, db: Transaction, key: str, *, refresh: bool = False) -> Table:
        options = {"populate_existing": refresh}
        row = db.scalars(self._load, {"key": key}, execution_options=options).unique().one_or_none()
        if row is None:
            raise DeadLink(N_("This link no longer works. It may have been replaced."))
        entries = db.connection().execute(_ENTRIES, {"game_id": row.id}).all()
        if entries and row.status == Status.WAITING and not refresh:
            # Dealt between our two queries. The seats may have changed, and the log replayed
            # with the old ones would hand out the wrong cards.
            return self.read(db, key, refresh=True)
        return Table(db, row, list(map(Entry._make, entries)))

    def lock(self, db: Transaction, key: str) -> Table:
        """Wait for any other writer, then read. Changes are saved when the transaction commits."""
        db.flush()
        db.connection().execute(self._lock, {"key": key})
        table = self.read(db, key, refresh=True)
        db.before_commit.append(table.save)
        return table


def _by_seat_key(column: str) -> Finder:
    seats = Seat.__table__.alias("keyed")
    game_id = select(seats.c.game_id).where(seats.c[column] == bindparam("key"))
    return Finder(GameRow.id == game_id.scalar_subquery())


BY_ID = Finder(GameRow.id == bindparam("key"))
BY_JOIN_KEY = Finder(GameRow.join_key == bindparam("key"))
BY_WATCH_KEY = Finder(GameRow.watch_key == bindparam("key"))
BY_INVITATION = _by_seat_key("invitation_key")
_BY_LINK = _by_seat_key("link_key")


def open_seat(db: Transaction, link_key: str, *, lock: bool = False) -> tuple[Table, Seat]:
    table = _BY_LINK.lock(db, link_key) if lock else _BY_LINK.read(db, link_key)
    return table, next(seat for seat in table.seats if seat.link_key == link_key)


def new_table(db: Transaction, row: GameRow) -> Table:
    row.status = Status.WAITING
    db.add(row)
    db.flush()
    table = Table(db, row, [])
    db.before_commit.append(table.save)
    return table


def lock_tables_of(db: Transaction, player_id: str) -> list[Table]:
    """Lock all of a player's unfinished games, in an order that rules out deadlocks.

    Do this before changing the player, as a move locks its game first and its players second.
    """
    unfinished = GameRow.status.in_([Status.WAITING, Status.PLAYING])
    ids = select(GameRow.id).join(Seat).where(Seat.player_id == player_id, unfinished)
    return list(sound_tables(BY_ID.lock, db, db.scalars(ids.order_by(GameRow.id)).all()))


def sound_tables(
    load: Callable[[Transaction, str], Table], db: Transaction, game_ids: Iterable[str]
) -> Iterator[Table]:
    """Load several games, leaving out any that is broken so that it holds up no other."""
    for game_id in game_ids:
        try:
            yield load(db, game_id)
        except BROKEN_LOG:
            logger.exception("game %s cannot be replayed", game_id)


def version_of(db: Transaction, link_key: str) -> int | None:
    """A number that changes whenever the seat's page would."""
    return db.connection().scalar(_VERSION, {"key": link_key})
