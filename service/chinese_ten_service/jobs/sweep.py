"""The sweep: everything that happens because time has passed."""

import logging
from collections.abc import Iterator, Sequence
from datetime import timedelta
from time import monotonic

from sqlalchemy import Select, bindparam, select

from chinese_ten_service.game import repository
from chinese_ten_service.game.events import DigestDue, TurnRestored
from chinese_ten_service.game.projection import look_again
from chinese_ten_service.game.repository import By
from chinese_ten_service.jobs import deadlines, outages
from chinese_ten_service.jobs.clubs import tend_a_club
from chinese_ten_service.players.local_time import next_digest
from chinese_ten_service.settings import Settings
from chinese_ten_service.store.checkpoints import RESTORED
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import UNAVAILABLE, Database, Transaction
from chinese_ten_service.store.models import Checkpoint, GameRow, PlayerRow
from chinese_ten_service.store.records import Player

BATCH = 50  # A move waits for the whole batch that has locked its game.
BROKEN_GAME_PAUSE = timedelta(minutes=10)

# A game that is locked is left for the next sweep, rather than waited for with a batch in hand.
# A match is locked by its first deal.
_first_deal = GameRow.__table__.alias()
_DUE = (
    select(GameRow.id)
    .join(_first_deal, _first_deal.c.id == GameRow.match_id)
    .where(GameRow.due_at <= bindparam("now"))
    .order_by(GameRow.due_at)
    .limit(BATCH)
    .with_for_update(of=_first_deal, skip_locked=True, key_share=True)
)

logger = logging.getLogger(__name__)


def sweep(database: Database, settings: Settings) -> Iterator[None]:
    """Tend every game and club that is due, and queue the digests that are.

    It yields at each heartbeat. A long backlog has several, so that it is not taken for an outage.
    """
    next_heartbeat = _heartbeat(database, settings)
    yield
    for _ in _steps(database, settings):
        if monotonic() >= next_heartbeat:
            next_heartbeat = _heartbeat(database, settings)
            yield


def _heartbeat(database: Database, settings: Settings) -> float:
    with database.write() as db:
        outages.heartbeat(db, "sweep", settings)
    return monotonic() + settings.sweep_seconds


def _steps(database: Database, settings: Settings) -> Iterator[None]:
    while (
        _tend_batch(database, settings, _DUE)
        or _announce_after_restore(database)
        or _queue_digests(database)
        or tend_a_club(database)
    ):
        database.give_way()
        yield


def _tend_batch(database: Database, settings: Settings, due: Select[str]) -> bool:
    """Tend games in one transaction, and say whether there may be more."""
    game_ids: Sequence[str] = ()
    try:
        with database.write() as db:
            if game_ids := db.scalars(due, {"now": now()}).all():
                _tend_games(db, game_ids, settings)
    except UNAVAILABLE:
        raise
    except Exception:
        if len(game_ids) == 1:
            logger.exception("game %s could not be swept", game_ids[0])
            with database.write() as db:
                look_again(db, now() + BROKEN_GAME_PAUSE, GameRow.id == game_ids[0])
        elif game_ids:  # Trying each by itself finds the broken one.
            for game_id in game_ids:
                _tend_batch(database, settings, _DUE.where(GameRow.id == game_id))
        else:
            raise
    return len(game_ids) == BATCH


def _tend_games(db: Transaction, game_ids: Sequence[str], settings: Settings) -> None:
    repository.lock_many(db, game_ids)
    # A damaged game was left out of that, and raises its error here.
    deadlines.tend(db, [repository.lock(db, By.ID, game_id) for game_id in game_ids], settings)


def _announce_after_restore(database: Database) -> bool:
    """Announce one batch of open turns again, and say whether there may be more."""
    with database.write() as db:
        progress = db.get(Checkpoint, RESTORED, with_for_update={"skip_locked": True})
        if progress is None:
            return False
        running = select(GameRow.id).where(GameRow.deadline.is_not(None)).order_by(GameRow.id)
        ids = db.scalars(running.where(GameRow.id > (progress.value or "")).limit(BATCH)).all()
        for table in repository.lock_many(db, ids):
            if table.log.clock and table.seat_to_move:
                table.emit(TurnRestored(table.seat_to_move))
        if ids:
            progress.value = ids[-1]
        else:
            db.delete(progress)
    return bool(ids)


def _queue_digests(database: Database) -> bool:
    """Queue one batch, and say whether there may be more."""
    due = select(PlayerRow).where(PlayerRow.digest_at <= now()).limit(BATCH)
    with database.write() as db:
        players = db.scalars(due.with_for_update(skip_locked=True, key_share=True)).all()
        for player in players:
            db.emit(DigestDue(player.id, player.digest_at))
            player.digest_at = next_digest(Player.of(player), now())
    return len(players) == BATCH
