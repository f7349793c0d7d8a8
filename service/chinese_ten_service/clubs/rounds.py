"""Dealing a round, and ending it. Each is one transaction that holds the club, so happens once."""

import calendar
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import select

from chinese_ten.errors import N_
from chinese_ten_service.clubs import absentees, membership, scores, seating
from chinese_ten_service.clubs.events import MemberAffected, RoundEnded
from chinese_ten_service.common.errors import Conflict
from chinese_ten_service.game.table import Table
from chinese_ten_service.lobby import create, invitations
from chinese_ten_service.lobby.options import GameOptions
from chinese_ten_service.store.columns import new_key, now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import (
    Club,
    Member,
    MemberState,
    PlayerRow,
    Round,
    Schedule,
    Score,
    SeatRow,
    SeatState,
)

ROUNDS_REMEMBERED = 12  # For varying who meets whom.
RETRY = timedelta(days=1)  # When too few can play.


def deal_now(db: Transaction, club: Club) -> list[str]:
    """Returns the id of each deal. The next round is counted from this one."""
    if not (game_ids := _deal(db, club)):
        raise Conflict(N_("A round needs at least two members who are not sitting out or away."))
    plan_next(db, club)
    return game_ids


def plan_next(db: Transaction, club: Club) -> None:
    club.due_at = _following(club, now())
    if club.schedule == Schedule.AFTER_LAST:
        latest = db.scalar(select(Round).filter_by(club_id=club.id, number=club.rounds))
        club.due_at = now() if latest and latest.reported_at else None


def deal_if_due(db: Transaction, club_id: str) -> None:
    club = membership.lock_club(db, club_id)
    if club.due_at is None or club.due_at > now():
        return
    was_dealt = bool(_deal(db, club))
    # It keeps to its day of the week or month, and after a long outage it deals only one round.
    while club.due_at and club.due_at <= now():
        club.due_at = _following(club, club.due_at)
    if not was_dealt and club.schedule == Schedule.AFTER_LAST:
        club.due_at = now() + RETRY


def end_if_due(db: Transaction, round_id: str) -> None:
    club = membership.lock_club(db, db.get_one(Round, round_id).club_id)
    one = scores.lock_round(db, round_id)
    if one.due_at and one.due_at <= now():
        one.due_at, one.reported_at = None, now()
        db.emit(RoundEnded(club.id, one.id))
        if club.schedule == Schedule.AFTER_LAST and one.number == club.rounds:
            club.due_at = now()


def _following(club: Club, moment: datetime) -> datetime | None:
    if club.schedule == Schedule.WEEKLY:
        return moment + timedelta(weeks=1)
    if club.schedule == Schedule.MONTHLY:
        days = calendar.monthrange(moment.year, moment.month)[1]
        return moment.replace(day=min(moment.day, 28)) + timedelta(days=days)
    return None


def _deal(db: Transaction, club: Club) -> list[str]:
    members = membership.present_members(db, club.id)
    _leave_out_the_absent(db, members)
    active = [member for member in members if member.state == MemberState.ACTIVE]
    is_away = PlayerRow.id.in_([one.player_id for one in active]), PlayerRow.away_until > now()
    away = set(db.scalars(select(PlayerRow.id).where(*is_away)))
    playing = {member.id: member for member in active if member.player_id not in away}
    if len(playing) < 2:
        return []
    for player_id in away:
        db.emit(MemberAffected(club.id, player_id, "away"))
    tables = seating.seat(list(playing), seating.meetings(_earlier_tables(db, club)))
    club.rounds += 1
    db.add(new := Round(id=new_key(), club_id=club.id, number=club.rounds, season=club.season))
    organiser = membership.member_of(db, club.id, club.organiser_id)
    assert organiser, "a member's row is never deleted"
    matches = [
        _start(db, club, new, organiser, [playing[one] for one in table]) for table in tables
    ]
    return [deal.id for table in matches for deal in table.deals]


def _leave_out_the_absent(db: Transaction, members: Sequence[Member]) -> None:
    for member in absentees.who_timed_out(db, members):
        if member.state == MemberState.ACTIVE:
            member.state = MemberState.TIMED_OUT
            db.emit(MemberAffected(member.club_id, member.player_id, "timed-out"))


def _earlier_tables(db: Transaction, club: Club) -> list[list[list[str]]]:
    recent = Round.club_id == club.id, Round.number > club.rounds - ROUNDS_REMEMBERED
    seats = select(Round.number, Score.game_id, Score.member_id).join(Round).where(*recent)
    found: dict[int, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for number, game_id, member_id in db.execute(seats):
        found[number][game_id].append(member_id)
    return [list(found[number].values()) for number in sorted(found)]


def _start(
    db: Transaction, club: Club, one: Round, organiser: Member, members: Sequence[Member]
) -> Table:
    """A fair match side by side. The computer plays a late turn, so that the table goes on."""
    row = GameOptions(
        title=f"{club.name} #{one.number}",
        guests=(),
        turn_seconds=club.turn_seconds,
        length=len(members),
        together=True,
        on_timeout="play",
        clocks_everyone=True,
    ).to_row()
    row.club_id, row.host_id, row.host_name = club.id, organiser.player_id, organiser.name
    row.seats = [
        SeatRow(number=n, player_id=member.player_id, name=member.name, state=SeatState.ACCEPTED)
        for n, member in enumerate(members)
    ]
    invitations.begin_if_full(table := create.store(db, row))
    ids = {member.player_id: member.id for member in members}
    db.add_all(
        Score(
            game_id=table.id, seat=seat.number, round_id=one.id, member_id=ids[seat.player_id or ""]
        )
        for seat in table.seats
    )
    return table
