"""Table talk, and a player's private note. A match keeps its talk with its first deal."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, select

from chinese_ten.errors import N_
from chinese_ten_service.common import rate_limits, validation
from chinese_ten_service.common.errors import Conflict, UserError
from chinese_ten_service.game.repository import lock_seat
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import ChatLine
from chinese_ten_service.store.records import Seat

LINES_SHOWN = 50
_LATEST = (
    select(ChatLine.id, ChatLine.seat, ChatLine.text, ChatLine.at)
    .where(ChatLine.game_id == bindparam("game"), ChatLine.id > bindparam("after"))
    .order_by(ChatLine.id.desc())
    .limit(bindparam("limit"))
)


_EARLIER = _LATEST.where(ChatLine.id < bindparam("before"))
_BY_OTHERS = _LATEST.where(ChatLine.seat != bindparam("seat")).add_columns(func.count().over())


class Line(NamedTuple):
    id: int
    seat: int
    text: str
    at: datetime


def say(db: Transaction, link_key: str, text: str, after: int | None = None) -> None:
    """`after` is the last line that the form showed, which tells a repeat from a double click."""
    table, seat = lock_seat(db, link_key)
    # A line belongs to a seat's number, and those can change until the first deal.
    if not table.game.deals:
        raise Conflict(N_("The chat opens when the cards are dealt."))
    text = validation.one_line(text, validation.MAX_CHAT_LINE)
    if not text:
        raise UserError(N_("Please write something to say."))
    last = [] if after is None else lines(db, table.setup.match_id)
    if any(one.id > (after or 0) and (one.seat, one.text) == (seat.number, text) for one in last):
        return
    rate_limits.CHAT_PER_SEAT.hit(db, table.deals[0].seats[seat.number].id)
    db.add(ChatLine(game_id=table.setup.match_id, seat=seat.number, text=text))
    table.touch()


def lines(db: Transaction, game_id: str, before: int | None = None) -> list[Line]:
    """The latest lines, or those before a line. Oldest first."""
    query = _LATEST if before is None else _EARLIER
    rows = db.rows(query, game=game_id, after=0, before=before, limit=LINES_SHOWN)
    return [Line._make(row) for row in reversed(rows)]


def unread(said: Sequence[Line], seat: int | None, last_moved_at: datetime | None) -> list[Line]:
    """What the others have said since the seat last spoke or moved."""
    answered = max((line.id for line in said if line.seat == seat), default=0)
    return [one for one in said if one.id > answered and one.at >= (last_moved_at or one.at)]


def unsent_lines(db: Transaction, seat: Seat, limit: int) -> tuple[list[Line], int]:
    """The others' latest lines that the seat has not been sent, and how many there are in all."""
    terms = {"game": seat.game_id, "seat": seat.number, "after": seat.chat_mailed, "limit": limit}
    rows = db.rows(_BY_OTHERS, **terms)
    return [Line._make(row[:-1]) for row in reversed(rows)], rows[0][-1] if rows else 0


def keep_note(db: Transaction, link_key: str, text: str) -> None:
    table, seat = lock_seat(db, link_key)
    note = validation.paragraphs(text, validation.MAX_NOTE) or None
    for deal in table.deals:
        deal.update_seat(deal.seats[seat.number], note=note)


def erase(db: Transaction, seat: Seat) -> None:
    db.execute(delete(ChatLine).filter_by(game_id=seat.game_id, seat=seat.number))
