"""Getting tables out of the database: as snapshots to look at, or locked to be changed."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from operator import attrgetter
from typing import TypeVar

from sqlalchemy import ColumnElement, bindparam, select
from sqlalchemy.orm import joinedload

from chinese_ten.errors import N_
from chinese_ten_service.common.errors import InvalidToken
from chinese_ten_service.game import chat
from chinese_ten_service.game.log import Entry
from chinese_ten_service.game.table import Table
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import GameRow, LogRow, Player, Seat, Status
from chinese_ten_service.store.packing import Pack
from chinese_ten_service.store.snapshots import Snapshots, link

BROKEN_LOG = (ValueError, KeyError)  # What replaying a damaged log raises.
T = TypeVar("T")
Key = str | Sequence[str]
# Games by id, each unpacked and replayed when it is called, so that a damaged one fails alone.
Stored = dict[str, Callable[[], Table]]

_same_game = GameRow.__table__.alias()
_GAME = Snapshots(GameRow, _same_game, _same_game.c.id == GameRow.id)
_SEATS = Snapshots(Seat, Seat.__table__, Seat.game_id == GameRow.id)
_PLAYERS = Snapshots(
    Player, Player.__table__, Player.id == Seat.player_id, Seat.game_id == GameRow.id
)
_LOG = Pack([LogRow.__table__.c[name] for name in Entry._fields], LogRow.game_id == GameRow.id)
_VERSION = select(GameRow.version).join(Seat).where(Seat.link_key == bindparam("key"))

logger = logging.getLogger(__name__)


class Finder:
    """Finds games by one kind of key. Its queries are built once, as every request runs them."""

    def __init__(self, matches: ColumnElement[bool]) -> None:
        found = select(GameRow.id).where(matches)
        self._read = found.add_columns(_GAME.column, _SEATS.column, _PLAYERS.column, _LOG.column)
        self._read_with_chat = self._read.add_columns(chat.SHOWN.column)
        self._lock = found.order_by(GameRow.id).with_for_update(key_share=True)
        seats_and_players = joinedload(GameRow.seats, innerjoin=True).joinedload(Seat.player)
        load = select(GameRow, _LOG.column).where(matches).options(seats_and_players)
        self._load = load.execution_options(populate_existing=True)

    def read(self, db: Transaction, key: str) -> Table:
        """A table that cannot be changed."""
        return _only(self.read_all(db, key).values())()

    def read_with_chat(self, db: Transaction, key: str) -> tuple[Table, list[chat.Line]]:
        _id, *packs, said = _only(db.rows(self._read_with_chat, key=key))
        lines = sorted(map(chat.Line._make, chat.SHOWN.rows(said)))
        return _unpack(db, packs, saved_by=None), lines

    def lock(self, db: Transaction, key: str) -> Table:
        """Wait for any other writer, then read. Changes are saved when the transaction commits."""
        return _only(self.lock_all(db, key).values())().saved_on_commit()

    def lock_snapshot(self, db: Transaction, key: str) -> Table:
        """Like `lock` and quicker, but its rows are snapshots: who sits where cannot change."""
        return _only(self.lock_snapshots(db, key).values())().saved_on_commit()

    def read_all(self, db: Transaction, key: Key) -> Stored:
        return self._snapshots(db, key, saved_by=None)

    def lock_all(self, db: Transaction, key: Key) -> Stored:
        self._wait_for_writers(db, key)
        rows = db.execute(self._load, {"key": key}).unique()
        return {row.id: partial(_replay, db, row, log) for row, log in rows}

    def lock_snapshots(self, db: Transaction, key: Key) -> Stored:
        self._wait_for_writers(db, key)
        return self._snapshots(db, key, saved_by=db)

    def _wait_for_writers(self, db: Transaction, key: Key) -> None:
        """A statement of its own, as one that waits for a lock sees other tables as they were.

        Several games are locked in the order of their ids, which rules out deadlocks.
        """
        db.rows(self._lock, key=key)

    def _snapshots(self, db: Transaction, key: Key, saved_by: Transaction | None) -> Stored:
        rows = db.rows(self._read, key=key)
        return {game_id: partial(_unpack, db, packs, saved_by) for game_id, *packs in rows}


Opening = Callable[[Finder, Transaction, str], Table]


def _by_seat_key(column: str) -> Finder:
    seats = Seat.__table__.alias("keyed")
    game_id = select(seats.c.game_id).where(seats.c[column] == bindparam("key"))
    return Finder(GameRow.id == game_id.scalar_subquery())


BY_ID = Finder(GameRow.id == bindparam("key"))
BY_IDS = Finder(GameRow.id.in_(bindparam("key", expanding=True)))
BY_JOIN_KEY = Finder(GameRow.join_key == bindparam("key"))
BY_WATCH_KEY = Finder(GameRow.watch_key == bindparam("key"))
BY_INVITATION = _by_seat_key("invitation_key")
_BY_LINK = _by_seat_key("link_key")


def open_seat(db: Transaction, link_key: str, how: Opening = Finder.read) -> tuple[Table, Seat]:
    table = how(_BY_LINK, db, link_key)
    return table, _seat_with(link_key, table)


def open_seat_with_chat(db: Transaction, link_key: str) -> tuple[Table, Seat, list[chat.Line]]:
    table, said = _BY_LINK.read_with_chat(db, link_key)
    return table, _seat_with(link_key, table), said


def lock_tables_of(db: Transaction, player_id: str) -> list[Table]:
    """Lock all of a player's unfinished games.

    Do this before changing the player, as a move locks its game first and its players second.
    """
    unfinished = GameRow.status.in_([Status.WAITING, Status.PLAYING])
    ids = db.scalars(select(GameRow.id).join(Seat).where(Seat.player_id == player_id, unfinished))
    return [table.saved_on_commit() for table in sound_tables(BY_IDS.lock_all(db, ids.all()))]


def sound_tables(games: Stored) -> Iterator[Table]:
    """Replay several games, leaving out any that is broken so that it holds up no other."""
    for game_id, replay in games.items():
        try:
            yield replay()
        except BROKEN_LOG:
            logger.exception("game %s cannot be replayed", game_id)


def version_of(db: Transaction, link_key: str) -> int | None:
    """A number that changes whenever the seat's page would."""
    return db.connection().scalar(_VERSION, {"key": link_key})


def _seat_with(link_key: str, table: Table) -> Seat:
    return next(seat for seat in table.seats if seat.link_key == link_key)


def _only(games: Iterable[T]) -> T:
    for game in games:
        return game
    raise InvalidToken(N_("This link no longer works. It may have been replaced."))


def _unpack(db: Transaction, packs: Sequence[str], saved_by: Transaction | None) -> Table:
    game, seats, players, log = packs
    [row] = _GAME.objects(game, saved_by)
    by_id: dict[str | None, Player] = {one.id: one for one in _PLAYERS.objects(players, saved_by)}
    link(row, seats=sorted(_SEATS.objects(seats, saved_by), key=attrgetter("number")))
    for seat in row.seats:
        link(seat, player=by_id.get(seat.player_id))
    return _replay(db, row, log)


def _replay(db: Transaction, row: GameRow, log: str) -> Table:
    return Table(db, row, sorted(map(Entry._make, _LOG.rows(log))))
