"""The strong bot: it spends a fixed amount of look-ahead on the moves that look best."""

import math
import random
from collections.abc import Callable

from chinese_ten.bots.lookahead import Lookahead, distinct_moves
from chinese_ten.moves import Move
from chinese_ten.views import View

PLAYOUTS = 8000
"""The budget for one decision. It counts work rather than time, so that a seed repeats."""

# The spread of one seat's points in a deal, as the scale of a logistic curve.
_DEAL_SPREAD = 15
# Points still count for a little when a match is as good as won or lost.
_WORTH_OF_A_POINT = 0.0005


def strong(view: View, rng: random.Random, playouts: int = PLAYOUTS) -> Move:
    """The move that does best on sampled deals. Each round drops the worse half of the moves."""
    moves = list(distinct_moves(view))
    if len(moves) == 1:
        return moves[0]
    lookahead, worth = Lookahead(view, rng), _aim(view)
    totals = dict.fromkeys(moves, 0.0)
    per_round = playouts // math.ceil(math.log2(len(moves)))
    while len(moves) > 1:
        for move, points in lookahead.points(moves, max(1, per_round // len(moves))).items():
            totals[move] += sum(map(worth, points))
        moves.sort(key=totals.__getitem__, reverse=True)
        del moves[math.ceil(len(moves) / 2) :]
    return moves[0]


def _aim(view: View) -> Callable[[int], float]:
    """What ending this deal with some points is worth: in a match, the chance of beating par."""
    if view.length == 1:
        return float
    seat = view.mover(len(view.moves))
    deals_to_come = view.length - view.deal - 1
    banked = view.scores[seat] - view.deal_scores[seat]
    needed = view.par - banked - deals_to_come * view.scoring.par
    # In the last deal this is all but a step, with a draw halfway up.
    spread = _DEAL_SPREAD * math.sqrt(deals_to_come) or 0.25

    def worth(points: int) -> float:
        return (1 + math.tanh((points - needed) / (2 * spread))) / 2 + _WORTH_OF_A_POINT * points

    return worth
