"""Games in the database: `read` one to look at it, or `lock` it to change it.

A transaction that has locked a game gets that same table from every later call, and saves it
when it commits. Deals that run side by side are always read and locked together.
"""

import logging
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from functools import cache, partial
from itertools import groupby
from operator import attrgetter, itemgetter
from threading import Lock
from typing import Any, TypeVar

from cachetools import LRUCache, cached
from sqlalchemy import Select, bindparam, insert, select

from chinese_ten.errors import N_
from chinese_ten_service.common.errors import InvalidToken
from chinese_ten_service.game.log import Entry, EntryKind, Log
from chinese_ten_service.game.projection import game_columns, seat_columns
from chinese_ten_service.game.table import LockedTable, SetupChanges, Table, empty_log
from chinese_ten_service.store.database import Job, Row, Transaction
from chinese_ten_service.store.models import GameRow, LogRow, PlayerRow, SeatRow
from chinese_ten_service.store.packing import Pack
from chinese_ten_service.store.records import Player, Seat, Setup

BROKEN_LOG = (ValueError, KeyError)  # What replaying a damaged log raises.
T = TypeVar("T", bound=Table)
Maker = Callable[[Setup, list[Seat], Log], T]
MATCHES_REMEMBERED = 64  # Up to 0.4 MB each.

_same_game = GameRow.__table__.alias()
_its_seat = SeatRow.game_id == GameRow.id
_its_entry = LogRow.game_id == GameRow.id
_deals = LogRow.__table__.alias().c
_latest_deal = (
    select(_deals.position)
    .where(_deals.game_id == GameRow.id, _deals.kind == EntryKind.DEAL.value)
    .order_by(_deals.position.desc())
    .limit(1)
    .correlate(GameRow)
    .scalar_subquery()
)
_PACKS = (
    Pack(_same_game, Setup._fields, _same_game.c.id == GameRow.id),
    Pack(SeatRow.__table__, Seat._fields[:-1], _its_seat),
    Pack(PlayerRow.__table__, Player._fields, PlayerRow.id == SeatRow.player_id, _its_seat),
    Pack(LogRow.__table__, Entry._fields, _its_entry, LogRow.position >= _latest_deal),
)
_EARLIER = Pack(
    LogRow.__table__,
    Entry._fields,
    LogRow.game_id == bindparam("game"),
    LogRow.position < bindparam("position"),
)
_PLAYER_ID = Seat._fields.index("player_id")
_SHARED_BY_DEALS = (
    *("title", "host_id", "turn_seconds", "length", "rules", "on_timeout"),
    *("match_id", "deals_together", "clocks_everyone", "webhook_id", "host_name", "club_id"),
)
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
    return _held(db, by, key) or _load(db, Table, by, key)


def lock(db: Transaction, by: By, key: str) -> LockedTable:
    if table := _held(db, by, key):
        return table
    # Two statements, because one that waits for a lock sees other tables as they were before.
    db.rows(_locking(by), key=key)
    return _load(db, partial(_hold, db), by, key)


def add_deals(first: LockedTable) -> None:
    """Store the other games of a match, with the same settings and seats as its first."""
    setup = first.setup._asdict()
    shared = {name: setup[name] for name in _SHARED_BY_DEALS}
    for deal in range(1, first.setup.deals_together):
        seats = [
            SeatRow(number=s.number, player_id=s.player_id, bot=s.bot, name=s.name, state=s.state)
            for s in first.seats
        ]
        first.db.add(GameRow(**shared, deal=deal, status=first.status, seats=seats))
    if first.setup.deals_together > 1:
        _load(first.db, partial(_hold, first.db), By.ID, first.id)


def lock_seat(db: Transaction, link_key: str) -> tuple[LockedTable, Seat]:
    table = lock(db, By.LINK_KEY, link_key)
    return table, table.seat_with(link_key)


def read_many(db: Transaction, ids: Sequence[str]) -> dict[str, Table]:
    """`read` for a batch. A damaged game is logged and left out, so that it holds up no other."""
    return _undamaged(db, Table, db.rows(_reading(None), key=ids))


def lock_many(db: Transaction, ids: Sequence[str]) -> list[LockedTable]:
    """`lock` for a batch, in the order of the ids. It leaves out damaged games too."""
    new = [game_id for game_id in ids if game_id not in _locked(db)]
    db.rows(_locking(None), key=new)
    _undamaged(db, partial(_hold, db), db.rows(_reading(None), key=new))
    return [_locked(db)[game_id] for game_id in ids if game_id in _locked(db)]


def _finding(by: By | None) -> Select[str]:
    """Every game of the matches that the key finds. A match's first deal is locked first."""
    games, seats = GameRow.__table__.alias("found").c, SeatRow.__table__.alias("keyed").c
    found, match = (
        select(GameRow.id).order_by(GameRow.match_id, GameRow.deal),
        select(games.match_id),
    )
    if by is None:
        matches = match.where(games.id.in_(bindparam("key", expanding=True)))
        return found.where(GameRow.match_id.in_(matches))
    if by in Setup._fields:
        match = match.where(games[by] == bindparam("key"))
    else:
        match = match.where(games.id == seats.game_id, seats[by] == bindparam("key"))
    return found.where(GameRow.match_id == match.scalar_subquery())


@cache  # Building a statement takes longer than running it.
def _reading(by: By | None) -> Select[*tuple[Any, ...]]:
    return _finding(by).add_columns(GameRow.match_id, *(pack.column for pack in _PACKS))


@cache
def _locking(by: By | None) -> Select[str]:
    return _finding(by).with_for_update(key_share=True)


def _load(db: Transaction, make: Maker[T], by: By, key: str) -> T:
    if table := _find(_unpack_match(db, make, db.rows(_reading(by), key=key)), by, key):
        return table
    if by is By.INVITATION_KEY:
        raise InvalidToken(N_("The game began without you, or this invitation was replaced."))
    raise InvalidToken(N_("This link no longer works. It may have been replaced."))


def _unpack_match(db: Transaction, make: Maker[T], rows: Iterable[Sequence[str]]) -> list[T]:
    unpacked = [_unpack(db, row) for row in rows]  # All, before any is held.
    tables = [make(*parts) for parts in unpacked]
    for table in tables if len(tables) > 1 else ():
        table.belong_with(tables)
    return tables


def _unpack(db: Transaction, row: Sequence[str]) -> tuple[Setup, list[Seat], Log]:
    [setup_row], seat_rows, player_rows, entry_rows = map(Pack.rows, _PACKS, row[2:])
    setup, entries = Setup._make(setup_row), sorted(map(Entry._make, entry_rows))
    players = {player.id: player for player in map(Player._make, player_rows)}
    seats = [Seat._make([*one, players.get(one[_PLAYER_ID])]) for one in seat_rows]
    log = empty_log(setup, len(seats))
    if entries and entries[0].position > 0:
        log = _log_before(db, setup.id, entries[0], log)
    return setup, sorted(seats, key=attrgetter("number")), log.extended(*entries)


@cached(LRUCache(MATCHES_REMEMBERED), key=lambda _db, _id, deal, _empty: deal, lock=Lock())
def _log_before(db: Transaction, game_id: str, deal: Entry, empty: Log) -> Log:
    """The finished deals of a match, which would otherwise be replayed for every move.

    The entry of a deal holds a random salt, so it stands for one history, even after a restore.
    """
    [(packed,)] = db.rows(select(_EARLIER.column), game=game_id, position=deal.position)
    return empty.extended(*sorted(map(Entry._make, _EARLIER.rows(packed))))


def _undamaged(db: Transaction, make: Maker[T], rows: Iterable[Sequence[str]]) -> dict[str, T]:
    tables: dict[str, T] = {}
    for match_id, of_match in groupby(rows, itemgetter(1)):
        try:
            tables |= {table.id: table for table in _unpack_match(db, make, of_match)}
        except BROKEN_LOG:
            logger.exception("game %s cannot be replayed", match_id)
    return tables


def _locked(db: Transaction) -> dict[str, LockedTable]:
    tables: dict[str, LockedTable] = db.info.setdefault("tables", {})
    return tables


def _held(db: Transaction, by: By, key: str) -> LockedTable | None:
    return _locked(db).get(key) if by is By.ID else _find(_locked(db).values(), by, key)


def _find(tables: Iterable[T], by: By, key: str) -> T | None:
    for table in tables:
        owners = [table.setup] if by in Setup._fields else table.seats
        if any(getattr(owner, by) == key for owner in owners):
            return table
    return None


def _hold(db: Transaction, setup: Setup, seats: list[Seat], log: Log) -> LockedTable:
    if _save not in db.before_commit:
        db.before_commit.append(_save)
    return _locked(db).setdefault(setup.id, LockedTable(db, setup, seats, log))


def _save(db: Transaction) -> None:
    """Write every locked game, in as many statements for fifty games as for one."""
    tables = _locked(db).values()
    games = {table.id: _game_row(table) for table in tables}
    db.update_many(GameRow, games)
    entries = [{"game_id": t.id, **entry._asdict()} for t in tables for entry in t.new_entries]
    db.execute_many(_APPEND, entries)
    results = {s.id: seat_columns(t, s.number) for t in tables for s in t.seats}
    db.update_many(SeatRow, {key: one._asdict() for key, one in results.items() if one.outcome})
    if any(row["think_at"] for row in games.values()):
        db.jobs.add(Job.BOTS)


def _game_row(table: LockedTable) -> Row:
    changeable = ("version", *SetupChanges.__annotations__)
    derived = game_columns(table, table.waits_until)._asdict()
    return {name: getattr(table.setup, name) for name in changeable} | derived
