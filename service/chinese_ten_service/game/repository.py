"""Games in the database: `read` one to look at it, or `lock` it to change it.

A transaction that has locked a game gets that same table from every later call, and saves it
when it commits.
"""

import logging
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from functools import cache, partial
from operator import attrgetter
from typing import Any, TypeVar

from sqlalchemy import Select, bindparam, insert, select

from chinese_ten.errors import N_
from chinese_ten_service.common.errors import InvalidToken
from chinese_ten_service.game.log import Entry
from chinese_ten_service.game.projection import game_columns, seat_columns
from chinese_ten_service.game.table import LockedTable, SetupChanges, Table
from chinese_ten_service.store.database import Job, Row, Transaction
from chinese_ten_service.store.models import GameRow, LogRow, PlayerRow, SeatRow
from chinese_ten_service.store.packing import Pack
from chinese_ten_service.store.records import Player, Seat, Setup

BROKEN_LOG = (ValueError, KeyError)  # What replaying a damaged log raises.
T = TypeVar("T", bound=Table)

_same_game = GameRow.__table__.alias()
_its_seat = SeatRow.game_id == GameRow.id
_PACKS = (
    Pack(_same_game, Setup._fields, _same_game.c.id == GameRow.id),
    Pack(SeatRow.__table__, Seat._fields[:-1], _its_seat),
    Pack(PlayerRow.__table__, Player._fields, PlayerRow.id == SeatRow.player_id, _its_seat),
    Pack(LogRow.__table__, Entry._fields, LogRow.game_id == GameRow.id),
)
_PLAYER_ID = Seat._fields.index("player_id")
_APPEND = insert(LogRow)

logger = logging.getLogger(__name__)


class By(StrEnum):
    """The column that finds a game: one of its own, or one of a seat's."""

    ID = "id"
    JOIN_KEY = "join_key"
    WATCH_KEY = "watch_key"
    LINK_KEY = "link_key"
    INVITATION_KEY = "invitation_key"


def read(db: Transaction, by: By, key: str) -> Table:
    return _held(db, by, key) or _unpack(Table, _only(db.rows(_reading(by), key=key), by))


def lock(db: Transaction, by: By, key: str) -> LockedTable:
    if table := _held(db, by, key):
        return table
    # Two statements, because one that waits for a lock sees other tables as they were before.
    db.rows(_locking(by), key=key)
    return _unpack(partial(_hold, db), _only(db.rows(_reading(by), key=key), by))


def lock_seat(db: Transaction, link_key: str) -> tuple[LockedTable, Seat]:
    table = lock(db, By.LINK_KEY, link_key)
    return table, table.seat_with(link_key)


def read_many(db: Transaction, ids: Sequence[str]) -> dict[str, Table]:
    """`read` for a batch. A damaged game is logged and left out, so that it holds up no other."""
    return _undamaged(Table, db.rows(_reading(None), key=ids))


def lock_many(db: Transaction, ids: Sequence[str]) -> list[LockedTable]:
    """`lock` for a batch, in the order of the ids. It leaves out damaged games too."""
    new = [game_id for game_id in ids if game_id not in _locked(db)]
    db.rows(_locking(None), key=new)
    _undamaged(partial(_hold, db), db.rows(_reading(None), key=new))
    return [_locked(db)[game_id] for game_id in ids if game_id in _locked(db)]


def _finding(by: By | None) -> Select[str]:
    found, seats = select(GameRow.id), SeatRow.__table__.alias("keyed").c
    if by is None:
        return found.where(GameRow.id.in_(bindparam("key", expanding=True)))
    if by in Setup._fields:
        return found.where(GameRow.__table__.c[by] == bindparam("key"))
    game_id = select(seats.game_id).where(seats[by] == bindparam("key"))
    return found.where(GameRow.id == game_id.scalar_subquery())


@cache  # Building a statement takes longer than running it.
def _reading(by: By | None) -> Select[*tuple[Any, ...]]:
    return _finding(by).add_columns(*(pack.column for pack in _PACKS))


@cache
def _locking(by: By | None) -> Select[str]:
    return _finding(by).order_by(GameRow.id).with_for_update(key_share=True)


def _only(rows: Sequence[Sequence[str]], by: By) -> Sequence[str]:
    if rows:
        return rows[0]
    if by is By.INVITATION_KEY:
        raise InvalidToken(N_("The game began without you, or this invitation was replaced."))
    raise InvalidToken(N_("This link no longer works. It may have been replaced."))


def _unpack(make: Callable[[Setup, list[Seat], list[Entry]], T], row: Sequence[str]) -> T:
    [setup], seat_rows, player_rows, log = map(Pack.rows, _PACKS, row[1:])
    players = {player.id: player for player in map(Player._make, player_rows)}
    seats = [Seat._make([*one, players.get(one[_PLAYER_ID])]) for one in seat_rows]
    entries = sorted(map(Entry._make, log))
    return make(Setup._make(setup), sorted(seats, key=attrgetter("number")), entries)


def _undamaged(
    make: Callable[[Setup, list[Seat], list[Entry]], T], rows: Iterable[Sequence[str]]
) -> dict[str, T]:
    tables = {}
    for row in rows:
        try:
            tables[row[0]] = _unpack(make, row)
        except BROKEN_LOG:
            logger.exception("game %s cannot be replayed", row[0])
    return tables


def _locked(db: Transaction) -> dict[str, LockedTable]:
    tables: dict[str, LockedTable] = db.info.setdefault("tables", {})
    return tables


def _held(db: Transaction, by: By, key: str) -> LockedTable | None:
    if by is By.ID:
        return _locked(db).get(key)
    for table in _locked(db).values():
        owners = [table.setup] if by in Setup._fields else table.seats
        if any(getattr(owner, by) == key for owner in owners):
            return table
    return None


def _hold(db: Transaction, setup: Setup, seats: list[Seat], entries: list[Entry]) -> LockedTable:
    if _save not in db.before_commit:
        db.before_commit.append(_save)
    return _locked(db).setdefault(setup.id, LockedTable(db, setup, seats, entries))


def _save(db: Transaction) -> None:
    """Write every locked game, in as many statements for fifty games as for one."""
    tables = _locked(db).values()
    games = {table.id: _game_row(table) for table in tables}
    db.update_many(GameRow, games)
    entries = [{"game_id": t.id, **entry._asdict()} for t in tables for entry in t.new_entries]
    db.execute_many(_APPEND, entries)
    results = {s.id: seat_columns(t.game, s.number) for t in tables for s in t.seats}
    db.update_many(SeatRow, {key: one._asdict() for key, one in results.items() if one.outcome})
    if any(row["think_at"] for row in games.values()):
        db.jobs.add(Job.BOTS)


def _game_row(table: Table) -> Row:
    changeable = ("version", *SetupChanges.__annotations__)
    return {name: getattr(table.setup, name) for name in changeable} | game_columns(table)._asdict()
