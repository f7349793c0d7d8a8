"""Starting a turn's clock, and the ways in which its deadline moves."""

from datetime import datetime, timedelta

from chinese_ten.errors import N_
from chinese_ten_service.common.errors import Conflict
from chinese_ten_service.game.events import DeadlineMoved, Nudged
from chinese_ten_service.game.log import Actor, Clock, EntryKind
from chinese_ten_service.game.repository import lock_seat
from chinese_ten_service.game.table import LockedTable, Table
from chinese_ten_service.players.local_time import MORNING_GRACE, deadline_outside_quiet_hours
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.records import Player, Seat

MAX_TIME_IN_HAND = timedelta(days=30)


def start_turn(table: LockedTable, seat: Seat) -> None:
    table.update(reminded=0)
    if seat.player is None or table.setup.practice or table.is_run_by_bot(seat):
        table.append(EntryKind.TURN, seat.number, Actor.SERVICE)
        return
    runs_out = max(table.now, seat.player.away_until or table.now) + table.turn_time
    deadline = deadline_outside_quiet_hours(seat.player, table.now, runs_out)
    table.append(EntryKind.TURN, seat.number, Actor.SERVICE, "", **_times(runs_out, deadline))


def extend(
    table: LockedTable, by: timedelta, reason: str, giver: Seat | None = None, **payload: float
) -> None:
    """Add time, counted from the advertised deadline so that quiet hours cannot swallow it."""
    _reset(table, _running_clock(table)[0].deadline + by, reason, giver, **payload)


def hold(table: LockedTable, held_until: datetime, resume_at: datetime) -> None:
    """Restart the clock at another moment, with the time that remained."""
    clock, seat, _ = _running_clock(table)
    remaining = clock.runs_out - held_until
    # Time that ran out at night is followed by a few hours in the morning. Those are kept only
    # the first time, or a player could renew them for ever.
    if held_until <= table.now and not _was_held(table):
        remaining = max(remaining, min(clock.deadline - held_until, MORNING_GRACE))
    _reset(table, resume_at + remaining, "away", seat)


def respect_quiet_hours(table: LockedTable) -> None:
    """After a change of time zone or quiet hours, push the deadline if it needs it."""
    clock, seat, player = _running_clock(table)
    if deadline_outside_quiet_hours(player, clock.opened_at, clock.runs_out) > clock.deadline:
        _reset(table, clock.runs_out, "quiet", seat)


def give_time(db: Transaction, link_key: str, seen_deadline: int) -> None:
    """Add one turn time for the late player. A second click on the same page adds nothing."""
    table, seat = lock_seat(db, link_key)
    clock, _ = _waited_for(table, seat)
    if seen_deadline != int(clock.deadline.timestamp()):
        raise Conflict(N_("The deadline has changed since you opened the page."))
    if clock.deadline + table.turn_time > table.now + MAX_TIME_IN_HAND:
        raise Conflict(N_("A turn cannot be stretched to more than 30 days from now."))
    extend(table, table.turn_time, "gift", seat)


def nudge(db: Transaction, link_key: str) -> None:
    table, seat = lock_seat(db, link_key)
    _, late = _waited_for(table, seat)
    if table.log.has_nudged(seat.number):
        raise Conflict(N_("You have already sent a nudge this turn."))
    table.append(EntryKind.NUDGE, seat.number, Actor.PLAYER)
    table.emit(Nudged(late, by=seat))


def _was_held(table: Table) -> bool:
    changes = (entry for entry in table.log.open_turn if entry.kind == EntryKind.CLOCK)
    return any(entry.payload["reason"] == "away" for entry in changes)


def _waited_for(table: Table, waiting: Seat) -> tuple[Clock, Seat]:
    table.require_playing(waiting)
    clock, late = table.log.clock, table.seat_to_move
    if clock is None or late is None or table.is_turn_of(waiting):
        raise Conflict(N_("You are not waiting for another player."))
    return clock, late


def _running_clock(table: Table) -> tuple[Clock, Seat, Player]:
    clock, seat = table.log.clock, table.seat_to_move
    assert clock and seat and seat.player, "only a person's open turn has a deadline"
    return clock, seat, seat.player


def _reset(
    table: LockedTable, runs_out: datetime, reason: str, by: Seat | None, **payload: float
) -> None:
    clock, seat, player = _running_clock(table)
    times = _times(runs_out, deadline_outside_quiet_hours(player, clock.opened_at, runs_out))
    number, actor = (by.number, Actor.PLAYER) if by else (None, Actor.SERVICE)
    table.append(EntryKind.CLOCK, number, actor, "", reason=reason, **times, **payload)
    table.emit(DeadlineMoved(seat, reason, by))


def _times(runs_out: datetime, deadline: datetime) -> dict[str, str]:
    return {"runs_out": runs_out.isoformat(), "deadline": deadline.isoformat()}
