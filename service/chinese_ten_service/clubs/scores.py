"""What a round's tables count for each member. It follows from the logs and the reviews."""

from dataclasses import replace
from datetime import timedelta

from sqlalchemy import select

from chinese_ten.review import Review, mostly_by_computer
from chinese_ten_service.game import match, repository
from chinese_ten_service.game.events import DealEnded, GameEnded, GameReviewed
from chinese_ten_service.game.repository import By
from chinese_ten_service.game.table import Table
from chinese_ten_service.queries.reviews import review_state
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Database, Transaction
from chinese_ten_service.store.models import Member, Round, Score, Status

WAIT_FOR_REVIEWS = timedelta(minutes=10)


def keep_scores(db: Transaction) -> None:
    """An event handler."""
    changes = (one for one in db.events if isinstance(one, DealEnded | GameEnded | GameReviewed))
    tables = [repository.read(db, By.ID, event.game_id).deals[0] for event in changes]
    changed = {
        round_id: table for table in tables if table.setup.club_id for round_id in _score(db, table)
    }
    for round_id in sorted(changed):
        _plan_report(db, lock_round(db, round_id), changed[round_id].turn_time)


def rebuild(database: Database, club_id: str) -> int:
    """Compute every score again, and return the number of tables."""
    with database.read() as db:
        games = select(Score.game_id).join(Round).where(Round.club_id == club_id).distinct()
        game_ids = db.scalars(games).all()
    for game_id in game_ids:
        with database.write() as db:
            _score(db, repository.lock(db, By.ID, game_id))
        database.give_way()
    return len(game_ids)


def lock_round(db: Transaction, round_id: str) -> Round:
    return db.get_one(Round, round_id, with_for_update={"key_share": True}, populate_existing=True)


def _score(db: Transaction, table: Table) -> set[str]:
    """Returns the id of the table's round."""
    review = review_state(db, table.id).review
    seats = db.execute(
        select(Score, Member.player_id).join(Member).where(Score.game_id == table.id)
    ).all()
    for score, player_id in seats:
        deals = [deal for deal in table.deals if _is_credited(deal, score.seat, player_id)]
        points = [deal.game.scores[score.seat] - deal.game.par for deal in deals]
        score.deals, score.over_par, score.squares = (
            len(deals),
            sum(points),
            sum(p * p for p in points),
        )
        score.play = sum(_play(review, deal)[score.seat] for deal in deals) if review else 0
        score.is_over, score.is_reviewed = not match.running(table), review is not None
    return {score.round_id for score, _ in seats}


def _is_credited(deal: Table, seat: int, player_id: str) -> bool:
    """A deal counts if it was played out, and mostly by the member."""
    not_theirs = set(match.by_computer([deal]))
    if deal.seats[seat].player_id != player_id:
        since = deal.log.claimed_at(seat)
        not_theirs |= {(0, seq) for seq, move in enumerate(deal.log.moves) if move.position > since}
    return deal.status == Status.FINISHED and seat not in mostly_by_computer(deal.game, not_theirs)


def _play(review: Review, deal: Table) -> tuple[float, ...]:
    decisions = (replace(one, deal=0) for one in review.decisions if one.deal == deal.setup.deal)
    return Review.of(deal.game, decisions).play


def _plan_report(db: Transaction, one: Round, turn_time: timedelta) -> None:
    """Once half the tables are over, the rest get one more turn time, and no longer."""
    tables = select(Score.game_id, Score.is_over, Score.is_reviewed).filter_by(round_id=one.id)
    states = db.execute(tables.distinct()).all()
    over = sum(state.is_over for state in states)
    if one.reported_at or 2 * over < len(states):
        return
    wait = WAIT_FOR_REVIEWS if over == len(states) else turn_time
    due = now() if all(state.is_reviewed for state in states) else now() + wait
    one.due_at = min(due, one.due_at or due)
