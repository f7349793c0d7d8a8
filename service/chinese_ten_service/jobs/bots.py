"""The computer's moves: in its own seats, for those who have left, and when time runs out."""

import random
import secrets
from datetime import timedelta
from functools import partial

from chinese_ten import Move, view
from chinese_ten.bots import BOTS
from chinese_ten_service.game import flow, match, repository
from chinese_ten_service.game.events import TurnTimedOut
from chinese_ten_service.game.log import Actor, EntryKind
from chinese_ten_service.game.projection import Step, schedule
from chinese_ten_service.game.repository import By
from chinese_ten_service.game.table import LockedTable, Table
from chinese_ten_service.jobs.leases import Compute, work_on_oldest
from chinese_ten_service.store.database import Database
from chinese_ten_service.store.models import GameRow
from chinese_ten_service.store.records import Seat

LEVELS = {"easy": "greedy", "strong": "strong"}
TIMEOUTS_BEFORE_STAND_IN = 2
MOVE_LEASE = timedelta(seconds=30)


def move_one_bot(database: Database, compute: Compute, last_queue: str = "") -> str | None:
    """Make one move, and return its game's queue to pass to the next call. None if none is due.

    Games between people come first. Among games against the computer, the visitors take turns.
    """
    in_turn = (GameRow.practice, GameRow.bot_queue <= last_queue, GameRow.bot_queue)
    work = partial(_move, database, compute)
    row = work_on_oldest(database, GameRow.id, GameRow.think_at, MOVE_LEASE, work, *in_turn)
    return None if row is None else row.bot_queue or last_queue


def _move(database: Database, compute: Compute, game_id: str) -> None:
    with database.read() as db:
        before = repository.read(db, By.ID, game_id)
    move = None
    if seat := _seat_for_bot(before):
        bot, rng = BOTS[LEVELS[seat.bot or "strong"]], random.Random(secrets.randbits(64))
        move = compute(bot, view(before.game, seat.number), rng)
    with database.write() as db:
        table = repository.lock(db, By.ID, game_id)
        if move and table.game.seq == before.game.seq and (seat := _seat_for_bot(table)):
            _play_for(table, seat, move)


def _seat_for_bot(table: Table) -> Seat | None:
    is_due = any(due.step is Step.BOT_MOVE for due in schedule(table))
    return table.seat_to_move if is_due else None


def _play_for(table: LockedTable, seat: Seat, move: Move) -> None:
    if table.is_run_by_bot(seat):
        flow.lay(table, move, Actor.BOT)
    else:
        table.emit(TurnTimedOut(seat, table.game.seq))
        flow.lay(table, move, Actor.TIMEOUT)
        since = match.last_seen_elsewhere(table, seat.number)
        if table.log.timeouts_in_a_row(seat.number, since) >= TIMEOUTS_BEFORE_STAND_IN:
            flow.change_hands(table, EntryKind.STAND_IN, seat, Actor.TIMEOUT, is_moving=True)
    flow.advance(table)
