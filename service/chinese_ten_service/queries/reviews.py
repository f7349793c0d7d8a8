"""Stored reviews, and what they say of a player over time."""

from collections import Counter
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import select

from chinese_ten import Record
from chinese_ten.review import Review
from chinese_ten_service.game import match, repository
from chinese_ten_service.game.repository import By
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import GameRow, Rating, SeatRow, StoredReview

GAMES_IN_A_TREND = 30


class ReviewState(NamedTuple):
    review: Review | None = None
    is_pending: bool = False
    deals_done: int = 0
    may_ask: bool = True  # Asking would start it, add its reasons, or move it up the queue.


class RatedGame(NamedTuple):
    ended_at: datetime
    play: float  # Like luck, in points a deal.
    luck: float


class Trend(NamedTuple):
    games: list[RatedGame]  # Oldest first.
    play: float
    luck: float
    mistakes: Counter[str]


def review_state(db: Transaction, match_id: str) -> ReviewState:
    stored = db.get(StoredReview, match_id)
    if stored is None:
        return ReviewState()
    review = Review.from_dict(stored.result) if stored.result else None
    if review and not stored.deals:
        review = _without_the_computers_moves(db, match_id, review)
    is_pending = stored.due_at is not None
    may_ask = not stored.was_asked if is_pending else not stored.deals
    return ReviewState(review, is_pending, stored.deals, may_ask)


def one_deal_of(review: Review, deal: int, alone: Record) -> Review:
    """The part that fits the record of one of several deals that ran side by side."""
    decisions = (replace(one, deal=0) for one in review.decisions if one.deal == deal)
    return Review.of(alone.game, decisions, alone.by_computer)


def trend_of(db: Transaction, player_id: str) -> Trend | None:
    rated = select(Rating, GameRow.ended_at).select_from(Rating).join(SeatRow).join(GameRow)
    latest = rated.where(SeatRow.player_id == player_id).order_by(GameRow.ended_at.desc())
    rows = db.execute(latest.limit(GAMES_IN_A_TREND)).all()[::-1]
    if not rows:
        return None
    deals = sum(one.deals for one, _ in rows)
    return Trend(
        games=[RatedGame(at, one.play / one.deals, one.luck / one.deals) for one, at in rows if at],
        play=sum(one.play for one, _ in rows) / deals,
        luck=sum(one.luck for one, _ in rows) / deals,
        mistakes=sum((Counter(one.mistakes) for one, _ in rows), Counter()),
    )


def _without_the_computers_moves(db: Transaction, match_id: str, review: Review) -> Review:
    """Version 1.0.0 rated them as the player's own."""
    table = repository.read(db, By.ID, match_id)
    left_out = match.by_computer(table.deals)
    own = (one for one in review.decisions if (one.deal, one.index) not in left_out)
    return Review.of(match.whole_game(table), own, left_out)
