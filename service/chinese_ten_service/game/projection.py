"""The columns that follow from a game's log, kept only so that queries can find the game."""

from datetime import datetime, timedelta

from chinese_ten import Game
from chinese_ten_service.game.log import Clock, Log
from chinese_ten_service.store.database import Job, Transaction
from chinese_ten_service.store.models import GameRow, Status

PRACTICE_KEPT = timedelta(days=30)
_LONGEST_WARNING = timedelta(hours=6)


def derive_columns(db: Transaction, row: GameRow, log: Log) -> None:
    game, clock, last = log.game, log.clock, log.entries[-1].at
    seat = None if game.turn is None else row.seats[game.turn]
    by_bot = seat is not None and log.is_run_by_bot(seat)
    row.status, row.seq = status_of(game), game.seq
    row.waiting_on = seat.player_id if seat and not by_bot else None
    row.deadline = clock.deadline if clock else None
    row.due_at = alarms(row, clock)[row.reminded] if clock else None
    row.think_at = last if by_bot else None
    row.ended_at = last if game.is_over else None
    if by_bot:
        db.jobs.add(Job.BOTS)
    if row.practice and not (game.is_over and _has_an_account(row)):
        row.due_at = last + PRACTICE_KEPT
    for one in row.seats:
        if one.number in game.left:  # Its result is settled, and its points are the computer's.
            one.score, one.outcome = None, outcome_of(game, one.number)
        elif game.is_over:
            one.score, one.outcome = game.scores[one.number], outcome_of(game, one.number)


def alarms(row: GameRow, clock: Clock) -> tuple[datetime, datetime, datetime]:
    """When the reminder, the final warning and the timeout are due."""
    turn_time = timedelta(seconds=row.turn_seconds)
    warning = clock.deadline - min(turn_time / 8, _LONGEST_WARNING)
    return clock.runs_out - turn_time / 2, warning, clock.deadline


def status_of(game: Game) -> Status:
    if game.ended:
        return Status(game.ended.reason)
    return Status.FINISHED if game.is_over else Status.PLAYING


def outcome_of(game: Game, seat: int) -> str:
    """Won, lost, a draw, or void for a seat whose game ended early with no winner."""
    if seat in game.winners:
        return "won"
    if seat in game.left or (game.ended and game.ended.seat == seat):
        return "lost"
    if game.ended:
        return "void"
    return "draw" if game.scores[seat] == game.par else "lost"


def _has_an_account(row: GameRow) -> bool:
    return any(seat.player and seat.player.address for seat in row.seats)
