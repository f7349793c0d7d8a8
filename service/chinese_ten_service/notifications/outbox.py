"""The outbox: notifications are queued with their cause, and leased by a worker later."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import bindparam, case, literal, select, update

from chinese_ten_service.notifications.payloads import Payload
from chinese_ten_service.store.columns import UtcTime, new_key, now
from chinese_ten_service.store.database import Job, Row, Transaction
from chinese_ten_service.store.models import OutboxMessage, OutboxState, PlayerRow

LEASE = timedelta(seconds=60)
QUIET_HOURS = "quiet hours"  # A reason to wait.
# Each priority has a sender of its own, so a pile of reminders never holds up a turn.
PRIORITIES = {Job.URGENT_MAIL: 0, Job.BULK_MAIL: 1}

_PROGRESS = ("state", "reason", "attempts", "ready_at", "due_at", "offered_at", "finished_at")
_OLDEST = (
    select(OutboxMessage.id)
    .where(OutboxMessage.priority == bindparam("lane"), OutboxMessage.due_at <= bindparam("now"))
    .order_by(OutboxMessage.due_at)
    .limit(bindparam("count"))
    .with_for_update(skip_locked=True)
    .cte()  # Postgres runs this once. As a subquery it might run again, and lease more.
)
# The reason is cleared, or `release_from_quiet_hours` could make a leased message due again.
_LEASE = select(OutboxMessage).from_statement(
    update(OutboxMessage)
    .where(OutboxMessage.id.in_(select(_OLDEST.c.id)))
    .values(due_at=bindparam("until"), attempts=OutboxMessage.attempts + 1, reason=None)
    .returning(OutboxMessage)
)


class Queued(NamedTuple):
    """Of several with the same kind, addressee and `once`, only the first is kept."""

    payload: Payload
    player_id: str | None
    game_id: str | None = None
    once: str | None = None

    @property
    def addressee(self) -> str:
        return f"{self.player_id}/{self.game_id}"

    @property
    def job(self) -> Job:
        return Job.BULK_MAIL if self.payload.is_bulk else Job.URGENT_MAIL


def enqueue(db: Transaction, queued: Sequence[Queued]) -> None:
    db.execute_many(db.insert_if_new(OutboxMessage), list(map(_row, queued)))
    db.jobs.update(one.job for one in queued)


def lease(db: Transaction, lane: Job, count: int) -> list[OutboxMessage]:
    """Claim the messages that have waited longest. If their sender dies, they come due again."""
    terms = {"lane": PRIORITIES[lane], "count": count, "now": now(), "until": now() + LEASE}
    return sorted(db.scalars(_LEASE, terms), key=attrgetter("ready_at"))


def release(db: Transaction, untried: OutboxMessage) -> None:
    """Give a leased message back, unless its lease ran out and another sender has it."""
    still_ours = update(OutboxMessage).filter_by(id=untried.id, due_at=untried.due_at)
    db.execute(still_ours.values(due_at=untried.ready_at, attempts=OutboxMessage.attempts - 1))


def release_from_quiet_hours(db: Transaction, player_id: str) -> None:
    """Make what waits for the player's morning due now, so that the policy judges it again."""
    held = {"player_id": player_id, "state": OutboxState.PENDING, "reason": QUIET_HOURS}
    ready_at = OutboxMessage.ready_at
    earlier = case((ready_at > now(), literal(now(), UtcTime)), else_=ready_at)
    db.execute(update(OutboxMessage).filter_by(**held).values(due_at=now(), ready_at=earlier))


def finish(message: OutboxMessage, state: OutboxState, reason: str | None = None) -> None:
    message.state, message.reason = state, reason
    message.due_at, message.finished_at = None, now()


def postpone(message: OutboxMessage, until: datetime, reason: str) -> None:
    message.state, message.reason = OutboxState.PENDING, reason
    message.due_at, message.finished_at = until, None


def save(db: Transaction, leased: Sequence[OutboxMessage]) -> None:
    """Write down what became of leased messages. Some may have been deleted meanwhile."""
    changes = {one.id: {name: getattr(one, name) for name in _PROGRESS} for one in leased}
    db.update_many(OutboxMessage, changes)


def failing(db: Transaction) -> list[tuple[OutboxMessage, str | None]]:
    """Messages that failed or wait for another attempt, each with its player's address."""
    retrying = (OutboxMessage.state == OutboxState.PENDING) & (OutboxMessage.reason != QUIET_HOURS)
    query = select(OutboxMessage, PlayerRow.address).outerjoin(PlayerRow)
    query = query.where(retrying | (OutboxMessage.state == OutboxState.FAILED))
    return [(one, address) for one, address in db.execute(query.order_by(OutboxMessage.created_at))]


def retry(message: OutboxMessage) -> None:
    postpone(message, now(), "queued again by the operator")


def _row(one: Queued) -> Row:
    return {
        "key": f"{one.payload.kind}/{one.addressee}/{new_key() if one.once is None else one.once}",
        "kind": one.payload.kind,
        "priority": PRIORITIES[one.job],
        "player_id": one.player_id,
        "game_id": one.game_id,
        "details": one.payload.model_dump(mode="json"),
        "state": OutboxState.PENDING,
        **dict.fromkeys(("created_at", "ready_at", "due_at"), now()),
    }
