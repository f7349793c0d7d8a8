"""A quick judgement of a move, for play-outs. It sees only what the move's player could.

The weights were fitted by policy gradient on simulated deals; docs/bots.md has the method.
Cards are given by their points, and all belong to one family.
"""

from collections.abc import Sequence
from typing import NamedTuple


class Side(NamedTuple):
    """The cards of one rank that a player may still have to deal with, apart from the move's."""

    held: Sequence[int]
    layout: Sequence[int]
    unseen: Sequence[int]


def capture_priority(card: int, taken: int, own: Side, partners: Side) -> float:
    """How urgent a capture is. `own` is the rank of the card, and `partners` is its target's."""
    threat, later = _chance(own.unseen), _chance(partners.unseen)
    return (
        card * (0.67 + 1.68 * later + 1.4 * bool(partners.held))
        + taken * (2.82 + 3.74 * threat + 3.0 * later)
        - 3.7 * later * _mean(partners.unseen)
        - 1.1 * max(own.held, default=0)
        + 4 * threat
    )


def discard_priority(card: int, own: Side, partners: Side) -> float:
    """How harmless it is to leave a card in the layout."""
    threat = _chance(partners.unseen)
    return (
        -card * (1.47 + 2.18 * threat + 1.15 * _chance(own.unseen))
        - threat * (7 + 4.54 * _mean(partners.unseen))
        + 10 * bool(partners.held)
    )


def _chance(unseen: Sequence[int]) -> float:
    """Roughly, the chance that one of these cards turns up in time to matter."""
    return 1 - 0.5 ** len(unseen)


def _mean(points: Sequence[int]) -> float:
    return sum(points) / len(points) if points else 0
