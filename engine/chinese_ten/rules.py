"""House rules, and what cards are worth under them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType

from chinese_ten.cards import DECK, RANKS, Card, is_red, rank
from chinese_ten.errors import GameError, excerpt
from chinese_ten.moves import Move

PLAYER_COUNTS = (2, 3, 4)
MAX_DEALS = 12
RED_FIVE_STAKES = (5, 10, 20)

_RED_POINTS = dict(zip(RANKS, (20, 2, 3, 4, 5, 6, 7, 8, 10, 10, 10, 10, 10), strict=True))
_RED_FIVES = (Move("5H", ("5D",)), Move("5D", ("5H",)))


@dataclass(frozen=True, slots=True)
class Rules:
    """The house rules of a game. All are off by default."""

    peek: bool = False
    spade_ace: bool = False
    double_red_five: int = 0

    def __post_init__(self) -> None:
        for rule in ("peek", "spade_ace"):
            if not isinstance(getattr(self, rule), bool):
                raise _bad_value(rule, getattr(self, rule))
        stake = self.double_red_five
        if not isinstance(stake, int) or stake not in (0, *RED_FIVE_STAKES):
            raise _bad_value("double_red_five", stake)

    @classmethod
    def from_dict(cls, rules: Mapping[str, object]) -> "Rules":
        """Read the ``rules`` of a record. An unknown rule is refused by name."""
        for rule in sorted(rules.keys() - set(cls.__slots__)):
            raise GameError("unknown_rule", rule=excerpt(rule))
        return cls(**rules)  # type: ignore[arg-type]  # __post_init__ checks the values

    def to_dict(self) -> dict[str, bool | int]:
        """The rules that are on, as a record holds them."""
        return {rule: getattr(self, rule) for rule in self.__slots__ if getattr(self, rule)}


def _bad_value(rule: str, value: object) -> GameError:
    return GameError("rule_value", rule=rule, value=excerpt(json.dumps(value, default=str)))


@dataclass(frozen=True)
class Scoring:
    """What cards and moves are worth at one table."""

    players: int
    points: Mapping[Card, int]
    par: int
    red_five_stake: int

    def stake(self, move: Move) -> int:
        """What each opponent pays for this move."""
        return self.red_five_stake if self.red_five_stake and move in _RED_FIVES else 0

    def gain(self, move: Move) -> int:
        """The points that the move earns at once."""
        if not move.captured:
            return 0
        cards = self.points[move.card] + sum(map(self.points.__getitem__, move.captured))
        return cards + self.stake(move) * (self.players - 1)


@cache
def scoring(players: int, rules: Rules) -> Scoring:
    """The scoring for a number of players. Its par is for one deal."""
    points = {card: _RED_POINTS[rank(card)] if is_red(card) else 0 for card in DECK}
    if players >= 3 or rules.spade_ace:
        points["AS"] = 30
    if players == 4:
        points["AC"] = 40
    par = sum(points.values()) // players
    return Scoring(players, MappingProxyType(points), par, rules.double_red_five)
