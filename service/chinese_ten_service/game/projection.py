"""The columns that follow from a game's log and row. Nothing else writes them.

Lists find games by them, and the sweep and the bots by the two due times. A due time only says
when to look: what is then done is decided by `schedule`.
"""

from datetime import datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple

from sqlalchemy import ColumnElement, select, update

from chinese_ten import Game
from chinese_ten_service.game import match
from chinese_ten_service.game.fair_time import warning_due
from chinese_ten_service.game.log import Clock, EntryKind
from chinese_ten_service.game.table import INVITATION_LIFE, Table
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import GameRow, Status
from chinese_ten_service.store.records import Player

PRACTICE_KEPT = timedelta(days=30)


class Step(Enum):
    LAPSE = auto()
    REMIND = auto()
    WARN = auto()
    TIME_OUT = auto()
    BOT_MOVE = auto()
    REMOVE = auto()


class Due(NamedTuple):
    step: Step
    at: datetime


class GameColumns(NamedTuple):
    status: str
    seq: int
    waiting_on: str | None
    deadline: datetime | None
    due_at: datetime | None
    think_at: datetime | None
    ended_at: datetime | None


class SeatColumns(NamedTuple):
    score: int | None
    outcome: str | None


def schedule(table: Table) -> list[Due]:
    """What is due and when, in order, if nobody does anything."""
    if table.status == Status.WAITING:
        return [Due(Step.LAPSE, table.last_invited_at + INVITATION_LIFE + table.downtime)]
    if table.status == Status.CANCELLED:
        return []
    seat, last = table.seat_to_move, table.log.entries[-1]
    if seat and (table.is_run_by_bot(seat) or last.kind == EntryKind.TIMEOUT):
        return [Due(Step.BOT_MOVE, last.at)]
    if seat and seat.player and (clock := table.log.clock):
        return _alarms(table, seat.player, clock)[table.setup.reminded :]
    has_an_account = any(one.player and one.player.address for one in table.seats)
    if table.setup.practice and not (table.game.is_over and has_an_account):
        return [Due(Step.REMOVE, last.at + PRACTICE_KEPT + table.downtime)]
    return []


def game_columns(table: Table, waits_until: datetime | None = None) -> GameColumns:
    seat, clock = table.seat_to_move, table.log.clock
    step, at = next(iter(schedule(table)), (None, None))
    return GameColumns(
        status=match.status_of(table),
        seq=table.game.seq,
        waiting_on=seat.player_id if seat and not table.is_run_by_bot(seat) else None,
        deadline=clock.deadline if clock else None,
        due_at=None if step is Step.BOT_MOVE else waits_until or at,
        think_at=at if step is Step.BOT_MOVE else None,
        ended_at=match.ended_at(table),
    )


def seat_columns(table: Table, seat: int) -> SeatColumns:
    """A match counts once, so its result stands in the seats of its first deal alone."""
    game = match.whole_game(table)
    if table.setup.deal > 0:
        return SeatColumns(None, None)
    if seat in game.left:  # It has lost already, and its points are the computer's.
        return SeatColumns(None, outcome_of(game, seat))
    if game.is_over:
        return SeatColumns(game.scores[seat], outcome_of(game, seat))
    return SeatColumns(None, None)


def outcome_of(game: Game, seat: int) -> str:
    """Won, lost, a draw, or void for a seat whose game ended early with no winner."""
    if seat in game.winners:
        return "won"
    if seat in game.left or (game.ended and game.ended.seat == seat):
        return "lost"
    if game.ended:
        return "void"
    return "draw" if game.scores[seat] == game.par else "lost"


def look_again(db: Transaction, at: datetime, *which: ColumnElement[bool]) -> None:
    """Have the sweep look at some games at this time.

    A game that is locked is passed over. It is being saved, which sets its due time anew.
    """
    games = select(GameRow.id).where(GameRow.due_at.is_not(None), *which)
    unlocked = games.with_for_update(skip_locked=True, key_share=True)
    waking = update(GameRow).where(GameRow.id.in_(unlocked)).values(due_at=at)
    db.execute(waking, execution_options={"synchronize_session": False})


def _alarms(table: Table, player: Player, clock: Clock) -> list[Due]:
    warning = warning_due(player, table.turn_time, clock.deadline)
    half_time = clock.runs_out - table.turn_time / 2
    return [
        Due(Step.REMIND, min(max(half_time, table.log.paused_until or half_time), warning)),
        Due(Step.WARN, warning),
        Due(Step.TIME_OUT, clock.deadline),
    ]
