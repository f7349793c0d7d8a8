"""Starting a turn's clock, and the ways in which players move its deadline."""

from datetime import datetime, timedelta

from chinese_ten.errors import N_
from chinese_ten_service.common.errors import Conflict
from chinese_ten_service.game.log import Actor, Clock, EntryKind
from chinese_ten_service.game.table import Table
from chinese_ten_service.players.local_time import MORNING_GRACE, deadline_outside_quiet_hours
from chinese_ten_service.store.models import Player, Seat
from chinese_ten_service.store.outbox import Kind

MAX_TIME_IN_HAND = timedelta(days=30)


def start_turn(table: Table, seat: Seat) -> None:
    table.row.reminded = 0
    if seat.player is None or table.row.practice or table.log.is_run_by_bot(seat):
        table.append(EntryKind.TURN, seat.number, Actor.SERVICE)
        return
    runs_out = max(table.now, seat.player.away_until or table.now) + table.turn_time
    deadline = deadline_outside_quiet_hours(seat.player, table.now, runs_out)
    table.append(EntryKind.TURN, seat.number, Actor.SERVICE, "", **_times(runs_out, deadline))


def extend(
    table: Table, by: timedelta, reason: str, giver: Seat | None = None, **payload: float
) -> None:
    """Add time, counted from the advertised deadline so that quiet hours cannot swallow it."""
    clock, player = _running_clock(table)
    runs_out = clock.deadline + by
    deadline = deadline_outside_quiet_hours(player, clock.opened_at, runs_out)
    _reset(table, runs_out, deadline, reason, giver, **payload)


def hold(table: Table, held_until: datetime, resume_at: datetime) -> None:
    """Restart the clock at another moment, with the time that remained."""
    clock, player = _running_clock(table)
    remaining = clock.runs_out - held_until
    # It may be running on its morning's grace. That is kept once, or it could be renewed for ever.
    if held_until <= table.now and not _was_held(table):
        remaining = max(remaining, min(clock.deadline - held_until, MORNING_GRACE))
    runs_out = resume_at + remaining
    deadline = deadline_outside_quiet_hours(player, clock.opened_at, runs_out)
    _reset(table, runs_out, deadline, "away", table.seat_to_move)


def respect_quiet_hours(table: Table, player: Player) -> None:
    """After a change of time zone or quiet hours, push the player's deadline if it needs it."""
    if (clock := table.log.clock) and is_on_the_clock(table, player):
        deadline = deadline_outside_quiet_hours(player, clock.opened_at, clock.runs_out)
        if deadline > clock.deadline:
            _reset(table, clock.runs_out, deadline, "quiet", table.seat_to_move)


def timeout_is_due(table: Table) -> bool:
    clock = table.log.clock
    return clock is not None and clock.deadline <= table.now


def is_on_the_clock(table: Table, player: Player) -> bool:
    return table.log.clock is not None and table.seat_to_move is table.seat_of(player.id)


def give_time(table: Table, seat: Seat, seen_deadline: int) -> None:
    """Add one turn time for the late player. A second click on the same page adds nothing."""
    clock, late = _waited_for(table, seat)
    if seen_deadline != int(clock.deadline.timestamp()):
        raise Conflict(N_("The deadline has changed since you opened the page."))
    if clock.deadline + table.turn_time > table.now + MAX_TIME_IN_HAND:
        raise Conflict(N_("A turn cannot be stretched to more than 30 days from now."))
    extend(table, table.turn_time, "gift", seat)
    turn = table.log.turn_id
    table.mail(Kind.MORE_TIME, late, f"{turn}/{table.now.date()}", turn=turn, by=seat.number)


def nudge(table: Table, seat: Seat) -> None:
    _, late = _waited_for(table, seat)
    if has_nudged(table, seat):
        raise Conflict(N_("You have already sent a nudge this turn."))
    table.append(EntryKind.NUDGE, seat.number, Actor.PLAYER)
    table.mail(Kind.NUDGE, late, turn=table.log.turn_id, by=seat.number)


def has_nudged(table: Table, seat: Seat) -> bool:
    return any(e.kind == EntryKind.NUDGE and e.seat == seat.number for e in table.log.open_turn)


def _was_held(table: Table) -> bool:
    return any(
        e.kind == EntryKind.CLOCK and e.payload["reason"] == "away" for e in table.log.open_turn
    )


def _waited_for(table: Table, waiting: Seat) -> tuple[Clock, Seat]:
    table.require_playing(waiting)
    clock, late = table.log.clock, table.seat_to_move
    if clock is None or late is None or late is waiting:
        raise Conflict(N_("You are not waiting for another player."))
    return clock, late


def _running_clock(table: Table) -> tuple[Clock, Player]:
    clock, seat = table.log.clock, table.seat_to_move
    assert clock and seat and seat.player, "only a person's open turn has a deadline"
    return clock, seat.player


def _reset(
    table: Table,
    runs_out: datetime,
    deadline: datetime,
    reason: str,
    cause: Seat | None,
    **payload: float,
) -> None:
    seat, actor = (cause.number, Actor.PLAYER) if cause else (None, Actor.SERVICE)
    table.append(
        EntryKind.CLOCK, seat, actor, "", reason=reason, **_times(runs_out, deadline), **payload
    )


def _times(runs_out: datetime, deadline: datetime) -> dict[str, str]:
    return {"runs_out": runs_out.isoformat(), "deadline": deadline.isoformat()}
