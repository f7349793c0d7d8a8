"""For the operator: finding and describing games, and checking columns against logs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.orm import selectinload

from chinese_ten_service.common.errors import InvalidToken
from chinese_ten_service.game.log import EntryKind
from chinese_ten_service.game.projection import derive_columns
from chinese_ten_service.game.repository import BROKEN_LOG, BY_ID
from chinese_ten_service.game.table import Table
from chinese_ten_service.store.database import Database, Transaction
from chinese_ten_service.store.models import GameRow, Player, Seat

_BATCH = 1000


class Finding(NamedTuple):
    problem: str
    mended: bool = False


def newest_games(
    db: Transaction, status: str | None, address: str | None, limit: int
) -> Sequence[GameRow]:
    query = select(GameRow).options(selectinload(GameRow.seats))
    if status:
        query = query.where(GameRow.status == status)
    if address:
        query = query.join(Seat).join(Player, Seat.player).where(Player.address == address)
    return db.scalars(query.order_by(GameRow.created_at.desc()).limit(limit)).all()


def describe(table: Table) -> Iterator[str]:
    row = table.row
    yield f"{row.id}  {row.title}  {row.status}  deadline: {row.deadline or 'none'}"
    for seat in table.seats:
        who = seat.bot or (seat.player and seat.player.address) or "no address"
        score = table.game.scores[seat.number]
        yield f"seat {seat.number}: {seat.name} ({who}), {seat.state}, {score} points"
    for entry in table.log.entries:
        detail = "" if entry.kind == EntryKind.DEAL else entry.detail
        whose = "-" if entry.seat is None else entry.seat
        what = f"{entry.kind:<8} {whose} {entry.actor:<8} {detail}"
        yield f"{entry.position:>4}  {entry.at:%F %T}  {what}"


def every_game(database: Database) -> tuple[int, Iterator[str]]:
    with database.read() as db:
        return db.execute(select(func.count(GameRow.id))).scalar_one(), _game_ids(database)


def check_game(database: Database, game_id: str, rebuild: bool) -> Finding | None:
    try:
        with database.write() as db:
            differing = _rederive(BY_ID.lock_snapshot(db, game_id))
            if not (rebuild and differing):
                db.rollback()
    except InvalidToken:
        return None  # A practice game, removed since it was listed.
    except BROKEN_LOG as error:
        return Finding(f"the log cannot be replayed: {error}")
    return Finding(f"wrong {', '.join(differing)}", rebuild) if differing else None


def _game_ids(database: Database) -> Iterator[str]:
    last = ""
    while True:
        following = select(GameRow.id).where(GameRow.id > last).order_by(GameRow.id)
        with database.read() as db:
            batch = db.scalars(following.limit(_BATCH)).all()
        if not batch:
            return
        yield from batch
        last = batch[-1]


def _rederive(table: Table) -> list[str]:
    """Set the derived columns from the log, and name those that were different."""
    if not table.log.entries:
        return []
    before = _derived(table)
    derive_columns(table.db, table.row, table.log)
    return [name for name, value in _derived(table).items() if value != before[name]]


def _derived(table: Table) -> dict[str, object]:
    row = table.row
    return {
        **{
            name: getattr(row, name)
            for name in ("status", "seq", "waiting_on", "deadline", "ended_at")
        },
        "results": [(seat.score, seat.outcome) for seat in table.seats],
        # The exact times differ by leases and wake-ups. What matters is that one is set.
        "due time": bool(row.due_at or row.think_at),
    }
