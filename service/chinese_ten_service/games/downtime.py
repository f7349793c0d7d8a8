"""Nobody loses on time through our fault: noticing outages and held mail, and paying them back."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from typing import Literal, get_args

from sqlalchemy import Executable, bindparam, null, select, union_all, update

from chinese_ten_service.games import clocks
from chinese_ten_service.games.table import Table
from chinese_ten_service.settings import Settings
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import GameRow, Letter, Mark, Outage
from chinese_ten_service.store.outbox import Kind, State

Span = tuple[datetime, datetime]
Part = Literal["web", "sweep"]
_SMALLEST_CREDIT = timedelta(seconds=1)

_IS_TURN_MAIL = (Letter.kind == Kind.TURN) & (Letter.game_id == bindparam("game"))
_ANNOUNCEMENTS = (
    select(Letter)
    .where(Letter.player_id == bindparam("player"), Letter.created_at >= bindparam("since"))
    .where(_IS_TURN_MAIL | (Letter.kind == Kind.DIGEST))
    .order_by(Letter.created_at)
)
# Past outages, and those that still last. The sweep's own silence counts too: it may have been
# stalled since its last heartbeat.
_OUTAGES: Executable = union_all(
    select(Outage.start, Outage.end).where(Outage.end > bindparam("since")),
    select(Mark.at, null()).where(Mark.name.in_(get_args(Part)), Mark.at < bindparam("heard_by")),
)


def tolerance(settings: Settings) -> timedelta:
    """How long a silence or a delay may last before it counts as our fault."""
    return timedelta(seconds=2 * settings.sweep_seconds + 3)


def heartbeat(db: Transaction, part: Part, settings: Settings) -> None:
    """Note that a part is running. After a silence, record the outage and wake every clock."""
    db.execute(db.insert_if_new(Mark).values(name=part, at=now()))
    mark = db.get_one(Mark, part, with_for_update=True)
    moment = now()
    if moment - mark.at > tolerance(settings):
        db.add(Outage(start=mark.at, end=moment))
        # A game that is locked now is being changed, and is credited when it next comes due.
        running = select(GameRow.id).where(GameRow.due_at > moment, GameRow.deadline.is_not(None))
        waking = update(GameRow).where(GameRow.id.in_(running.with_for_update(skip_locked=True)))
        db.execute(waking.values(due_at=moment), execution_options={"synchronize_session": False})
    mark.at = max(mark.at, moment)


def announcements(table: Table, since: datetime) -> list[Letter]:
    """The letters that tell the player to move of the open turn."""
    player_id = table.seat_to_move.player_id if table.seat_to_move else None
    wanted = {"player": player_id, "game": table.row.id, "since": since}
    return list(table.db.scalars(_ANNOUNCEMENTS, wanted))


def credit_lost_time(table: Table, letters: list[Letter], settings: Settings) -> None:
    """Move the deadline by the time that the open turn has lost and not yet been given back."""
    clock, slack = table.log.clock, tolerance(settings)
    if clock is None:
        return
    spans = [*_outages(table, clock.opened_at, slack), *_mail_holds(letters, table.now, slack)]
    owed = _covered(spans, clock.opened_at) - clock.credited
    if owed >= _SMALLEST_CREDIT:
        clocks.extend(table, owed, "fault", None, credit=owed.total_seconds())


def _outages(table: Table, since: datetime, slack: timedelta) -> Iterator[Span]:
    for start, end in table.db.execute(_OUTAGES, {"since": since, "heard_by": table.now - slack}):
        yield start, end or table.now


def _mail_holds(letters: Iterable[Letter], moment: datetime, slack: timedelta) -> Iterator[Span]:
    """How long the first announcement waited for us. Once a server has had it, we are done."""
    for letter in letters:
        if letter.offered_at:
            if letter.attempts > 1 or letter.offered_at - letter.ready_at > slack:
                yield letter.ready_at, letter.offered_at
            return
        if letter.state != State.DROPPED:
            yield letter.ready_at, moment


def _covered(spans: Iterable[Span], since: datetime) -> timedelta:
    """The time after `since` that the spans cover, counting an overlap once."""
    total, reached = timedelta(0), since
    for start, end in sorted(spans):
        if end > max(start, reached):
            total += end - max(start, reached)
            reached = end
    return total
