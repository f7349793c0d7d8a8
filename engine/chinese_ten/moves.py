"""A move, and which moves a layout allows."""

from collections.abc import Sequence
from typing import NamedTuple

from chinese_ten.cards import PARTNERS, Card, pairs
from chinese_ten.errors import IllegalMove


class Move(NamedTuple):
    """One laid card, from a hand or the stock, and what it captures. Prints as ``7Hx3S``."""

    card: Card
    captured: tuple[Card, ...] = ()

    def __str__(self) -> str:
        return "x".join((self.card, *self.captured))


def options(card: Card, layout: Sequence[Card]) -> tuple[Move, ...]:
    """Every legal way to lay the card, the oldest capture first. There is always one."""
    partners = PARTNERS[card]
    targets = [other for other in layout if other in partners]
    if not targets:
        return (Move(card),)
    if _is_fourth_of_its_rank(card, targets):
        return (Move(card, tuple(targets)),)
    return tuple(Move(card, (target,)) for target in targets)


def check_capture(move: Move, layout: Sequence[Card]) -> None:
    """Raise `IllegalMove` unless the move captures what it must, and no more."""
    card, captured = move
    partners = PARTNERS[card]
    targets = [other for other in layout if other in partners]
    for other in captured:
        if other not in targets:
            raise _why_no_target(card, other)
    if _is_fourth_of_its_rank(card, targets):
        if sorted(captured) != sorted(targets):
            raise IllegalMove("takes_all", card=card, cards=", ".join(targets))
    elif len(captured) > 1:
        raise IllegalMove("one_only", card=card)
    elif targets and not captured:
        raise IllegalMove("must_capture", card=card, cards=", ".join(targets))


def _is_fourth_of_its_rank(card: Card, targets: Sequence[Card]) -> bool:
    # Only a rank that pairs with itself has three partners; the others have four.
    return len(targets) == 3 == len(PARTNERS[card])


def _why_no_target(card: Card, other: Card) -> IllegalMove:
    if pairs(card, other):
        return IllegalMove("not_in_layout", card=other)
    return IllegalMove("no_pair", card=card, other=other)
