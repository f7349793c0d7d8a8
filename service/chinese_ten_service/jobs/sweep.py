"""The sweep: everything that happens because time has passed."""

import logging
from collections.abc import Iterator, Sequence
from datetime import timedelta
from time import monotonic

from sqlalchemy import Select, bindparam, delete, select, update

from chinese_ten_service.game import clocks, flow
from chinese_ten_service.game.log import Clock
from chinese_ten_service.game.projection import alarms, derive_columns
from chinese_ten_service.game.repository import BY_IDS
from chinese_ten_service.game.table import Table
from chinese_ten_service.jobs import outages
from chinese_ten_service.jobs.outages import Faults
from chinese_ten_service.lobby import invitations
from chinese_ten_service.players.local_time import next_digest
from chinese_ten_service.settings import Settings
from chinese_ten_service.store import outbox
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import UNAVAILABLE, Database, Job, Transaction
from chinese_ten_service.store.models import GameRow, Player, Seat, Status
from chinese_ten_service.store.outbox import Kind, State

BATCH = 50  # A move waits for the whole batch that has locked its game.
BROKEN_GAME_PAUSE = timedelta(minutes=10)

# A game that is locked is left for the next sweep, rather than waited for with a batch in hand.
_DUE = (
    select(GameRow.id)
    .where(GameRow.due_at <= bindparam("now"))
    .order_by(GameRow.due_at)
    .limit(BATCH)
    .with_for_update(skip_locked=True, key_share=True)
)

logger = logging.getLogger(__name__)


def sweep(database: Database, settings: Settings) -> Iterator[None]:
    """Tend every game that is due, and queue the digests that are.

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
    while _tend_batch(database, settings, _DUE) or _queue_digests(database):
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
            _postpone(database, game_ids[0])
        elif game_ids:  # Trying each by itself finds the broken one.
            for game_id in game_ids:
                _tend_batch(database, settings, _DUE.where(GameRow.id == game_id))
        else:
            raise
    return len(game_ids) == BATCH


def _tend_games(db: Transaction, game_ids: Sequence[str], settings: Settings) -> None:
    games = BY_IDS.lock_snapshots(db, game_ids)
    tables = [replay().saved_on_commit() for replay in games.values()]
    faults = Faults(db, tables, settings)
    for table in tables:
        _tend(table, faults)


def _postpone(database: Database, game_id: str) -> None:
    with database.write() as db:
        later = now() + BROKEN_GAME_PAUSE
        db.execute(update(GameRow).where(GameRow.id == game_id).values(due_at=later))


def _tend(table: Table, faults: Faults) -> None:
    row, clock, seat = table.row, table.log.clock, table.seat_to_move
    if row.status == Status.WAITING:
        invitations.call_off(table, "lapsed")
    elif row.practice:
        _remove_practice(table)
    elif clock and seat:
        _tend_turn(table, seat, clock, faults)
    else:
        row.due_at = None


def _tend_turn(table: Table, seat: Seat, clock: Clock, faults: Faults) -> None:
    faults.credit(table, clock)
    if not clocks.timeout_is_due(table):
        _remind(table, seat, table.log.clock or clock, faults)
        derive_columns(table.db, table.row, table.log)
    elif table.row.on_timeout == "expire":
        flow.end_early(table, "expired", seat)
    else:
        table.save()  # Saving derives the two columns below, so it must come first.
        table.row.due_at, table.row.think_at = None, table.now
        table.db.jobs.add(Job.BOTS)


def _remind(table: Table, seat: Seat, clock: Clock, faults: Faults) -> None:
    """Send the latest reminder that is due. After a backlog, the earlier one is skipped."""
    stage = sum(alarm <= table.now for alarm in alarms(table.row, clock)[:2])
    if stage <= table.row.reminded:
        return
    table.row.reminded, turn = stage, table.log.turn_id
    if stage == 2:
        table.mail(Kind.WARNING, seat, once=str(turn), turn=turn)
    elif not any(letter.state == State.PENDING for letter in faults.announcements(table, clock)):
        table.mail(Kind.REMINDER, seat, once=str(turn), turn=turn)


def _remove_practice(table: Table) -> None:
    guests = [seat.player_id for seat in table.seats if seat.player and not seat.player.address]
    table.db.execute(delete(GameRow).where(GameRow.id == table.row.id))
    has_no_game = ~select(Seat.id).where(Seat.player_id == Player.id).exists()
    table.db.execute(
        delete(Player).where(Player.id.in_(guests), Player.name.is_(None), has_no_game)
    )


def _queue_digests(database: Database) -> bool:
    """Queue one batch, and say whether there may be more."""
    due = select(Player).where(Player.digest_at <= now()).limit(BATCH)
    with database.write() as db:
        players = db.scalars(due.with_for_update(skip_locked=True, key_share=True)).all()
        for player in players:
            outbox.enqueue(db, Kind.DIGEST, player, once=str(player.digest_at))
            player.digest_at = next_digest(player, now())
    return len(players) == BATCH
