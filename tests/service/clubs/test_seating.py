import random
from collections import Counter
from itertools import combinations

import pytest

from chinese_ten_service.clubs import seating


@pytest.mark.parametrize(
    ("count", "sizes"),
    [
        (2, [2]),
        (3, [3]),
        (5, [3, 2]),
        (6, [3, 3]),
        (9, [3, 3, 3]),
        (11, [4, 4, 3]),
        (200, [4] * 50),
    ],
)
def test_everyone_sits_once_at_tables_of_three_or_four(count, sizes):
    members = list(map(str, range(count)))
    tables = seating.seat(members, seating.meetings([]))
    assert list(map(len, tables)) == sizes
    assert sorted(one for table in tables for one in table) == sorted(members)


def test_eleven_members_soon_meet_each_other_and_no_pair_keeps_meeting():
    random.seed(1)
    rounds = []
    for _ in range(6):
        rounds.append(seating.seat(list("abcdefghijk"), seating.meetings(rounds)))
    met = Counter(
        frozenset(pair) for tables in rounds for one in tables for pair in combinations(one, 2)
    )
    assert len(met) >= 54 and max(met.values()) <= 3
