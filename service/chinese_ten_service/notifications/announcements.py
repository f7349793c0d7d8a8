"""The one question that clocks ask: how well did we tell this player of their turn?"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import bindparam, select

from chinese_ten_service.game.table import Table
from chinese_ten_service.notifications.payloads import Digest, FinalWarning, Turn, read_payload
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import OutboxMessage, OutboxState

Span = tuple[datetime, datetime]


class Announcement(NamedTuple):
    delays: list[Span]  # When news of the turn waited through our fault.
    is_pending: bool
    # By the id of a deadline: when its warning reached the player or was refused by their
    # mailbox, or None while it is on its way.
    warnings: dict[int, datetime | None]


class _Message(NamedTuple):
    player_id: str | None
    game_id: str | None
    endpoint_id: str | None
    kind: str
    details: dict[str, Any]
    state: str
    attempts: int
    created_at: datetime
    ready_at: datetime
    offered_at: datetime | None
    finished_at: datetime | None


_outbox = OutboxMessage.__table__.c
_OF_THE_GAMES = _outbox.game_id.in_(bindparam("games", expanding=True)) | _outbox.game_id.is_(None)
_MESSAGES = (
    select(*(_outbox[name] for name in _Message._fields))
    .where(_outbox.player_id.in_(bindparam("players", expanding=True)), _OF_THE_GAMES)
    .where(_outbox.kind.in_([Turn.kind, FinalWarning.kind, Digest.kind]))
    .where(_outbox.created_at >= bindparam("since"))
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
    games, players = [t.setup.match_id for t, _, _ in running], [player for _, player, _ in running]
    rows = db.rows(_MESSAGES, since=min(at for _, _, at in running), games=games, players=players)
    by_player = defaultdict(list)
    for message in map(_Message._make, rows):
        by_player[message.player_id].append(message)
    return {
        table.id: _announcement(
            table, [m for m in by_player[player] if m.created_at >= at], tolerance
        )
        for table, player, at in running
    }


def _announcement(table: Table, to_player: list[_Message], tolerance: timedelta) -> Announcement:
    # Mail is what we vouch for. A failing webhook must not earn its owner time.
    seat = table.seat_to_move
    by_mail = bool(seat and seat.player and seat.player.address)
    messages = [
        one
        for one in to_player
        if one.game_id in (table.setup.match_id, None) and (one.endpoint_id is None) == by_mail
    ]
    news = [message for message in messages if message.kind != FinalWarning.kind]
    return Announcement(
        delays=list(_delays(news, table.now, tolerance)),
        is_pending=any(message.state == OutboxState.PENDING for message in news),
        warnings=dict(_warnings(table.id, messages)),
    )


def _delays(news: list[_Message], moment: datetime, tolerance: timedelta) -> Iterator[Span]:
    """Once a server has had one of the messages, the rest no longer matter."""
    for message in news:
        is_dropped = message.state == OutboxState.DROPPED
        until = message.offered_at or (message.finished_at if is_dropped else None)
        if until is None:
            yield message.ready_at, moment
        elif message.attempts > 1 or (not is_dropped and until - message.ready_at > tolerance):
            yield message.ready_at, until
        if message.offered_at:
            return


def _warnings(game_id: str, messages: list[_Message]) -> Iterator[tuple[int, datetime | None]]:
    for message in messages:
        match read_payload(message.kind, message.details):
            case FinalWarning(deadline_id=alone, warns=warns):
                deadline_id = warns.get(game_id, alone)
                if deadline_id and (message.offered_at or message.state == OutboxState.PENDING):
                    yield deadline_id, message.offered_at
            case Digest(warns=warns) if game_id in warns and message.offered_at:
                yield warns[game_id], message.offered_at
