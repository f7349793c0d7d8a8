"""Who sits with whom."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

Meetings = Counter[frozenset[str]]  # For each pair, how much it counts against meeting again.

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
            for pair in combinations(table, 2):
                met[frozenset(pair)] += 2 * len(rounds) - age
    return met


def _swap_unless_worse(one: list[str], other: list[str], met: Meetings) -> None:
    i, j = random.randrange(len(one)), random.randrange(len(other))
    before = _cost(one, met) + _cost(other, met)
    if before == 0:
        return
    one[i], other[j] = other[j], one[i]
    if _cost(one, met) + _cost(other, met) > before:
        one[i], other[j] = other[j], one[i]


def _cost(table: Sequence[str], met: Meetings) -> int:
    """Squared, so that one pair does not keep meeting while others never do."""
    return sum(met[frozenset(pair)] ** 2 for pair in combinations(table, 2))
