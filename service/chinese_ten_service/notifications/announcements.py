"""The one question that clocks ask: how well did we tell this player of their turn?"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import bindparam, select

from chinese_ten_service.game.table import Table
from chinese_ten_service.notifications.payloads import Digest, Turn
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import OutboxMessage, OutboxState

Span = tuple[datetime, datetime]


class Announcement(NamedTuple):
    delays: list[Span]  # When it waited through our fault.
    is_pending: bool


class _Attempt(NamedTuple):
    """A message that may tell a player of a turn: that game's own, or a digest."""

    player_id: str | None
    game_id: str | None
    state: str
    attempts: int
    created_at: datetime
    ready_at: datetime
    offered_at: datetime | None


_outbox = OutboxMessage.__table__.c
_IS_TURN = (_outbox.kind == Turn.kind) & _outbox.game_id.in_(bindparam("games", expanding=True))
_ATTEMPTS = (
    select(*(_outbox[name] for name in _Attempt._fields))
    .where(_outbox.player_id.in_(bindparam("players", expanding=True)))
    .where(_outbox.created_at >= bindparam("since"), _IS_TURN | (_outbox.kind == Digest.kind))
    .order_by(_outbox.created_at)
)


def announcements_of(
    db: Transaction, tables: Sequence[Table], tolerance: timedelta
) -> dict[str, Announcement]:
    """By game id, for each of the tables whose clock runs."""
    turns = [(t, t.seat_to_move.player_id, t.log.clock) for t in tables if t.seat_to_move]
    running = [(table, player, clock.opened_at) for table, player, clock in turns if clock]
    if not running:
        return {}
    games, players = [table.id for table, _, _ in running], [player for _, player, _ in running]
    rows = db.rows(_ATTEMPTS, since=min(at for _, _, at in running), games=games, players=players)
    by_player = defaultdict(list)
    for attempt in map(_Attempt._make, rows):
        by_player[attempt.player_id].append(attempt)
    found = {}
    for table, player, opened_at in running:
        own = [a for a in by_player[player] if a.game_id in (table.id, None)]
        own = [attempt for attempt in own if attempt.created_at >= opened_at]
        is_pending = any(attempt.state == OutboxState.PENDING for attempt in own)
        found[table.id] = Announcement(list(_delays(own, table.now, tolerance)), is_pending)
    return found


def _delays(attempts: list[_Attempt], moment: datetime, tolerance: timedelta) -> Iterator[Span]:
    """Once a server has had one of them, the rest no longer matter."""
    for attempt in attempts:
        if attempt.offered_at:
            if attempt.attempts > 1 or attempt.offered_at - attempt.ready_at > tolerance:
                yield attempt.ready_at, attempt.offered_at
            return
        if attempt.state != OutboxState.DROPPED:
            yield attempt.ready_at, moment
