"""Cards, and which of them pair. A card is its code: a rank and a suit, such as ``"10H"``."""

from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = str

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("S", "H", "D", "C")
DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)

_ORDER = {card: index for index, card in enumerate(DECK)}
_PARTNER_RANK = dict(zip(RANKS, (*reversed(RANKS[:9]), *RANKS[9:]), strict=True))


def rank(card: Card) -> str:
    """The card's rank: ``"A"``, ``"2"`` to ``"10"``, ``"J"``, ``"Q"`` or ``"K"``."""
    return card[:-1]


def suit(card: Card) -> str:
    """The card's suit: ``"S"``, ``"H"``, ``"D"`` or ``"C"``."""
    return card[-1]


def is_red(card: Card) -> bool:
    """Whether the card is a heart or a diamond."""
    return card[-1] in "HD"


PARTNERS: dict[Card, frozenset[Card]] = {
    card: frozenset(other for other in DECK if rank(other) == _PARTNER_RANK[rank(card)]) - {card}
    for card in DECK
}


def pairs(card: Card, other: Card) -> bool:
    """Whether one card can capture the other: they add up to ten, or are equal from 10 up."""
    return other in PARTNERS[card]


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """The cards from aces to kings, which says nothing about the order they came in."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))
