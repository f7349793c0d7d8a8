"""Reviews of finished games: asked for by a player, worked out in the background, and kept."""

from datetime import timedelta
from functools import partial

from chinese_ten.errors import N_
from chinese_ten.review import Review, review
from chinese_ten_service.common import rate_limits
from chinese_ten_service.common.errors import Conflict
from chinese_ten_service.game import repository
from chinese_ten_service.game.match import whole_game
from chinese_ten_service.game.repository import By
from chinese_ten_service.jobs.leases import Compute, work_on_oldest
from chinese_ten_service.store.database import Database, Job, Transaction
from chinese_ten_service.store.models import StoredReview

REVIEW_LEASE = timedelta(minutes=15)


def request_review(db: Transaction, link_key: str, client: str) -> None:
    table = repository.lock(db, By.LINK_KEY, link_key).deals[0]
    if not whole_game(table).is_over:
        raise Conflict(N_("A game can be reviewed once it is over."))
    if db.get(StoredReview, table.id) is None:
        rate_limits.REVIEWS_PER_CLIENT.hit(db, client)
        db.add(StoredReview(game_id=table.id, due_at=table.now))
        db.jobs.add(Job.REVIEWS)


def stored_review(db: Transaction, game_id: str) -> tuple[bool, Review | None]:
    """Whether a review was asked for, and the review once it is ready."""
    stored = db.get(StoredReview, game_id)
    return stored is not None, Review.from_dict(stored.result) if stored and stored.result else None


def review_one_game(database: Database, compute: Compute) -> bool:
    work = partial(_review, database, compute)
    key, due = StoredReview.game_id, StoredReview.due_at
    return work_on_oldest(database, key, due, REVIEW_LEASE, work) is not None


def _review(database: Database, compute: Compute, game_id: str) -> None:
    with database.read() as db:
        game = whole_game(repository.read(db, By.ID, game_id))
    result = compute(review, game).to_dict()
    with database.write() as db:
        stored = db.get_one(StoredReview, game_id)
        stored.result, stored.due_at = result, None
