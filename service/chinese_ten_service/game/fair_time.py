"""The time that a player must have left after the final warning, outside their quiet hours."""

from datetime import datetime, timedelta

from chinese_ten_service.players.local_time import (
    after_waking_time,
    before_waking_time,
    deadline_outside_quiet_hours,
)
from chinese_ten_service.store.records import Player

_LONGEST = timedelta(hours=6)
_LONGEST_MARGIN = timedelta(minutes=1)


def fair_time(turn_time: timedelta) -> timedelta:
    return min(turn_time / 8, _LONGEST)


def warning_due(player: Player, turn_time: timedelta, deadline: datetime) -> datetime:
    return before_waking_time(player, deadline, _with_margin(turn_time))


def is_fair(player: Player, turn_time: timedelta, warned_at: datetime, deadline: datetime) -> bool:
    return after_waking_time(player, warned_at, fair_time(turn_time)) <= deadline


def earliest_deadline(player: Player, turn_time: timedelta, warned_at: datetime) -> datetime:
    """The first that is fair to a player who is warned at this moment, or on their return."""
    start = max(warned_at, player.away_until or warned_at)
    fair = after_waking_time(player, start, _with_margin(turn_time))
    return deadline_outside_quiet_hours(player, fair, fair)


def _with_margin(turn_time: timedelta) -> timedelta:
    """A warning sets out a little early, as the sweep and the mail server take their time."""
    fair = fair_time(turn_time)
    return fair + min(fair / 20, _LONGEST_MARGIN)
