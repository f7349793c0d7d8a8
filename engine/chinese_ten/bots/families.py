"""The game in a form that is quick to play out.

Cards capture only within a family: aces and nines, twos and eights, and so on, or one rank that
pairs with itself. Suits matter only through points. So a family has a few hundred positions, what
each card does in each is worked out once, and a turn of a play-out is a handful of look-ups.
"""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from chinese_ten.bots.policy import Side, capture_priority, discard_priority
from chinese_ten.bots.yardsticks import greed
from chinese_ten.cards import DECK, PARTNERS, RANKS, Card, rank
from chinese_ten.moves import Move, options
from chinese_ten.rules import Rules, Scoring, scoring

_RANKS = (("A", "9"), ("2", "8"), ("3", "7"), ("4", "6"), ("5",), ("10",), ("J",), ("Q",), ("K",))
FAMILIES = tuple(tuple(card for card in DECK if rank(card) in ranks) for ranks in _RANKS)
_OF_RANK = {name: frozenset(card for card in DECK if rank(card) == name) for name in RANKS}

Holding: TypeAlias = int
"""A player's cards in one family: the sum of their units, plus `GREEDY` for a greedy player."""

GREEDY = 1

Step: TypeAlias = tuple[int, int, "Position"]
"""What laying a card does: its player's gain, what each opponent pays, and the new position."""

Choice: TypeAlias = tuple[float, int, int, Step]
"""The best card of a holding: its priority, family, unit and step. The largest gets played."""


class Kind(NamedTuple):
    """Cards of one rank and value, which are interchangeable. The unit counts them in a holding."""

    family: int
    unit: int


class Families:
    """The positions of every family under one way of scoring, built as they are needed."""

    def __init__(self, scoring: Scoring) -> None:
        self.scoring = scoring
        self.kinds: dict[Card, Kind] = {}
        self._positions: dict[tuple[int, Holding, Holding], Position] = {}
        for family, cards in enumerate(FAMILIES):
            units: dict[tuple[str, int], int] = {}
            for card in cards:
                # A digit in base 4 for each kind, above the bit that GREEDY uses.
                unit = units.setdefault((rank(card), scoring.points[card]), 2 * 4 ** len(units))
                self.kinds[card] = Kind(family, unit)

    def holdings(self, cards: Iterable[Card]) -> list[Holding]:
        holdings = [0] * len(FAMILIES)
        for card in cards:
            family, unit = self.kinds[card]
            holdings[family] += unit
        return holdings

    def positions(self, layout: Sequence[Card], unlaid: Sequence[Card]) -> list["Position"]:
        """Every family's position, given the layout and the cards in hands and stock."""
        return [
            self.position(
                index, [c for c in cards if c in layout], [c for c in cards if c in unlaid]
            )
            for index, cards in enumerate(FAMILIES)
        ]

    def position(self, family: int, layout: list[Card], unlaid: list[Card]) -> "Position":
        key = family, self.holdings(layout)[family], self.holdings(unlaid)[family]
        if key not in self._positions:
            self._positions[key] = Position(self, family, layout, unlaid)
        return self._positions[key]


@cache
def families(players: int, rules: Rules) -> Families:
    return Families(scoring(players, rules))


class Position(dict[Holding, Choice]):
    """What everyone knows of one family. It maps a holding to the card to play from it."""

    __slots__ = ("_families", "_family", "_layout", "_moves", "_unlaid", "steps")

    def __init__(
        self, families: Families, family: int, layout: list[Card], unlaid: list[Card]
    ) -> None:
        self._families, self._family, self._layout, self._unlaid = families, family, layout, unlaid
        examples = {families.kinds[card].unit: card for card in unlaid}
        self._moves = {
            unit: max(options(card, layout), key=families.scoring.gain)
            for unit, card in examples.items()
        }
        self.steps = {unit: self._step(move) for unit, move in self._moves.items()}

    def __missing__(self, holding: Holding) -> Choice:
        held = self._held(holding)
        choices = [
            (
                self._priority(move, held, bool(holding & GREEDY)),
                self._family,
                unit,
                self.steps[unit],
            )
            for unit, move in self._moves.items()
            if move.card in held
        ]
        self[holding] = choice = max(choices, default=(-math.inf, self._family, 0, (0, 0, self)))
        return choice

    def _step(self, move: Move) -> Step:
        scoring = self._families.scoring
        unlaid = [card for card in self._unlaid if card != move.card]
        after = self._families.position(self._family, layout_after(move, self._layout), unlaid)
        return scoring.gain(move), scoring.stake(move), after

    def _held(self, holding: Holding) -> list[Card]:
        """Cards that make up the holding. The last of a kind comes first, as in `_moves`."""
        held = []
        for card in reversed(self._unlaid):
            unit = self._families.kinds[card].unit
            if holding // unit % 4:
                held.append(card)
                holding -= unit
        return held

    def _priority(self, move: Move, held: list[Card], is_greedy: bool) -> float:
        scoring = self._families.scoring
        points = scoring.points[move.card]
        own = self._side(rank(move.card), move, held)
        partners = self._side(rank(min(PARTNERS[move.card])), move, held)
        if move.captured:
            priority = capture_priority(points, scoring.gain(move) - points, own, partners)
        else:
            priority = discard_priority(points, own, partners)
        # A greedy player's ties are broken by judgement, which is cheaper than drawing lots.
        return greed(move, scoring) + priority / 1e4 if is_greedy else priority

    def _side(self, of_rank: str, move: Move, held: list[Card]) -> Side:
        points = self._families.scoring.points
        others = _OF_RANK[of_rank].difference(move.captured, [move.card])
        return Side(
            held=[points[card] for card in held if card in others],
            layout=[points[card] for card in self._layout if card in others],
            unseen=[points[card] for card in self._unlaid if card in others and card not in held],
        )


def layout_after(move: Move, layout: Sequence[Card]) -> list[Card]:
    if move.captured:
        return [card for card in layout if card not in move.captured]
    return [*layout, move.card]
