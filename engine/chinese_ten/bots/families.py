"""The game in a form that is quick to play out.

Cards capture only within a family: aces and nines, twos and eights, and so on, or one rank that
pairs with itself. Suits matter only through points. So a family has a few hundred positions at
most, and what each card does in each of them is worked out once.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from chinese_ten.cards import DECK, Card, rank
from chinese_ten.moves import Move, options
from chinese_ten.rules import Scoring

_RANKS = (("A", "9"), ("2", "8"), ("3", "7"), ("4", "6"), ("5",), ("10",), ("J",), ("Q",), ("K",))
FAMILIES = tuple(tuple(card for card in DECK if rank(card) in ranks) for ranks in _RANKS)
FAMILY_OF = {card: index for index, cards in enumerate(FAMILIES) for card in cards}

Holding: TypeAlias = int
"""A player's cards in one family: the sum of their units, plus `GREEDY` for a greedy player."""

GREEDY = 1

Step: TypeAlias = tuple[int, int, "Position"]
"""What laying a card does: its player's gain, what each opponent pays, and the new position."""

Choice: TypeAlias = tuple[float, int, int, Step]
"""The best card of a holding: its priority, family, unit and step. The largest gets played."""

Policy: TypeAlias = Callable[["Position", Holding], Iterator[tuple[float, int]]]
"""Gives the priority and the unit of each kind of card in a holding."""


class Kind(NamedTuple):
    """Cards of one rank and value, which are interchangeable."""

    family: int
    unit: int


def count(holding: Holding, unit: int) -> int:
    """How many cards of one kind a holding has."""
    return holding // unit % 4


def layout_after(move: Move, layout: Sequence[Card]) -> list[Card]:
    if move.captured:
        return [card for card in layout if card not in move.captured]
    return [*layout, move.card]


class Families:
    """The positions of every family under one way of scoring, built as they are needed."""

    def __init__(self, scoring: Scoring, policy: Policy) -> None:
        self.scoring, self.policy = scoring, policy
        self.kinds = _kinds(scoring)
        self._positions: dict[tuple[int, Holding, Holding], Position] = {}

    def holdings(self, cards: Iterable[Card]) -> list[Holding]:
        """The cards as one holding for each family."""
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
            self._positions[key] = Position(self, key, layout, unlaid)
        return self._positions[key]


def _kinds(scoring: Scoring) -> dict[Card, Kind]:
    """Every card's kind. A unit is a digit in base 4, above the bit that `GREEDY` uses."""
    found = {}
    for family, cards in enumerate(FAMILIES):
        units: dict[tuple[str, int], int] = {}
        for card in cards:
            unit = units.setdefault((rank(card), scoring.points[card]), 2 * 4 ** len(units))
            found[card] = Kind(family, unit)
    return found


class Position(dict[Holding, Choice]):
    """What everyone knows of one family. It maps a holding to the card to play from it.

    `moves` and `steps` are by unit, with the most valuable capture where there are several.
    """

    __slots__ = ("_policy", "family", "key", "moves", "outlooks", "scoring", "steps", "unlaid")

    def __init__(
        self,
        families: Families,
        key: tuple[int, Holding, Holding],
        layout: list[Card],
        unlaid: list[Card],
    ) -> None:
        self.key = key
        self.family, _, self.unlaid = key
        self.scoring, self._policy = families.scoring, families.policy
        self.outlooks: dict[Holding, float] = {}  # The policy's memory.
        self.moves: dict[int, Move] = {}
        self.steps: dict[int, Step] = {}
        # Sorted, so that nothing depends on which cards of a kind first led to this position.
        for unit, card in sorted({families.kinds[card].unit: card for card in unlaid}.items()):
            self.moves[unit] = move = max(options(card, layout), key=self.scoring.gain)
            rest = [other for other in unlaid if other != card]
            after = families.position(self.family, layout_after(move, layout), rest)
            self.steps[unit] = self.scoring.gain(move), self.scoring.stake(move), after

    def __missing__(self, holding: Holding) -> Choice:
        priority, unit = max(self._policy(self, holding), default=(-math.inf, 0))
        self[holding] = choice = priority, self.family, unit, self.steps.get(unit, (0, 0, self))
        return choice
