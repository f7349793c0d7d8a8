"""Table talk, and a player's private note."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, select

from chinese_ten.errors import N_
from chinese_ten_service.common import rate_limits, validation
from chinese_ten_service.common.errors import Conflict, UserError
from chinese_ten_service.game.table import Table
from chinese_ten_service.store.models import ChatLine, GameRow, Seat
from chinese_ten_service.store.packing import Pack

LINES_SHOWN = 50
_COLUMNS = [ChatLine.__table__.c[name] for name in ("id", "seat", "text", "at")]
_LATEST = (
    select(*_COLUMNS)
    .where(ChatLine.game_id == bindparam("game"), ChatLine.id > bindparam("after"))
    .order_by(ChatLine.id.desc())
    .limit(bindparam("limit"))
)
_said = ChatLine.__table__.alias().c
_shown = select(_said.id).where(_said.game_id == GameRow.id).order_by(_said.id.desc())
SHOWN = Pack(_COLUMNS, ChatLine.id.in_(_shown.limit(LINES_SHOWN).correlate(GameRow)))


class Line(NamedTuple):
    id: int
    seat: int
    text: str
    at: datetime


def say(table: Table, seat: Seat, text: str) -> None:
    # Seats are numbered for good at the first deal, and a line belongs to a seat's number.
    if not table.game.deals:
        raise Conflict(N_("The chat opens when the cards are dealt."))
    text = validation.one_line(text, validation.MAX_CHAT_LINE)
    if not text:
        raise UserError(N_("Please write something to say."))
    last = lines(table, limit=1)
    if last and (last[0].seat, last[0].text) == (seat.number, text):
        return  # A double click.
    rate_limits.CHAT_PER_SEAT.hit(table.db, seat.id)
    table.db.add(ChatLine(game_id=table.row.id, seat=seat.number, text=text))
    table.touch()


def lines(table: Table, limit: int, after: int = 0) -> list[Line]:
    """The latest lines, oldest first."""
    rows = table.db.rows(_LATEST, game=table.row.id, after=after, limit=limit)
    return [Line._make(row) for row in reversed(rows)]


def keep_note(seat: Seat, text: str) -> None:
    seat.note = validation.paragraphs(text, validation.MAX_NOTE) or None
