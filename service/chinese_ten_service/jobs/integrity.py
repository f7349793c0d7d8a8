"""For the operator: finding and describing games, and checking columns against logs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.orm import selectinload

from chinese_ten_service.common.errors import InvalidToken
from chinese_ten_service.game import repository
from chinese_ten_service.game.log import EntryKind
from chinese_ten_service.game.projection import game_columns, seat_columns
from chinese_ten_service.game.repository import BROKEN_LOG, By
from chinese_ten_service.game.table import Table
from chinese_ten_service.store.database import Database, Transaction
from chinese_ten_service.store.models import GameRow, PlayerRow, SeatRow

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
        query = (
            query.join(SeatRow).join(PlayerRow, SeatRow.player).where(PlayerRow.address == address)
        )
    return db.scalars(query.order_by(GameRow.created_at.desc()).limit(limit)).all()


def describe(table: Table) -> Iterator[str]:
    deadline = game_columns(table).deadline or "none"
    yield f"{table.id}  {table.setup.title}  {table.status}  deadline: {deadline}"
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
        with database.read() as db:
            if not _wrong_columns(db, repository.read(db, By.ID, game_id)):
                return None
        # A move may have come between those two queries, so look again with the game locked.
        with database.write() as db:
            wrong = _wrong_columns(db, repository.lock(db, By.ID, game_id))
            if not rebuild:
                db.before_commit.clear()  # Saving the game is what mends its columns.
    except InvalidToken:
        return None  # A practice game, removed since it was listed.
    except BROKEN_LOG as error:
        return Finding(f"the log cannot be replayed: {error}")
    return Finding(f"wrong {', '.join(wrong)}", rebuild) if wrong else None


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


def _wrong_columns(db: Transaction, table: Table) -> list[str]:
    row, right = db.get(GameRow, table.id), game_columns(table)
    if row is None:
        return []
    exact = ("status", "seq", "waiting_on", "deadline", "ended_at")
    wrong = [name for name in exact if getattr(row, name) != getattr(right, name)]
    if any((s.score, s.outcome) != seat_columns(table, s.number) for s in row.seats):
        wrong.append("results")
    # Leases and `look_again` shift the exact times. What matters is that one is set.
    if bool(row.due_at or row.think_at) != bool(right.due_at or right.think_at):
        wrong.append("due time")
    return wrong
