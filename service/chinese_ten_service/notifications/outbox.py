"""The outbox: notifications are queued with their cause, and leased by a worker later."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import ColumnElement, Select, bindparam, case, func, literal, select, tuple_, update

from chinese_ten_service.notifications.payloads import Payload, Turn, read_payload
from chinese_ten_service.store.columns import UtcTime, new_key, now
from chinese_ten_service.store.database import Job, Row, Transaction
from chinese_ten_service.store.models import OutboxMessage, OutboxState, PlayerRow
from chinese_ten_service.store.records import Seat

LEASE = timedelta(seconds=60)
QUIET_HOURS = "quiet hours"  # A reason to wait.
# Each priority has a sender of its own, so reminders never hold up a turn, nor turns a sign-in.
PRIORITIES = {Job.NOTICES: -2, Job.REQUESTED_MAIL: -1, Job.URGENT_MAIL: 0, Job.BULK_MAIL: 1}
IS_MAIL = OutboxMessage.endpoint_id.is_(None)

_PROGRESS = (
    "details",
    "state",
    "reason",
    "attempts",
    "ready_at",
    "due_at",
    "offered_at",
    "finished_at",
)
_OLDEST = (
    select(OutboxMessage.id)
    .where(OutboxMessage.priority == bindparam("lane"), OutboxMessage.due_at <= bindparam("now"))
    .where(IS_MAIL | OutboxMessage.endpoint_id.not_in(bindparam("busy", expanding=True)))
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
    not_before: datetime | None = None
    endpoint_id: str | None = None

    @property
    def addressee(self) -> str:
        return f"{self.player_id}/{self.game_id}"

    @property
    def job(self) -> Job:
        if self.endpoint_id:
            return Job.NOTICES
        if self.payload.was_asked_for:
            return Job.REQUESTED_MAIL
        return Job.BULK_MAIL if self.payload.is_bulk else Job.URGENT_MAIL


def enqueue(db: Transaction, queued: Sequence[Queued]) -> None:
    db.execute_many(db.insert_if_new(OutboxMessage), list(map(_row, queued)))
    db.jobs.update(one.job for one in queued)


def enqueue_as_mail(db: Transaction, notice: OutboxMessage) -> None:
    """It gets the key that the same news has as mail, so a player who has had that gets no more."""
    once = notice.key.split("/", 3)[3].removesuffix(f"@{notice.endpoint_id}")
    payload = read_payload(notice.kind, notice.details)
    enqueue(db, [Queued(payload, notice.player_id, notice.game_id, once)])


def lease(db: Transaction, lane: Job, count: int, busy: Sequence[str] = ()) -> list[OutboxMessage]:
    """Claim the messages that have waited longest, but for those to the `busy` endpoints.

    If their sender dies, they come due again.
    """
    terms = {"lane": PRIORITIES[lane], "count": count, "now": now(), "until": now() + LEASE}
    return sorted(db.scalars(_LEASE, terms | {"busy": busy}), key=attrgetter("ready_at"))


def renew(db: Transaction, leased: Sequence[OutboxMessage]) -> None:
    """Keep the lease on messages that a slow server is still taking."""
    ours = (
        select(OutboxMessage.id).where(_is_still_leased(leased)).with_for_update(skip_locked=True)
    )
    renewal = update(OutboxMessage).where(OutboxMessage.id.in_(ours)).values(due_at=now() + LEASE)
    db.execute(renewal, execution_options={"synchronize_session": False})


def release(db: Transaction, untried: OutboxMessage) -> None:
    """Give a leased message back, unless its lease ran out and another sender has it."""
    still_ours = update(OutboxMessage).where(_is_still_leased([untried]))
    giving_back = still_ours.values(due_at=untried.ready_at, attempts=untried.attempts - 1)
    db.execute(giving_back, execution_options={"synchronize_session": False})


def earliest_due(lane: Job) -> Select[datetime | None]:
    return select(func.min(OutboxMessage.due_at)).where(OutboxMessage.priority == PRIORITIES[lane])


def forget_failures(db: Transaction, player_id: str) -> None:
    """What the player's old address refused says nothing about the new one."""
    failed = update(OutboxMessage).filter_by(player_id=player_id, state=OutboxState.FAILED)
    db.execute(failed.values(state=OutboxState.DROPPED))


def release_from_quiet_hours(db: Transaction, player_id: str) -> None:
    """Make what waits for the player's morning due now, so that the policy judges it again."""
    held = {"player_id": player_id, "state": OutboxState.PENDING, "reason": QUIET_HOURS}
    ready_at = OutboxMessage.ready_at
    earlier = case((ready_at > now(), literal(now(), UtcTime)), else_=ready_at)
    db.execute(update(OutboxMessage).filter_by(**held).values(due_at=now(), ready_at=earlier))


def release_held_turns(db: Transaction, game_id: str, player_ids: Sequence[str | None]) -> None:
    untried = update(OutboxMessage).filter_by(
        game_id=game_id, kind=Turn.kind, attempts=0, reason=None
    )
    held = untried.where(OutboxMessage.player_id.in_(player_ids), OutboxMessage.due_at > now())
    if db.rows(held.values(due_at=now(), ready_at=now()).returning(OutboxMessage.id)):
        db.jobs.update([Job.URGENT_MAIL, Job.NOTICES])


def forget_the_future(db: Transaction, moment: datetime) -> None:
    """After the system clock is set back, what has not been tried is due, and the rest is late."""
    ahead = select(OutboxMessage.id).where(
        OutboxMessage.due_at > moment, OutboxMessage.ready_at > moment
    )
    unlocked = update(OutboxMessage).where(
        OutboxMessage.id.in_(ahead.with_for_update(skip_locked=True))
    )
    due_at = case(
        (OutboxMessage.attempts == 0, literal(moment, UtcTime)), else_=OutboxMessage.due_at
    )
    db.execute(unlocked.values(ready_at=moment, due_at=due_at))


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
    query = query.where(IS_MAIL, retrying | (OutboxMessage.state == OutboxState.FAILED))
    return [(one, address) for one, address in db.execute(query.order_by(OutboxMessage.created_at))]


def retry(message: OutboxMessage) -> None:
    postpone(message, now(), "queued again by the operator")


def find_answered(db: Transaction, seat: Seat, id_start: str, seq: int | None) -> Payload | None:
    """The message that a reply token names. It is kept as long as any finished message."""
    sent = select(OutboxMessage.kind, OutboxMessage.details).filter_by(
        game_id=seat.game_id, player_id=seat.player_id
    )
    rows = db.execute(sent.where(IS_MAIL, OutboxMessage.id.startswith(id_start)))
    payloads = (read_payload(kind, details) for kind, details in rows)
    return next((one for one in payloads if one.queued_at_seq == seq), None)


def _is_still_leased(messages: Sequence[OutboxMessage]) -> ColumnElement[bool]:
    leases = [(message.id, message.attempts) for message in messages]
    is_unsettled = (OutboxMessage.state == OutboxState.PENDING) & OutboxMessage.reason.is_(None)
    return tuple_(OutboxMessage.id, OutboxMessage.attempts).in_(leases) & is_unsettled


def _row(one: Queued) -> Row:
    key = f"{one.payload.kind}/{one.addressee}/{new_key() if one.once is None else one.once}"
    return {
        "key": f"{key}@{one.endpoint_id}" if one.endpoint_id else key,
        "endpoint_id": one.endpoint_id,
        "kind": one.payload.kind,
        "priority": PRIORITIES[one.job],
        "player_id": one.player_id,
        "game_id": one.game_id,
        "details": one.payload.model_dump(mode="json"),
        "state": OutboxState.PENDING,
        "created_at": now(),
        **dict.fromkeys(("ready_at", "due_at"), one.not_before or now()),
    }
