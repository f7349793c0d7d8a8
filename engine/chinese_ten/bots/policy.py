"""Which card to play in a play-out, judged from what its player could see.

Each family is treated as a small game of its own, in which the cards still to come are laid in a
random order, some sooner than others. That game is solved exactly, and a card's priority is what
playing it now gains over leaving it to chance. The constants are fitted: see docs/bots.md.
"""

import math
from collections.abc import Iterator

from chinese_ten.bots.baselines import greed
from chinese_ten.bots.families import GREEDY, Holding, Position, count

# How soon a card is laid, next to the rate of 1 at which any one player flips it.
_OWN_RATE, _OWN_RATE_PER_POINT = 3.2, 0.12
_CAPTURE_RATE, _CAPTURE_RATE_PER_POINT = 0.75, 0.05
_DISCARD_RATE, _DISCARD_RATE_PER_POINT = 0.6, -0.26
_NEXT_TURN_RATE = 6

# The weights of a priority's terms, in points.
_URGENCY, _CAPTURE, _GAIN, _DISCARDED_POINT, _CARD_HELD = 1.6, 0.6, 0.15, -0.06, 0.8


def priorities(position: Position, holding: Holding) -> Iterator[tuple[float, int]]:
    """The priority and unit of each kind of card in the holding, for a greedy player or not."""
    return (_greedy if holding & GREEDY else _careful)(position, holding)


def _greedy(position: Position, holding: Holding) -> Iterator[tuple[float, int]]:
    for unit, move in position.moves.items():
        if count(holding, unit):
            # Stands in for drawing lots. The hash of integers is the same in every process.
            tie_break = hash((position.key, holding, unit)) % 997 / 1000
            yield greed(move, position.scoring) + tie_break, unit


def _careful(position: Position, holding: Holding) -> Iterator[tuple[float, int]]:
    plays = _plays(position, holding)
    if not plays:
        return
    outlook, (waiting, rate) = _outlook(position, holding), _waiting(position, holding)
    others_held = sum(copies for _, copies, _ in plays) - 1
    for unit, _, worth in plays:
        # What is lost if an unseen card is laid before the next turn, times the chance of that.
        urgency = (worth * rate - waiting) / (rate + _NEXT_TURN_RATE)
        bias = _bias(position, unit) + _CARD_HELD * others_held
        yield worth - outlook + _URGENCY * urgency + bias, unit


def _bias(position: Position, unit: int) -> float:
    move, scoring = position.moves[unit], position.scoring
    if move.captured:
        return _CAPTURE + _GAIN * (scoring.players - 1) * position.steps[unit][0]
    return _DISCARDED_POINT * scoring.points[move.card]


def _outlook(position: Position, holding: Holding) -> float:
    """The points that a player can still expect from this family."""
    outlook = position.outlooks.get(holding)
    if outlook is None:
        outlook = position.outlooks[holding] = _solve(position, holding)
    return outlook


def _solve(position: Position, holding: Holding) -> float:
    total, rate = _waiting(position, holding)
    plays = _plays(position, holding)
    if not plays:
        return total / rate if rate else 0
    # The player is quicker to lay the cards that do better than average.
    own_total = _OWN_RATE * sum(copies * worth for _, copies, worth in plays)
    own_rate = _OWN_RATE * sum(copies for _, copies, _ in plays)
    average = (total + own_total) / (rate + own_rate)
    for _, copies, worth in plays:
        eagerness = copies * _OWN_RATE * math.exp(_OWN_RATE_PER_POINT * (worth - average))
        total += eagerness * worth
        rate += eagerness
    return total / rate


def _plays(position: Position, holding: Holding) -> list[tuple[int, int, float]]:
    """Each kind in the holding: its unit, its copies, and the outlook if it is played now."""
    return [
        (unit, copies, gain + _outlook(after, holding - unit))
        for unit, (gain, _, after) in position.steps.items()
        if (copies := count(holding, unit))
    ]


def _waiting(position: Position, holding: Holding) -> tuple[float, float]:
    """Over the ways that an unseen card may come next: outlook times rate, and rate, summed."""
    total = rate = 0.0
    unseen, opponents = position.unlaid - holding, position.scoring.players - 1
    for unit, (gain, stake, after) in position.steps.items():
        if copies := count(unseen, unit):
            outlook = _outlook(after, holding)
            theirs = opponents * (1 + _rate_from_a_hand(position, unit))
            total += copies * (outlook + gain + theirs * (outlook - stake))
            rate += copies * (1 + theirs)
    return total, rate


def _rate_from_a_hand(position: Position, unit: int) -> float:
    move = position.moves[unit]
    if move.captured:
        return _CAPTURE_RATE * (1 + _CAPTURE_RATE_PER_POINT * position.steps[unit][0])
    return _DISCARD_RATE * math.exp(_DISCARD_RATE_PER_POINT * position.scoring.points[move.card])
