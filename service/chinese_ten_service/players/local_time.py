"""A player's own day: time zone, quiet hours and the hour of the digest."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from chinese_ten_service.store.records import Player

MORNING_GRACE = timedelta(hours=3)
MAX_QUIET_HOURS = 14
WAKING_HOUR = 8


def zone_of(player: Player | None) -> ZoneInfo:
    return ZoneInfo((player and player.time_zone) or "UTC")


def at_hour(player: Player, day: date, hour: int) -> datetime:
    # In UTC, because sums and differences of local times ignore daylight saving.
    return datetime.combine(day, time(hour), zone_of(player)).astimezone(UTC)


def next_time_it_is(player: Player, hour: int, after: datetime) -> datetime:
    today = after.astimezone(zone_of(player)).date()
    candidates = (at_hour(player, today + timedelta(days), hour) for days in range(3))
    return next(moment for moment in candidates if moment > after)


def end_of_quiet(player: Player, moment: datetime) -> datetime | None:
    """When the quiet hours around this moment end, or None if it is not a quiet moment."""
    return next((end for start, end in _nights(player, moment) if start <= moment < end), None)


def after_waking_time(player: Player, start: datetime, span: timedelta) -> datetime:
    """When a span of a few hours ends, if quiet hours do not count."""
    end = start + span
    for evening, morning in _nights(player, start):
        if morning > start and evening < end:
            end += morning - max(evening, start)
    return end


def before_waking_time(player: Player, end: datetime, span: timedelta) -> datetime:
    """When a span of a few hours must begin, if quiet hours do not count."""
    start = end - span
    for evening, morning in reversed(_nights(player, end)):
        if morning > start and evening < end:
            start -= min(morning, end) - evening
    return start


def deadline_outside_quiet_hours(
    player: Player, opened_at: datetime, runs_out: datetime
) -> datetime:
    """The deadline, pushed so that the player is awake both to hear of the turn and to play it."""
    if morning := end_of_quiet(player, runs_out):
        return morning + MORNING_GRACE
    if morning := end_of_quiet(player, opened_at):
        return max(runs_out, morning + min(MORNING_GRACE, runs_out - opened_at))
    return runs_out


def next_digest(player: Player, after: datetime) -> datetime:
    return next_time_it_is(player, _waking_hour(player), after)


def morning_of(player: Player, day: date) -> datetime:
    return at_hour(player, day, _waking_hour(player))


def _waking_hour(player: Player) -> int:
    return WAKING_HOUR if player.quiet_until is None else player.quiet_until


def _nights(player: Player, around: datetime) -> list[tuple[datetime, datetime]]:
    """The quiet hours of the days around a moment, in order."""
    start, end = player.quiet_from, player.quiet_until
    if start is None or end is None:
        return []
    today, overnight = around.astimezone(zone_of(player)).date(), timedelta(days=end < start)
    days = (today + timedelta(offset) for offset in range(-2, 2))
    return [(at_hour(player, day, start), at_hour(player, day + overnight, end)) for day in days]
