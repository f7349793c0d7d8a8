"""Nobody loses on time through our fault: noticing outages and held mail, and paying them back."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from typing import Literal, NamedTuple, get_args

from sqlalchemy import Executable, bindparam, null, select, union_all, update

from chinese_ten_service.game import clocks
from chinese_ten_service.game.log import Clock
from chinese_ten_service.game.table import Table
from chinese_ten_service.settings import Settings
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Checkpoint, GameRow, Outage, OutboxMessage
from chinese_ten_service.store.outbox import Kind, State

Span = tuple[datetime, datetime]
Part = Literal["web", "sweep"]
_SMALLEST_CREDIT = timedelta(seconds=1)


class Announcement(NamedTuple):
    """A letter that may tell a player of a turn: that game's turn mail, or a digest."""

    player_id: str | None
    game_id: str | None
    state: str
    attempts: int
    created_at: datetime
    ready_at: datetime
    offered_at: datetime | None


_IS_TURN_MAIL = (OutboxMessage.kind == Kind.TURN) & OutboxMessage.game_id.in_(
    bindparam("games", expanding=True)
)
_ANNOUNCEMENTS = (
    select(*(OutboxMessage.__table__.c[name] for name in Announcement._fields))
    .where(OutboxMessage.player_id.in_(bindparam("players", expanding=True)))
    .where(
        OutboxMessage.created_at >= bindparam("since"),
        _IS_TURN_MAIL | (OutboxMessage.kind == Kind.DIGEST),
    )
    .order_by(OutboxMessage.created_at)
)
# Past outages, and those that still last. The sweep's own silence counts too: it may have been
# stalled since its last heartbeat.
_OUTAGES: Executable = union_all(
    select(Outage.start, Outage.end).where(Outage.end > bindparam("since")),
    select(Checkpoint.at, null()).where(
        Checkpoint.name.in_(get_args(Part)), Checkpoint.at < bindparam("heard_by")
    ),
)


def tolerance(settings: Settings) -> timedelta:
    """How long a silence or a delay may last before it counts as our fault."""
    return timedelta(seconds=2 * settings.sweep_seconds + 3)


def heartbeat(db: Transaction, part: Part, settings: Settings) -> None:
    """Note that a part is running. After a silence, record the outage and wake every clock."""
    db.execute(db.insert_if_new(Checkpoint).values(name=part, at=now()))
    mark = db.get_one(Checkpoint, part, with_for_update=True)
    moment = now()
    if moment - mark.at > tolerance(settings):
        db.add(Outage(start=mark.at, end=moment))
        # A game that is locked now is being changed, and is credited when it next comes due.
        running = select(GameRow.id).where(GameRow.due_at > moment, GameRow.deadline.is_not(None))
        waking = update(GameRow).where(GameRow.id.in_(running.with_for_update(skip_locked=True)))
        db.execute(waking.values(due_at=moment), execution_options={"synchronize_session": False})
    mark.at = max(mark.at, moment)


class Faults:
    """The outages and the held mail that bear on some open turns, read once for them all."""

    def __init__(self, db: Transaction, tables: Sequence[Table], settings: Settings) -> None:
        self._slack, moment = tolerance(settings), now()
        openings = (clock.opened_at for table in tables if (clock := table.log.clock))
        since = min(openings, default=moment)
        self._outages = db.rows(_OUTAGES, since=since, heard_by=moment - self._slack)
        games, players = [table.row.id for table in tables], list(map(_player_to_move, tables))
        rows = db.rows(_ANNOUNCEMENTS, since=since, games=games, players=players)
        self._letters = defaultdict[str | None, list[Announcement]](list)
        for letter in map(Announcement._make, rows):
            self._letters[letter.player_id].append(letter)

    def announcements(self, table: Table, clock: Clock) -> list[Announcement]:
        """The letters that tell the player to move of the open turn."""
        return [
            letter
            for letter in self._letters[_player_to_move(table)]
            if letter.game_id in (table.row.id, None) and letter.created_at >= clock.opened_at
        ]

    def credit(self, table: Table, clock: Clock) -> None:
        """Move the deadline by the time that the open turn has lost and not yet been given back."""
        outages = [(start, end or table.now) for start, end in self._outages]
        holds = _mail_holds(self.announcements(table, clock), table.now, self._slack)
        owed = _covered([*outages, *holds], clock.opened_at) - clock.credited
        if owed >= _SMALLEST_CREDIT:
            clocks.extend(table, owed, "fault", None, credit=owed.total_seconds())


def _player_to_move(table: Table) -> str | None:
    seat = table.seat_to_move
    return seat.player_id if seat else None


def _mail_holds(letters: list[Announcement], moment: datetime, slack: timedelta) -> Iterator[Span]:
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
