"""Guessing the hidden cards from what opponents chose not to play.

A hand only shrinks, so a card that an opponent holds now was there at each of their turns. If it
would have made a better capture than the move they made, they probably do not hold it.
"""

import math
import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chinese_ten.bots.baselines import greed
from chinese_ten.bots.families import layout_after
from chinese_ten.cards import Card
from chinese_ten.moves import Move, options
from chinese_ten.rules import Scoring
from chinese_ten.turns import is_flip
from chinese_ten.views import View

# The odds that a player who has been greedy so far holds a card that beat, or tied with, a move.
_PASSED_OVER, _TIED = 0.1, 0.7
# For a player who holds back, the odds fall by e for this many points passed over, to a floor.
_PATIENCE, _FLOOR = 10, 0.2
_WARM_UP_SWEEPS = 30


class Turn(NamedTuple):
    """A card laid from a hand, and the layout that its player faced."""

    move: Move
    layout: Sequence[Card]


class Opponent:
    """What one seat's turns in this deal say about its hand and its style."""

    def __init__(self, view: View, seat: int) -> None:
        self.seat = seat
        self._scoring: Scoring = view.scoring
        self._turns = list(_turns(view, seat))
        self.seems_greedy = not any(
            self._greed(later.move.card, turn) > greed(turn.move, self._scoring)
            for index, turn in enumerate(self._turns)
            for later in self._turns[index + 1 :]
        )

    def odds(self, card: Card) -> float:
        """How well holding this card fits the seat's moves: above 0, and at most 1."""
        pairs = [(self._greed(card, t), greed(t.move, self._scoring)) for t in self._turns]
        if self.seems_greedy:
            return math.prod(
                _PASSED_OVER if could > did else _TIED for could, did in pairs if could >= did
            )
        # One reason to hold a card back lasts for many turns, so only the worst of them counts.
        passed_over = max([0, *(could - max(did, 0) for could, did in pairs)])
        return max(_FLOOR, math.exp(-passed_over / _PATIENCE))

    def _greed(self, card: Card, turn: Turn) -> int:
        return max(greed(move, self._scoring) for move in options(card, turn.layout))


class Sampler:
    """Deals the unseen cards to opponents and the stock, favouring the hands that fit best.

    It is a Metropolis chain: each deal comes from the last by swapping cards.
    """

    def __init__(self, view: View, rng: random.Random) -> None:
        self.opponents = [Opponent(view, seat) for seat in range(view.players) if seat != view.seat]
        self._rng = rng
        unseen = view.unseen
        self._cards = rng.sample(unseen, len(unseen))
        self._bottom = [view.bottom] if view.bottom else []
        self._hands: list[slice] = []
        self._odds: list[dict[Card, float]] = []  # For each place in `_cards`.
        for opponent in self.opponents:
            size = view.hand_sizes[opponent.seat]
            self._hands.append(slice(len(self._odds), len(self._odds) + size))
            self._odds += [{card: opponent.odds(card) for card in unseen}] * size
        self._held = len(self._odds)
        self._odds += [dict.fromkeys(unseen, 1.0)] * (len(unseen) - self._held)
        for _ in range(_WARM_UP_SWEEPS):
            self._sweep()

    def deal(self) -> tuple[list[list[Card]], list[Card]]:
        """The hands of `opponents`, and the stock from the top."""
        self._sweep()
        draw = self._rng.random
        stock = sorted(self._cards[self._held :], key=lambda _: draw())
        return [self._cards[hand] for hand in self._hands], stock + self._bottom

    def _sweep(self) -> None:
        cards, odds, draw, count = self._cards, self._odds, self._rng.random, len(self._cards)
        for here in range(self._held):
            there = int(draw() * count)
            one, other = cards[here], cards[there]
            if draw() * odds[here][one] * odds[there][other] < odds[here][other] * odds[there][one]:
                cards[here], cards[there] = other, one


def _turns(view: View, seat: int) -> Iterator[Turn]:
    # An opening that the dealer took has no partners left, so leaving it here changes nothing.
    layout = list(view.opening)
    for index, move in enumerate(view.moves):
        if not is_flip(index) and view.mover(index) == seat:
            yield Turn(move, layout)
        layout = layout_after(move, layout)
