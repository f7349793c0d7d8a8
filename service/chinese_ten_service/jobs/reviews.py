"""Reviewing finished games in the background, one deal at a time so that none holds up another."""

from collections import Counter
from datetime import timedelta
from functools import partial

from chinese_ten.errors import N_
from chinese_ten.review import Review, rate_deal
from chinese_ten_service.common import rate_limits
from chinese_ten_service.common.errors import Conflict
from chinese_ten_service.game import match, repository
from chinese_ten_service.game.events import GameEnded, GameReviewed
from chinese_ten_service.game.repository import By
from chinese_ten_service.game.table import Table
from chinese_ten_service.jobs.leases import Compute, work_on_oldest
from chinese_ten_service.store.database import Database, Job, Transaction
from chinese_ten_service.store.models import Rating, StoredReview

REVIEW_LEASE = timedelta(minutes=3)


def request_review(db: Transaction, link_key: str, client: str) -> None:
    table = repository.lock(db, By.LINK_KEY, link_key).deals[0]
    if not match.whole_game(table).is_over:
        raise Conflict(N_("A game can be reviewed once it is over."))
    stored = db.get(StoredReview, table.id) or StoredReview(game_id=table.id)
    if stored.due_at is None and not stored.deals:
        rate_limits.REVIEWS_PER_CLIENT.hit(db, client)
        stored.due_at = table.now
        db.add(stored)
        db.jobs.add(Job.REVIEWS)
        table.touch()
    stored.was_asked = True


def review_finished_games(db: Transaction) -> None:
    """An event handler. A game against the computer is reviewed only on request."""
    for event in db.events:
        if isinstance(event, GameEnded):
            table = repository.read(db, By.ID, event.game_id)
            if not table.setup.practice:
                row = {"game_id": table.setup.match_id, "due_at": table.now}
                db.execute(db.insert_if_new(StoredReview).values(row))
                db.jobs.add(Job.REVIEWS)


def review_one_deal(database: Database, compute: Compute) -> bool:
    """Say whether one was due."""
    work = partial(_review_next_deal, database, compute)
    key, due, first = StoredReview.game_id, StoredReview.due_at, StoredReview.was_asked.desc()
    return work_on_oldest(database, key, due, REVIEW_LEASE, work, first) is not None


def _review_next_deal(database: Database, compute: Compute, game_id: str) -> None:
    with database.read() as db:
        before = repository.read(db, By.ID, game_id)
        deal = db.get_one(StoredReview, game_id).deals
    game, by_computer = match.whole_game(before), match.by_computer(before.deals)
    rated = compute(rate_deal, game, deal, by_computer)
    with database.write() as db:
        table = repository.lock(db, By.ID, game_id)
        stored = db.get_one(StoredReview, game_id)
        if stored.deals != deal:  # The lease ran out, and another worker was quicker.
            return
        earlier = Review.from_dict(stored.draft).decisions if stored.draft else ()
        review = Review.of(game, [*earlier, *rated], by_computer)
        stored.deals, stored.draft, stored.due_at = deal + 1, review.to_dict(), table.now
        if stored.deals == len(game.deals):
            stored.result, stored.draft, stored.due_at = stored.draft, None, None
            _rate_seats(db, table, review)
            table.emit(GameReviewed(table.id))
        table.touch()


def _rate_seats(db: Transaction, table: Table, review: Review) -> None:
    """A game that ended early has no par to measure against, nor has a seat that was left."""
    game = match.whole_game(table)
    for seat in () if game.ended else table.seats:
        if seat.player_id and seat.number not in {*game.left, *review.mostly_by_computer}:
            mistakes = review.mistakes(seat.number)
            rating = Rating(
                seat_id=seat.id,
                deals=len(game.deals),
                play=review.play[seat.number],
                luck=review.luck[seat.number],
                mistakes=Counter(one.reasons[0].code for one in mistakes if one.reasons),
            )
            db.merge(rating)
