"""The standings of a season, and a member's part in them."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, case, func, select
from sqlalchemy.orm import aliased

from chinese_ten_service.clubs.membership import IS_PRESENT
from chinese_ten_service.queries.game_lists import Rival
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Member, Round, Score

# Until a club has played enough to show its own spread, a deal is taken to vary by this much.
USUAL_SPREAD, ITS_WEIGHT_IN_DEALS = 20, 10
STANDARD_ERRORS = 2  # For a margin that holds about 95 times in 100.


_IN_SEASON = (
    Round.club_id == bindparam("club"),
    Round.season == bindparam("season"),
    Score.deals > 0,
)
_TOTALS = (
    select(
        Score.member_id,
        func.sum(Score.deals),
        func.sum(Score.over_par),
        func.sum(case((Score.is_reviewed, Score.deals), else_=0)),
        func.sum(case((Score.is_reviewed, Score.over_par), else_=0)),
        func.sum(Score.play),
        func.sum(Score.squares),
    )
    .join(Round)
    .where(*_IN_SEASON)
    .group_by(Score.member_id)
)
_MEMBERS = (
    select(Member.id, Member.name, IS_PRESENT)
    .where(Member.club_id == bindparam("club"))
    .order_by(Member.name)
)


class _Total(NamedTuple):
    deals: int = 0
    points: int = 0
    reviewed_deals: int = 0
    reviewed_points: int = 0
    play: float = 0
    squares: int = 0


class Rank(NamedTuple):
    member_id: str
    name: str
    deals: int
    over_par: float  # Like the rest, in points a deal.
    play: float | None = None  # Like luck, over the deals that have been reviewed.
    luck: float | None = None
    margin: float | None = None
    rank: int | None = None
    could_be: tuple[int, int] | None = None  # The best and the worst rank within the margins.


def standings(db: Transaction, club_id: str, season: int) -> list[Rank]:
    """In rank order, and then the members who have no deal yet."""
    totals = {row[0]: _Total(*row[1:]) for row in db.rows(_TOTALS, club=club_id, season=season)}
    ranks = [
        _unranked(member_id, name, totals.get(member_id, _Total()))
        for member_id, name, is_present in db.rows(_MEMBERS, club=club_id)
        if is_present or member_id in totals
    ]
    squares = sum(total.squares for total in totals.values())
    deals = sum(total.deals for total in totals.values())
    variance = (squares + ITS_WEIGHT_IN_DEALS * USUAL_SPREAD**2) / (deals + ITS_WEIGHT_IN_DEALS)
    return _ranked([one for one in ranks if one.deals], variance) + [
        one for one in ranks if not one.deals
    ]


def progress(
    db: Transaction, club_id: str, season: int, member_ids: Sequence[str]
) -> list[list[float]]:
    """Each member's mean after each round in which any of them played."""
    scores = select(Round.number, Score.member_id, Score.over_par, Score.deals).join(Round)
    theirs = scores.where(*_IN_SEASON, Score.member_id.in_(member_ids))
    by_round: dict[int, dict[str, tuple[int, int]]] = defaultdict(dict)
    for number, member_id, points, deals in db.rows(theirs, club=club_id, season=season):
        by_round[number][member_id] = points, deals
    in_order = [by_round[number] for number in sorted(by_round)]
    return [_means([one.get(member_id, (0, 0)) for one in in_order]) for member_id in member_ids]


def head_to_head(db: Transaction, club_id: str, season: int, member_id: str) -> list[Rival]:
    """In how many finished matches at one table the member did better, as well, and worse."""
    other = aliased(Score)
    lead = Score.over_par * other.deals - other.over_par * Score.deals
    pairs = (
        select(Member.id, Member.name, lead)
        .select_from(Score)
        .join(Round)
        .join(other, (other.game_id == Score.game_id) & (other.seat != Score.seat))
        .join(Member, Member.id == other.member_id)
        .where(*_IN_SEASON, Score.member_id == member_id, Score.is_over, other.deals > 0)
    )
    found: dict[tuple[str, str], Counter[int]] = defaultdict(Counter)
    for key, name, points in db.rows(pairs, club=club_id, season=season):
        found[key, name][(points > 0) - (points < 0)] += 1
    rivals = [Rival(*who, counts[1], counts[0], counts[-1]) for who, counts in found.items()]
    return sorted(rivals, key=lambda one: (-(one.ahead + one.level + one.behind), one.name))


def _unranked(member_id: str, name: str, total: _Total) -> Rank:
    mean, reviewed = total.points / (total.deals or 1), total.reviewed_deals
    if not reviewed:
        return Rank(member_id, name, total.deals, mean)
    luck = total.reviewed_points - total.play
    return Rank(member_id, name, total.deals, mean, total.play / reviewed, luck / reviewed)


def _ranked(ranks: list[Rank], variance: float) -> list[Rank]:
    ranks = sorted(ranks, key=lambda one: (-one.over_par, -one.deals))
    margins = [STANDARD_ERRORS * math.sqrt(variance / one.deals) for one in ranks]
    spans = [(one.over_par - m, one.over_par + m) for one, m in zip(ranks, margins, strict=True)]
    lows, highs = sorted(low for low, _ in spans), sorted(high for _, high in spans)
    descending, count = [-one.over_par for one in ranks], len(ranks)
    return [
        one._replace(
            margin=margin,
            rank=1 + bisect_left(descending, -one.over_par),
            could_be=(1 + count - bisect_right(lows, high), count - bisect_left(highs, low)),
        )
        for one, margin, (low, high) in zip(ranks, margins, spans, strict=True)
    ]


def _means(rounds: Sequence[tuple[int, int]]) -> list[float]:
    means, points, deals = [], 0, 0
    for more_points, more_deals in rounds:
        points, deals = points + more_points, deals + more_deals
        means.append(points / (deals or 1))
    return means
