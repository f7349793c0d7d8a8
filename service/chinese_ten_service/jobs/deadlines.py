"""What the sweep does for a game that is due. docs/guarantees.md states the rule that it keeps."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from chinese_ten_service.game import clocks, flow, match
from chinese_ten_service.game.events import ReminderDue, WarningDue
from chinese_ten_service.game.fair_time import fair_time
from chinese_ten_service.game.log import Actor, Clock, EntryKind, Reason
from chinese_ten_service.game.projection import Due, Step, schedule
from chinese_ten_service.game.table import LockedTable
from chinese_ten_service.jobs import inbox, outages, retention
from chinese_ten_service.jobs.outages import Outages
from chinese_ten_service.lobby import invitations
from chinese_ten_service.notifications.announcements import Announcement, announcements_of
from chinese_ten_service.settings import Settings
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.records import Seat


class _Conditions(NamedTuple):
    outages: Outages
    heard_until: datetime


def tend(db: Transaction, tables: Sequence[LockedTable], settings: Settings) -> None:
    # All deals of a match, so that those which are warned of together have their time up to date.
    tables = list({deal.id: deal for table in tables for deal in table.deals}.values())
    announced = announcements_of(db, tables, settings.tolerance)
    since = min(t.log.clock.opened_at if t.log.clock else t.setup.created_at for t in tables)
    site = _Conditions(outages.outages_since(db, since, settings), inbox.heard_until(db, settings))
    for table in tables:
        if table.id in announced:
            _correct_deadline(table, announced[table.id], site)
    for table in sorted(
        tables, key=lambda one: one.log.clock.deadline if one.log.clock else one.now
    ):
        if table.log.clock:  # A deal before it may just have ended the match.
            _tend_turn(table, announced, site)
        else:
            _tend_without_clock(table, site)


def _tend_without_clock(table: LockedTable, site: _Conditions) -> None:
    lost = outages.covered(site.outages.spans, table.setup.created_at, table.now)
    table.update(downtime=int(lost.total_seconds()))
    match _overdue(table):
        case Due(Step.LAPSE, at) if _was_heard(table, at, site):
            invitations.cancel(table, "lapsed")
        case Due(Step.REMOVE):
            retention.remove_practice(table)


def _correct_deadline(table: LockedTable, announced: Announcement, site: _Conditions) -> None:
    clocks.undo_clock_step(table)
    outages.credit(table, _clock(table), [*site.outages.spans, *announced.delays])
    _make_sure_of_a_fair_warning(table, announced)


def _tend_turn(table: LockedTable, announced: dict[str, Announcement], site: _Conditions) -> None:
    due, seat = _overdue(table), table.seat_to_move
    if due is None or seat is None:
        return
    if site.outages.is_ongoing and due.step is not Step.REMIND:
        # The deadline moves for as long as the site is down, so a warning would be out of date.
        table.waits_until = table.now + fair_time(table.turn_time)
    elif due.step is Step.REMIND:
        for deal in match.waiting_for(table, seat.number):  # One reminder shows them all.
            deal.update(reminded=max(deal.setup.reminded, 1))
        if not announced[table.id].is_pending:
            table.emit(ReminderDue(seat))
    elif due.step is Step.WARN:
        for deal in match.waiting_for(table, seat.number):
            _warn_if_due_soon(deal, announced[deal.id])
    elif due.step is Step.TIME_OUT and _was_heard(table, due.at, site):
        _time_out(table, seat)


def _warn_if_due_soon(table: LockedTable, announced: Announcement) -> None:
    """The turns of one sitting open a little apart, and still get one warning."""
    soon, seat = table.now + fair_time(table.turn_time), table.seat_to_move
    if seat and any(due.step is Step.WARN and due.at <= soon for due in schedule(table)):
        table.update(reminded=2)
        if _clock(table).deadline_id not in announced.warnings:  # A digest may have given it.
            table.emit(WarningDue(seat))


def _make_sure_of_a_fair_warning(table: LockedTable, announced: Announcement) -> None:
    clock, seat = _clock(table), table.seat_to_move
    assert seat and seat.player
    is_guest = seat.player.address is None
    needs_warning = not (table.setup.clocks_everyone if is_guest else seat.player.unsubscribed)
    if warned_at := announced.warnings.get(clock.deadline_id):
        clocks.leave_fair_time(table, warned_at)
    elif not table.has_a_clock(seat):
        clocks.stop(table, seat)
    elif needs_warning and clock.deadline <= table.now:
        if clock.deadline_id in announced.warnings:  # It is still on its way.
            clocks.leave_fair_time(table, table.now)
        elif is_guest and table.setup.reminded > 1:  # It failed, and there is no mail to try.
            clocks.stop(table, seat)
        else:
            clocks.extend(table, timedelta(0), Reason.FAULT)


def _was_heard(table: LockedTable, deadline: datetime, site: _Conditions) -> bool:
    if site.heard_until < deadline:
        table.waits_until = min(table.now + inbox.RECHECK, deadline + inbox.LONGEST_WAIT)
    return site.heard_until >= deadline


def _time_out(table: LockedTable, seat: Seat) -> None:
    if table.on_timeout == "expire":
        # In a match both players can be overdue, and then neither deserves to win.
        late = {d.game.turn for d in table.deals if d.log.clock and d.log.clock.deadline <= d.now}
        flow.end_early(table, "expired", seat if len(late) == 1 else None)
    else:
        table.append(EntryKind.TIMEOUT, seat.number, Actor.SERVICE)


def _overdue(table: LockedTable) -> Due | None:
    """After a backlog only the latest step counts: no reminder follows a final warning."""
    return next((due for due in reversed(schedule(table)) if due.at <= table.now), None)


def _clock(table: LockedTable) -> Clock:
    assert table.log.clock, "announcements are only for running clocks"
    return table.log.clock
