"""Starting a turn's clock, and the ways in which its deadline moves."""

from datetime import datetime, timedelta

from chinese_ten.errors import N_
from chinese_ten_service.common.errors import Conflict
from chinese_ten_service.game.events import ClockStopped, DeadlineMoved, Nudged, TurnOpened
from chinese_ten_service.game.fair_time import earliest_deadline, is_fair
from chinese_ten_service.game.log import Actor, Clock, EntryKind, Reason
from chinese_ten_service.game.repository import lock_seat
from chinese_ten_service.game.table import LockedTable, Table
from chinese_ten_service.players.local_time import deadline_outside_quiet_hours
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.records import Player, Seat

MAX_TIME_IN_HAND = timedelta(days=30)
MAX_GAIN_FROM_CHANGES = timedelta(days=1)
HARMLESS_CLOCK_STEP = timedelta(days=1)

_PLAY_FIRST = N_(
    "Please play your turn in “%(title)s” first. "
    "Changing your hours has already put its deadline off by a day."
)


def start_turn(table: LockedTable, seat: Seat) -> None:
    table.update(reminded=0)
    if seat.player is None or not table.has_a_clock(seat):
        table.append(EntryKind.TURN, seat.number, Actor.SERVICE)
        return
    runs_out = table.held_until(seat.player.away_until) + table.turn_time
    deadline = _deadline(table, seat.player, table.now, runs_out)
    table.append(EntryKind.TURN, seat.number, Actor.SERVICE, "", **_times(runs_out, deadline))


def start_if_stopped(table: LockedTable, seat: Seat) -> None:
    """The player can be told of turns from now on, and one may be open already."""
    if table.is_turn_of(seat) and table.log.clock is None and table.has_a_clock(seat):
        start_turn(table, seat)
        table.emit(TurnOpened(seat))


def stop(table: LockedTable, seat: Seat) -> None:
    """Leave the turn open with no deadline."""
    table.append(EntryKind.TURN, seat.number, Actor.SERVICE)
    table.emit(ClockStopped(table.deals[0].seats[seat.number]))


def extend(
    table: LockedTable, by: timedelta, reason: Reason, giver: Seat | None = None, **payload: float
) -> None:
    """Add time, counted from the advertised deadline so that quiet hours cannot swallow it."""
    _move(table, _running_clock(table)[0].deadline + by, reason, giver, None, **payload)


def hold(table: LockedTable, held_until: datetime, resume_at: datetime, reason: Reason) -> None:
    """Restart the clock at another moment, with the time that it showed when it was stopped."""
    clock, seat, _ = _running_clock(table)
    by = seat if reason == Reason.AWAY else None
    was_running = held_until <= table.now
    remaining = (clock.deadline if was_running else clock.runs_out) - held_until
    at_least = clock.deadline if resume_at > held_until else None
    _move(table, resume_at + max(remaining, timedelta(0)), reason, by, at_least)


def pause(table: LockedTable, until: datetime) -> None:
    """Hold every clock of the deal until then. A moment that has come ends the pause."""
    player = table.seat_to_move.player if table.seat_to_move else None
    away_until = player.away_until if player else None
    before, kind = (
        table.held_until(away_until),
        EntryKind.PAUSED if until > table.now else EntryKind.RESUMED,
    )
    table.append(kind, None, Actor.HOST, until=until.isoformat())
    if table.log.clock and before != table.held_until(away_until):
        hold(table, before, table.held_until(away_until), Reason.PAUSE)
        table.update(reminded=0)  # After a holiday, an earlier reminder is long forgotten.


def respect_quiet_hours(table: LockedTable) -> None:
    """After a change of time zone or quiet hours, push the deadline if it needs it."""
    clock, seat, player = _running_clock(table)
    deadline = _deadline(table, player, clock.opened_at, clock.deadline)
    if deadline == clock.deadline:
        return
    if clock.gained >= MAX_GAIN_FROM_CHANGES:  # Or shifting the hours could stall a turn for ever.
        raise Conflict(_PLAY_FIRST, title=table.setup.title)
    gain = (deadline - clock.deadline).total_seconds()
    _move(table, clock.runs_out, Reason.QUIET, seat, deadline, gain=gain)


def leave_fair_time(table: LockedTable, warned_at: datetime) -> None:
    """If a warning at that moment is too late for the deadline, move the deadline."""
    clock, _, player = _running_clock(table)
    if not is_fair(player, table.turn_time, warned_at, clock.deadline):
        deadline = earliest_deadline(player, table.turn_time, warned_at)
        _record(table, Reason.LATE_WARNING, None, deadline, deadline)


def undo_clock_step(table: LockedTable) -> None:
    """A deadline that was set while the system clock was far ahead keeps the time that it gave."""
    clock = _running_clock(table)[0]
    if (ahead := clock.set_at - table.now) > HARMLESS_CLOCK_STEP:
        _move(table, clock.deadline - ahead, Reason.CLOCK_STEP, None)


def give_time(db: Transaction, link_key: str, seen_deadline: int | None) -> None:
    """Add one turn time for the late player. A second click on the same page adds nothing."""
    table, seat = lock_seat(db, link_key)
    deals = _waited_for(table, seat)
    deadlines = [_running_clock(deal)[0].deadline for deal in deals]
    if seen_deadline not in (None, int(deadlines[0].timestamp())):
        raise Conflict(N_("The deadline has changed since you opened the page."))
    if max(deadlines) + table.turn_time > table.now + MAX_TIME_IN_HAND:
        raise Conflict(N_("A turn cannot be stretched to more than 30 days from now."))
    for deal in deals:
        extend(deal, table.turn_time, Reason.GIFT, seat)


def nudge(db: Transaction, link_key: str) -> Seat:
    """Returns the seat that was nudged."""
    table, seat = lock_seat(db, link_key)
    deals = _waited_for(table, seat)
    if any(deal.log.has_nudged(seat.number) for deal in deals):
        raise Conflict(N_("You have already sent a nudge this turn."))
    for deal in deals:
        deal.append(EntryKind.NUDGE, seat.number, Actor.PLAYER)
    late = _running_clock(deals[0])[1]
    table.emit(Nudged(late, by=seat))
    return late


def _waited_for(table: LockedTable, waiting: Seat) -> list[LockedTable]:
    """The deals of one late player: the one at this table, or else at another of the match."""
    table.require_playing(waiting)
    in_order = sorted(table.deals, key=lambda deal: deal is not table)
    others = [deal for deal in in_order if deal.log.clock and not deal.is_turn_of(waiting)]
    if not others:
        raise Conflict(N_("You are not waiting for another player."))
    return [deal for deal in others if deal.game.turn == others[0].game.turn]


def _running_clock(table: Table) -> tuple[Clock, Seat, Player]:
    clock, seat = table.log.clock, table.seat_to_move
    assert clock and seat and seat.player, "only a person's open turn has a deadline"
    return clock, seat, seat.player


def _deadline(table: Table, player: Player, opened_at: datetime, runs_out: datetime) -> datetime:
    """Never in quiet hours, and never so soon that a warning sent now would come too late."""
    earliest = earliest_deadline(player, table.turn_time, table.held_until(player.away_until))
    return max(deadline_outside_quiet_hours(player, opened_at, runs_out), earliest)


def _move(
    table: LockedTable,
    runs_out: datetime,
    reason: Reason,
    by: Seat | None,
    at_least: datetime | None = None,
    **payload: float,
) -> None:
    """Set a new deadline, which needs a warning of its own."""
    clock, _, player = _running_clock(table)
    opened_at = min(clock.opened_at, table.now)
    deadline = _deadline(table, player, opened_at, max(runs_out, at_least or runs_out))
    table.update(reminded=min(table.setup.reminded, 1))
    _record(table, reason, by, runs_out, deadline, **payload)


def _record(
    table: LockedTable,
    reason: Reason,
    by: Seat | None,
    runs_out: datetime,
    deadline: datetime,
    **payload: float,
) -> None:
    number, actor = (by.number, Actor.PLAYER) if by else (None, Actor.SERVICE)
    times = _times(runs_out, deadline)
    table.append(EntryKind.CLOCK, number, actor, "", reason=reason, **times, **payload)
    table.emit(DeadlineMoved(_running_clock(table)[1], reason, by))


def _times(runs_out: datetime, deadline: datetime) -> dict[str, str]:
    return {"runs_out": runs_out.isoformat(), "deadline": deadline.isoformat()}
