"""What a member is shown of a club. It holds names, and never an address."""

from datetime import datetime
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import bindparam, select

from chinese_ten_service.clubs.standings import Rank, standings
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Club, ClubLogRow, Member, PlayerRow, Round, Score
from chinese_ten_service.store.records import Player

EVENTS_SHOWN = 20
_OWN_ROUNDS = (
    select(Round.season, Round.number, Score.game_id, Score.deals, Score.over_par, Score.play)
    .join(Round)
    .where(Score.member_id == bindparam("member"))
    .order_by(Round.number)
)


class Result(NamedTuple):
    member_id: str
    name: str
    deals: int
    over_par: int
    play: float | None  # In points a deal.


class TableResult(NamedTuple):
    game_id: str
    is_over: bool
    results: list[Result]  # The best first.

    def has(self, member_id: str | None) -> bool:
        return any(one.member_id == member_id for one in self.results)


class Report(NamedTuple):
    number: int
    tables: list[TableResult]
    standings: list[Rank]

    @property
    def best_play(self) -> Result | None:
        rated = [one for table in self.tables for one in table.results if one.play is not None]
        return max(rated, key=lambda one: one.play or 0, default=None)


class LogLine(NamedTuple):
    kind: str
    name: str | None
    at: datetime


def report_of(db: Transaction, round_id: str) -> Report:
    one = db.get_one(Round, round_id)
    return Report(
        one.number, tables_of(db, one.club_id, one.number), standings(db, one.club_id, one.season)
    )


def tables_of(db: Transaction, club_id: str, number: int) -> list[TableResult]:
    seats = select(Score, Member.name).join(Round).join(Member, Member.id == Score.member_id)
    in_order = seats.where(Round.club_id == club_id, Round.number == number).order_by(
        Score.game_id, Score.deals == 0, Score.over_par.desc(), Score.seat
    )
    by_table = groupby(db.execute(in_order), lambda row: (row[0].game_id, row[0].is_over))
    return [TableResult(*table, [_result(*row) for row in rows]) for table, rows in by_table]


def latest_log(db: Transaction, club_id: str) -> list[LogLine]:
    """The latest first."""
    events = select(ClubLogRow.kind, Member.name, ClubLogRow.at).outerjoin(
        Member, Member.id == ClubLogRow.member_id
    )
    latest = events.where(ClubLogRow.club_id == club_id).order_by(ClubLogRow.position.desc())
    return list(map(LogLine._make, db.rows(latest.limit(EVENTS_SHOWN))))


def lacking_a_locale(db: Transaction, club_id: str) -> set[str]:
    """The ids of the members who have not chosen both a language and a time zone."""
    rows = db.execute(select(Member.id, PlayerRow).join(PlayerRow).where(Member.club_id == club_id))
    players = {member_id: Player.of(row) for member_id, row in rows}
    return {key for key, one in players.items() if not (one.has_own_language and one.has_own_zone)}


def memberships(db: Transaction, player_id: str) -> list[dict[str, Any]]:
    """For the download of a player's data."""
    own = select(Member, Club).join(Club).where(Member.player_id == player_id)
    return [
        {
            "club": club.name,
            "name": member.name,
            "state": member.state,
            "joined_at": member.joined_at,
            "is_organiser": club.organiser_id == player_id,
            "rounds": [row._asdict() for row in db.rows(_OWN_ROUNDS, member=member.id)],
        }
        for member, club in db.execute(own).all()
    ]


def _result(score: Score, name: str) -> Result:
    play = score.play / score.deals if score.is_reviewed and score.deals else None
    return Result(score.member_id, name, score.deals, score.over_par, play)
