"""Trying moves on sampled deals, each played out to the end."""

import random
from collections.abc import Sequence
from functools import cache
from operator import getitem
from statistics import fmean
from typing import NamedTuple

from chinese_ten.bots.families import (
    FAMILIES,
    FAMILY_OF,
    GREEDY,
    Families,
    Holding,
    Kind,
    Position,
    layout_after,
)
from chinese_ten.bots.inference import Sampler
from chinese_ten.bots.policy import priorities
from chinese_ten.moves import Move
from chinese_ten.rules import Rules, scoring
from chinese_ten.views import View


@cache  # What a family works out depends only on the scoring, so later decisions can reuse it.
def families(players: int, rules: Rules) -> Families:
    return Families(scoring(players, rules), priorities)


def distinct_moves(view: View) -> dict[Move, list[Move]]:
    """The legal moves in groups that differ only in suits of equal value, under each's first."""
    kinds = families(view.players, view.rules).kinds
    groups: dict[tuple[Kind, ...], list[Move]] = {}
    for move in view.legal:
        groups.setdefault(tuple(kinds[c] for c in (move.card, *move.captured)), []).append(move)
    return {moves[0]: moves for moves in groups.values()}


class _Start(NamedTuple):
    """Where a move leaves its player, whatever the hidden cards are."""

    points: list[int]  # By family.
    hand: list[Holding]
    positions: list[Position]


class Lookahead:
    """Estimates what the moves of the seat to play lead to, from that seat's view alone."""

    def __init__(self, view: View, rng: random.Random) -> None:
        self._view = view
        self._seat = view.mover(len(view.moves))
        self._families = families(view.players, view.rules)
        self._sampler = Sampler(view, rng)
        self._starts = {move: self._start(move) for move in view.legal}
        # Who lays each stock card. Each lays from the hand first, unless that is this very move.
        first = len(view.moves) + (2 if view.flipped else 0)
        self._movers = [view.mover(first + 2 * turn) for turn in range(view.stock)]

    def points(self, moves: Sequence[Move], samples: int) -> dict[Move, list[int]]:
        """The seat's final points in the deal after each move, in each of some sampled deals."""
        banked = self._view.deal_scores[self._seat]
        results = self._try(moves, samples)
        return {move: [sum(points, banked) for points in results[move]] for move in moves}

    def points_by_family(self, moves: Sequence[Move], samples: int) -> dict[Move, list[float]]:
        """The points that the seat can expect from each family, from each move onwards."""
        results = self._try(moves, samples)
        return {move: list(map(fmean, zip(*results[move], strict=True))) for move in moves}

    def _try(self, moves: Sequence[Move], samples: int) -> dict[Move, list[list[int]]]:
        """Every move meets the same deals, so that luck mostly cancels when they are compared."""
        results: dict[Move, list[list[int]]] = {move: [] for move in moves}
        trials = [(self._starts[move], results[move]) for move in moves]
        for _ in range(samples):
            hands, turns = self._sample()
            for start, points in trials:
                hands[self._seat] = start.hand
                points.append(self._play_out(start, [hand[:] for hand in hands], turns))
        return results

    def _start(self, move: Move) -> _Start:
        view = self._view
        hand = [card for card in view.hand if card != move.card]
        unlaid = [*hand, *view.unseen, *filter(None, [view.bottom])]
        points = [0] * len(FAMILIES)
        points[FAMILY_OF[move.card]] = view.scoring.gain(move)
        return _Start(
            points=points,
            hand=self._families.holdings(hand),
            positions=self._families.positions(layout_after(move, view.layout), unlaid),
        )

    def _sample(self) -> tuple[list[list[Holding]], list[tuple[int, Kind]]]:
        dealt, stock = self._sampler.deal()
        hands: list[list[Holding]] = [[]] * self._view.players
        for opponent, cards in zip(self._sampler.opponents, dealt, strict=True):
            style = GREEDY if opponent.seems_greedy else 0
            hands[opponent.seat] = [holding + style for holding in self._families.holdings(cards)]
        flips = map(self._families.kinds.__getitem__, stock)
        return hands, list(zip(self._movers, flips, strict=True))

    def _play_out(
        self, start: _Start, hands: list[list[Holding]], turns: list[tuple[int, Kind]]
    ) -> list[int]:
        # Nearly all of a bot's time goes here, so the loop calls no Python function.
        me, points, positions = self._seat, start.points[:], start.positions[:]
        from_hand = self._view.flipped is not None
        for seat, (flip_family, flip_unit) in turns:
            if from_hand:
                hand = hands[seat]
                _, family, unit, step = max(map(getitem, positions, hand))
                hand[family] -= unit
                gain, stake, positions[family] = step
                points[family] += gain if seat == me else -stake
            from_hand = True
            gain, stake, positions[flip_family] = positions[flip_family].steps[flip_unit]
            points[flip_family] += gain if seat == me else -stake
        return points
