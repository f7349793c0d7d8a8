"""Bot moves and reviews. Both think for a long time, so neither holds a lock while it does."""

import logging
import random
import secrets
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, Protocol, TypeVar

from sqlalchemy import select
from sqlalchemy.orm import InstrumentedAttribute

from chinese_ten import Move, view
from chinese_ten.bots import BOTS
from chinese_ten.errors import N_
from chinese_ten.review import Review, review
from chinese_ten_service.common import rate_limits
from chinese_ten_service.common.errors import Conflict
from chinese_ten_service.game import flow
from chinese_ten_service.game.clocks import timeout_is_due
from chinese_ten_service.game.log import Actor, EntryKind
from chinese_ten_service.game.repository import BY_ID
from chinese_ten_service.game.table import Table
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import UNAVAILABLE, Database, Job
from chinese_ten_service.store.models import GameRow, Seat, StoredReview
from chinese_ten_service.store.outbox import Kind

LEVELS = {"easy": "greedy", "strong": "strong"}
TIMEOUTS_BEFORE_STAND_IN = 2
MOVE_LEASE = timedelta(seconds=30)
REVIEW_LEASE = timedelta(minutes=15)

T = TypeVar("T")
logger = logging.getLogger(__name__)


class Thinker(Protocol):
    """Runs a slow function of the engine, wherever it disturbs nothing else."""

    def __call__(self, function: Callable[..., T], /, *args: Any) -> T: ...


def move_one_bot(database: Database, think: Thinker) -> bool:
    """Make the bot move or timeout move that has waited longest. False if there is none."""
    return _do_one(database, GameRow.id, GameRow.think_at, MOVE_LEASE, _move_bot, think)


def review_one_game(database: Database, think: Thinker) -> bool:
    key, due = StoredReview.game_id, StoredReview.due_at
    return _do_one(database, key, due, REVIEW_LEASE, _review_game, think)


def request_review(table: Table, client: str) -> None:
    if not table.game.is_over:
        raise Conflict(N_("A game can be reviewed once it is over."))
    if table.db.get(StoredReview, table.row.id) is None:
        rate_limits.REVIEWS_PER_CLIENT.hit(table.db, client)
        table.db.add(StoredReview(game_id=table.row.id, due_at=table.now))
        table.db.jobs.add(Job.REVIEWS)


def stored_review(table: Table) -> tuple[bool, Review | None]:
    """Whether a review was asked for, and the review once it is ready."""
    stored = table.db.get(StoredReview, table.row.id) if table.game.is_over else None
    return stored is not None, Review.from_dict(stored.result) if stored and stored.result else None


def _do_one(
    database: Database,
    key: InstrumentedAttribute[str],
    due: InstrumentedAttribute[datetime | None],
    lease: timedelta,
    work: Callable[[Database, str, Thinker], None],
    think: Thinker,
) -> bool:
    oldest = select(key.class_).where(due <= now()).order_by(due).limit(1)
    with database.write() as db:
        row = db.scalar(oldest.with_for_update(skip_locked=True, key_share=True))
        if row is None:
            return False
        setattr(row, due.key, now() + lease)
    game_id = getattr(row, key.key)
    try:
        work(database, game_id, think)
    except UNAVAILABLE:
        raise
    except Exception:
        logger.exception("game %s could not be thought about; it waits for its lease", game_id)
    return True


def _move_bot(database: Database, game_id: str, think: Thinker) -> None:
    with database.read() as db:
        before = BY_ID.read(db, game_id)
    move = None
    if seat := _seat_for_bot(before):
        bot, rng = BOTS[LEVELS[seat.bot or "strong"]], random.Random(secrets.randbits(64))
        move = think(bot, view(before.game, seat.number), rng)
    with database.write() as db:
        table = BY_ID.lock_snapshot(db, game_id)
        seat = _seat_for_bot(table)
        if seat is None:
            table.row.think_at = None
        elif move and table.game.seq == before.game.seq:
            _play_for(table, seat, move)


def _seat_for_bot(table: Table) -> Seat | None:
    seat = table.seat_to_move
    # Only the sweep times a turn out, which it shows by clearing the due time.
    timed_out = timeout_is_due(table) and table.row.due_at is None
    return seat if seat and (table.log.is_run_by_bot(seat) or timed_out) else None


def _play_for(table: Table, seat: Seat, move: Move) -> None:
    if table.log.is_run_by_bot(seat):
        flow.lay(table, move, Actor.BOT)
    else:
        table.mail(Kind.TIMEOUT, seat, once=str(table.game.seq), seq=table.game.seq)
        flow.lay(table, move, Actor.TIMEOUT)
        if table.log.timeouts_running(seat.number) >= TIMEOUTS_BEFORE_STAND_IN:
            table.append(EntryKind.STAND_IN, seat.number, Actor.TIMEOUT)
    flow.advance(table)


def _review_game(database: Database, game_id: str, think: Thinker) -> None:
    with database.read() as db:
        game = BY_ID.read(db, game_id).game
    result = think(review, game).to_dict()
    with database.write() as db:
        stored = db.get_one(StoredReview, game_id)
        stored.result, stored.due_at = result, None
