"""Finding the members who let a whole round time out."""

from collections.abc import Sequence

from sqlalchemy import select

from chinese_ten_service.game import match, repository
from chinese_ten_service.game.log import Actor
from chinese_ten_service.game.table import Table
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Member, Score


def who_timed_out(db: Transaction, members: Sequence[Member]) -> list[Member]:
    """Those who made no move at a table that gave up on them. A table is held against them once."""
    by_id, found = {member.id: member for member in members}, []
    unjudged = db.scalars(select(Score).where(Score.member_id.in_(by_id), ~Score.is_judged)).all()
    tables = repository.read_many(db, list({score.game_id for score in unjudged}))
    for score in (one for one in unjudged if one.game_id in tables):
        member = by_id[score.member_id]
        verdict = _timed_out(tables[score.game_id], score.seat, member.player_id)
        score.is_judged = verdict is not None
        found += [member] if verdict else []
    return found


def _timed_out(table: Table, seat: int, player_id: str) -> bool | None:
    """None while it is too early to say."""
    if table.seats[seat].player_id != player_id:
        return not any(_moved_before_hand_over(deal, seat) for deal in table.deals)
    if any(deal.log.last_seen(seat) or seat in deal.game.left for deal in table.deals):
        return False
    if any(seat in deal.log.stand_ins for deal in table.deals):
        return True
    if match.running(table):
        return None
    has_expired = any(deal.log.entries[-1].actor == Actor.TIMEOUT for deal in table.deals)
    return has_expired and match.timeouts_of(table, seat) > 0


def _moved_before_hand_over(deal: Table, seat: int) -> bool:
    own = (move for move in deal.log.moves if (move.seat, move.actor) == (seat, Actor.PLAYER))
    return any(move.position < deal.log.claimed_at(seat) for move in own)
