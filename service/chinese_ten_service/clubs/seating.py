"""Who sits with whom."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from itertools import permutations

Meetings = Counter[tuple[str, ...]]  # For each pair, how much it counts against meeting again.

SWAPS_PER_MEMBER = 60


def seat(members: Sequence[str], met: Meetings) -> list[list[str]]:
    """As few tables as will do, and as even: of three or four, but for two or five members."""
    shuffled, count = random.sample(members, len(members)), math.ceil(len(members) / 4)
    tables = [shuffled[first::count] for first in range(count)]
    for _ in range(SWAPS_PER_MEMBER * len(members) if count > 1 else 0):
        one, other = random.sample(tables, 2)
        _swap_unless_worse(one, other, met)
    return tables


def meetings(rounds: Sequence[Sequence[Sequence[str]]]) -> Meetings:
    """From the tables of each round, oldest first. A recent meeting counts for more."""
    met: Meetings = Counter()
    for age, tables in enumerate(reversed(rounds)):
        for table in tables:
            for pair in permutations(table, 2):
                met[pair] += 2 * len(rounds) - age
    return met


def _swap_unless_worse(one: list[str], other: list[str], met: Meetings) -> None:
    first, second = one.pop(random.randrange(len(one))), other.pop(random.randrange(len(other)))
    as_it_is = _cost(first, one, met) + _cost(second, other, met)
    if as_it_is and _cost(second, one, met) + _cost(first, other, met) <= as_it_is:
        first, second = second, first
    one.append(first)
    other.append(second)


def _cost(member: str, others: Sequence[str], met: Meetings) -> int:
    """Squared, so that one pair does not keep meeting while others never do."""
    return sum(met[member, other] ** 2 for other in others)
