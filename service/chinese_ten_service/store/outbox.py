"""The outbox: mail is queued in the transaction that causes it, and sent by a worker later."""

from datetime import datetime, timedelta
from enum import StrEnum
from operator import attrgetter
from typing import Any

from sqlalchemy import bindparam, select, update

from chinese_ten_service.store.columns import new_key, now
from chinese_ten_service.store.database import Job, Transaction
from chinese_ten_service.store.models import OutboxMessage, Player

LEASE = timedelta(seconds=60)
QUIET_HOURS = "quiet hours"  # A reason to wait.


class Kind(StrEnum):
    """What a letter is about. It goes out in the X-Chinese-Ten header."""

    SIGN_IN = "sign-in"
    INVITATION = "invitation"
    DECLINED = "declined"
    DEALT = "dealt"
    TURN = "turn"
    REMINDER = "reminder"
    WARNING = "warning"
    NUDGE = "nudge"
    MORE_TIME = "more-time"
    TIMEOUT = "timeout"
    NEW_LINK = "new-link"
    ANSWER = "answer"
    DIGEST = "digest"
    RESULT = "result"


class State(StrEnum):
    PENDING = "pending"
    SENT = "sent"
    DROPPED = "dropped"
    FAILED = "failed"


# Each priority has a sender of its own, so a pile of reminders never holds up a turn.
PRIORITIES = {Job.URGENT_MAIL: 0, Job.BULK_MAIL: 1}
_BULK = (Kind.REMINDER, Kind.WARNING, Kind.DIGEST)

# Built once, since building a statement takes longer than running it.
_OLDEST = (
    select(OutboxMessage.id)
    .where(OutboxMessage.priority == bindparam("lane"), OutboxMessage.due_at <= bindparam("now"))
    .order_by(OutboxMessage.due_at)
    .limit(bindparam("count"))
    .with_for_update(skip_locked=True)
    .cte()  # Postgres runs this once. As a subquery it might run again, and lease more.
)
# With its reason cleared, a leased letter is not taken for one that waits and woken.
_LEASE = select(OutboxMessage).from_statement(
    update(OutboxMessage)
    .where(OutboxMessage.id.in_(select(_OLDEST.c.id)))
    .values(due_at=bindparam("until"), attempts=OutboxMessage.attempts + 1, reason=None)
    .returning(OutboxMessage)
)


def enqueue(
    db: Transaction,
    kind: Kind,
    player: Player | None,
    game_id: str | None = None,
    *,
    once: str | None = None,
    **details: Any,
) -> None:
    """Queue a letter. Of several with the same kind, player, game and `once`, only one is kept."""
    job, moment = Job.BULK_MAIL if kind in _BULK else Job.URGENT_MAIL, now()
    player_id = player.id if player else None
    row = {
        "key": f"{kind}/{player_id}/{game_id}/{new_key() if once is None else once}",
        "kind": kind,
        "priority": PRIORITIES[job],
        "player_id": player_id,
        "game_id": game_id,
        "details": details,
        "state": State.PENDING,
        **dict.fromkeys(("created_at", "ready_at", "due_at"), moment),
    }
    db.insert_later(db.insert_if_new(OutboxMessage), row)
    db.jobs.add(job)


def lease(db: Transaction, lane: Job, count: int) -> list[OutboxMessage]:
    """Claim the letters that have waited longest. If their sender dies, they come due again."""
    db.flush()
    terms = {"lane": PRIORITIES[lane], "count": count, "now": now(), "until": now() + LEASE}
    return sorted(db.scalars(_LEASE, terms), key=attrgetter("ready_at"))


def release(db: Transaction, untried: OutboxMessage) -> None:
    """Give a leased letter back, unless its lease ran out and another sender has it."""
    still_ours = update(OutboxMessage).where(
        OutboxMessage.id == untried.id, OutboxMessage.due_at == untried.due_at
    )
    db.execute(still_ours.values(due_at=untried.ready_at, attempts=OutboxMessage.attempts - 1))


def finish(letter: OutboxMessage, state: State, reason: str | None = None) -> None:
    letter.state, letter.reason = state, reason
    letter.due_at, letter.finished_at = None, now()


def postpone(letter: OutboxMessage, until: datetime, reason: str) -> None:
    letter.state, letter.reason = State.PENDING, reason
    letter.due_at, letter.finished_at = until, None


def save(db: Transaction, leased: OutboxMessage) -> None:
    """Write down what became of a leased letter. It may have been deleted meanwhile."""
    columns = ("state", "reason", "attempts", "ready_at", "due_at", "offered_at", "finished_at")
    for column in columns:
        db.update_later(OutboxMessage, leased.id, column, getattr(leased, column))


def failing(db: Transaction) -> list[tuple[OutboxMessage, str | None]]:
    """Letters that failed or wait for another attempt, each with its player's address."""
    retrying = (OutboxMessage.state == State.PENDING) & (OutboxMessage.reason != QUIET_HOURS)
    query = (
        select(OutboxMessage, Player.address).outerjoin(Player).order_by(OutboxMessage.created_at)
    )
    rows = db.execute(query.where(retrying | (OutboxMessage.state == State.FAILED)))
    return [(letter, address) for letter, address in rows]


def retry(letter: OutboxMessage) -> None:
    postpone(letter, now(), "queued again by the operator")
