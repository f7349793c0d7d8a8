"""Simple bots to measure others against. Changing one makes old measurements meaningless."""

import random
from collections.abc import Callable, Sequence

from chinese_ten.cards import PARTNERS, Card
from chinese_ten.moves import Move
from chinese_ten.rules import Scoring
from chinese_ten.views import View


def at_random(view: View, rng: random.Random) -> Move:
    """Any legal move."""
    return rng.choice(view.legal)


def greedy(view: View, rng: random.Random) -> Move:
    """The capture worth most now; with none, the cheapest card. Ties go by lot."""
    scoring = view.scoring
    return _best(view.legal, lambda move: greed(move, scoring), rng)


def greed(move: Move, scoring: Scoring) -> int:
    """How much `greedy` likes a move. Every capture is above zero, and no discard is."""
    return 1 + scoring.gain(move) if move.captured else -scoring.points[move.card]


def counting(view: View, rng: random.Random) -> Move:
    """Like `greedy`, but safe captures can wait, and it discards what is least likely to cost."""
    scoring, unseen = view.scoring, view.unseen
    return _best(view.legal, lambda move: _urgency(move, scoring, unseen), rng)


def _urgency(move: Move, scoring: Scoring, unseen: Sequence[Card]) -> float:
    at_stake = move.captured[0] if move.captured else move.card
    takers = [scoring.points[card] for card in unseen if card in PARTNERS[at_stake]]
    if move.captured:
        return scoring.gain(move) * (1 if takers else 0.1)
    if not takers:
        return 0
    risk = 1 - 0.5 ** len(takers)
    return -risk * (scoring.points[move.card] + sum(takers) / len(takers))


def _best(moves: Sequence[Move], rate: Callable[[Move], float], rng: random.Random) -> Move:
    ratings = [rate(move) for move in moves]
    top = max(ratings)
    return rng.choice([move for move, rating in zip(moves, ratings, strict=True) if rating == top])
