"""A turn is two moves: a card from the hand, and then the flip.

Each function takes a count of laid cards: a game's `seq`, or an index into a deal's moves.
"""

MOVES_PER_TURN = 2


def is_flip(laid: int) -> bool:
    """Whether the next card comes from the stock."""
    return laid % MOVES_PER_TURN == 1


def turn_number(laid: int) -> int:
    """The turn that the next card belongs to, counted from 1."""
    return laid // MOVES_PER_TURN + 1
