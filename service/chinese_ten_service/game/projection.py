"""The columns that follow from a game's log and row. Nothing else writes them.

Lists find games by them, and the sweep and the bots by the two due times. A due time only says
when to look: what is then done is decided by `schedule`.
"""

from datetime import datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple

from sqlalchemy import Select, update

from chinese_ten import Game
from chinese_ten_service.game.log import Clock, EntryKind
from chinese_ten_service.game.table import INVITATION_LIFE, Table
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import GameRow, Status

PRACTICE_KEPT = timedelta(days=30)
_LONGEST_WARNING = timedelta(hours=6)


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
        invitations = [seat.invited_at for seat in table.seats if seat.invited_at]
        return [Due(Step.LAPSE, max([table.setup.created_at, *invitations]) + INVITATION_LIFE)]
    if table.status == Status.CANCELLED:
        return []
    seat, last = table.seat_to_move, table.log.entries[-1]
    if seat and (table.is_run_by_bot(seat) or last.kind == EntryKind.TIMEOUT):
        return [Due(Step.BOT_MOVE, last.at)]
    if clock := table.log.clock:
        return _alarms(table.turn_time, clock)[table.setup.reminded :]
    has_an_account = any(one.player and one.player.address for one in table.seats)
    if table.setup.practice and not (table.game.is_over and has_an_account):
        return [Due(Step.REMOVE, last.at + PRACTICE_KEPT)]
    return []


def game_columns(table: Table) -> GameColumns:
    seat, clock = table.seat_to_move, table.log.clock
    step, at = next(iter(schedule(table)), (None, None))
    return GameColumns(
        status=table.status,
        seq=table.game.seq,
        waiting_on=seat.player_id if seat and not table.is_run_by_bot(seat) else None,
        deadline=clock.deadline if clock else None,
        due_at=None if step is Step.BOT_MOVE else at,
        think_at=at if step is Step.BOT_MOVE else None,
        ended_at=table.log.entries[-1].at if table.game.is_over else table.setup.ended_at,
    )


def seat_columns(game: Game, seat: int) -> SeatColumns:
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


def look_again(db: Transaction, game_ids: Select[str] | list[str], at: datetime) -> None:
    """Have the sweep look at these games at this time, until they are next saved."""
    games = update(GameRow).where(GameRow.id.in_(game_ids), GameRow.due_at.is_not(None))
    db.execute(games.values(due_at=at), execution_options={"synchronize_session": False})


def _alarms(turn_time: timedelta, clock: Clock) -> list[Due]:
    return [
        Due(Step.REMIND, clock.runs_out - turn_time / 2),
        Due(Step.WARN, clock.deadline - min(turn_time / 8, _LONGEST_WARNING)),
        Due(Step.TIME_OUT, clock.deadline),
    ]
