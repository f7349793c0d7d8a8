"""The cards that everyone saw laid, and what each deal came to."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from chinese_ten import Card, Game, Move, Record
from chinese_ten.cards import in_order
from chinese_ten.deal import MOVES_PER_DEAL
from chinese_ten.turns import MOVES_PER_TURN, is_flip, turn_number
from chinese_ten_service.game.log import Actor
from chinese_ten_service.game.table import Table
from chinese_ten_service.store.records import Seat

MOST_RECENT = MOVES_PER_DEAL  # More would not fit a mail.


class LaidCard(NamedTuple):
    """A card that everyone saw laid. An uploaded record has no `actor` or time for it."""

    seq: int
    seat: int
    move: Move
    gain: int
    stake: int  # What each opponent paid for it.
    actor: str | None = None
    at: datetime | None = None
    by_computer: bool = False  # In the place of the seat's player.

    @property
    def is_flip(self) -> bool:
        return is_flip(self.seq)

    @property
    def turn_number(self) -> int:
        return turn_number(self.seq)

    @property
    def step(self) -> int:
        """Its place among the moves of its deal."""
        return self.seq % MOVES_PER_DEAL

    @property
    def deal(self) -> int:
        return self.seq // MOVES_PER_DEAL


class DealResult(NamedTuple):
    deal: int
    scores: tuple[int, ...]
    scoring_cards: tuple[tuple[Card, ...], ...]
    par: int
    red_fives: tuple[int, ...]  # The seat that the others paid for them, if any.


def laid_at(table: Table, since: int = 0) -> tuple[LaidCard, ...]:
    log = table.log
    return tuple(
        one._replace(
            actor=log.moves[one.seq].actor,
            at=log.moves[one.seq].at,
            by_computer=log.is_computers(one.seq) and not table.seats[one.seat].bot,
        )
        for one in _laid(table.game, since)
    )


def laid_in(record: Record) -> tuple[LaidCard, ...]:
    return tuple(
        one._replace(by_computer=(one.deal, one.step) in record.by_computer)
        for one in _laid(record.game, 0)
    )


def last_seen_by(table: Table, seat: Seat) -> int:
    """The `seq` of the last turn that the player was there for, or 0."""
    moves = table.log.moves
    for seq in reversed(range(0, len(moves), MOVES_PER_TURN)):
        if (moves[seq].seat, moves[seq].actor) == (seat.number, Actor.PLAYER):
            queued_at = seat.queued_at_seq
            if queued_at is not None and queued_at <= seq and moves[seq].detail == seat.queued_move:
                return queued_at - is_flip(queued_at)
            return seq
    return 0


def _laid(game: Game, since: int) -> Iterator[LaidCard]:
    scoring = game.scoring
    for seq in range(since, game.seq):
        deal, index = game.deals[seq // MOVES_PER_DEAL], seq % MOVES_PER_DEAL
        move = deal.moves[index]
        yield LaidCard(seq, deal.mover(index), move, scoring.gain(move), scoring.stake(move))


def deal_results(game: Game) -> tuple[DealResult, ...]:
    scoring = game.scoring
    return tuple(
        DealResult(
            deal=number,
            scores=deal.scores(scoring),
            scoring_cards=tuple(in_order(filter(scoring.points.get, pile)) for pile in deal.piles),
            par=scoring.par,
            red_fives=tuple(
                deal.mover(n) for n, move in enumerate(deal.moves) if scoring.stake(move)
            ),
        )
        for number, deal in enumerate(game.deals)
        if deal.is_over or game.is_over
    )
