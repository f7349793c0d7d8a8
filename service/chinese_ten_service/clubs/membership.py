"""Joining a club, sitting out, coming back and leaving."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, select, update

from chinese_ten.errors import N_
from chinese_ten_service.common import validation
from chinese_ten_service.common.errors import Conflict, InvalidToken, NotAllowed
from chinese_ten_service.store.columns import new_key
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Club, Member, MemberState, PlayerRow, Schedule, Score

MOST_MEMBERS = 200
IS_PRESENT = Member.state.not_in([MemberState.LEFT, MemberState.REMOVED])
_NO_MEMBER = N_("You are not a member of this club.")


def lock_club(db: Transaction, club_id: str) -> Club:
    """Lock it before any game: docs/design.md has the order that rules out deadlocks."""
    if club := _locked(db, Club.id == club_id):
        return club
    raise InvalidToken(N_("There is no such club."))


def lock_memberships(db: Transaction, player_id: str) -> list[tuple[Club, Member]]:
    own = select(Member).filter_by(player_id=player_id).order_by(Member.club_id)
    return [(lock_club(db, member.club_id), member) for member in db.scalars(own).all()]


def lock_by_link(db: Transaction, join_key: str) -> Club:
    return _of_link(_locked(db, Club.join_key == join_key))


def open_link(db: Transaction, join_key: str) -> Club:
    return _of_link(db.scalar(select(Club).filter_by(join_key=join_key)))


def member_of(db: Transaction, club_id: str | None, player_id: str | None) -> Member | None:
    """Also one who has left or was removed."""
    return db.scalar(select(Member).filter_by(club_id=club_id, player_id=player_id))


def require_member(db: Transaction, club_id: str | None, player_id: str) -> Member:
    """Whoever left of their own accord may look and come back, until the link is replaced."""
    member = member_of(db, club_id, player_id)
    if member is None or member.state == MemberState.REMOVED:
        raise NotAllowed(_NO_MEMBER)
    return member


def member_with_reply_key(db: Transaction, reply_key: str) -> Member:
    if member := db.scalar(select(Member).filter_by(reply_key=reply_key)):
        return member
    raise InvalidToken(N_("This link no longer works. It may have been replaced."))


def present_members(db: Transaction, club_id: str) -> Sequence[Member]:
    """Those who joined first come first."""
    members = select(Member).filter_by(club_id=club_id).where(IS_PRESENT)
    return db.scalars(members.order_by(Member.joined_at, Member.name)).all()


def clubs_of(db: Transaction, player_id: str) -> Sequence[Club]:
    clubs = select(Club).join(Member).where(Member.player_id == player_id, IS_PRESENT)
    return db.scalars(clubs.order_by(Club.name)).all()


def join(db: Transaction, join_key: str, player_id: str, name: str) -> str:
    """Returns the club's id. Joining twice changes nothing."""
    club, name = lock_by_link(db, join_key), validation.name(name)
    member = member_of(db, club.id, player_id)
    if member is None or member.state in (MemberState.LEFT, MemberState.REMOVED):
        _require_room(db, club.id)
        member = member or Member(club_id=club.id, player_id=player_id)
        member.name, member.state = _unlike_the_others(db, club.id, name), MemberState.ACTIVE
        db.add(member)
        player = db.get_one(PlayerRow, player_id)
        player.name = player.name or name
    return club.id


def sit_out(db: Transaction, club_id: str, player_id: str) -> None:
    """From the next round on. A table that is under way plays on."""
    lock_club(db, club_id)
    member = require_member(db, club_id, player_id)
    if member.state == MemberState.LEFT:
        raise NotAllowed(_NO_MEMBER)
    member.state = MemberState.SITTING_OUT


def come_back(db: Transaction, club_id: str, player_id: str) -> None:
    lock_club(db, club_id)
    member = require_member(db, club_id, player_id)
    if member.state == MemberState.LEFT:
        _require_room(db, club_id)
    member.state = MemberState.ACTIVE
    # They have just shown that they are there, whatever they missed before.
    db.execute(update(Score).filter_by(member_id=member.id, is_judged=False).values(is_judged=True))


def leave(db: Transaction, club_id: str, player_id: str) -> None:
    club, member = lock_club(db, club_id), require_member(db, club_id, player_id)
    if club.organiser_id == player_id:
        if len(present_members(db, club_id)) > 1:
            raise Conflict(N_("You organise this club. Please hand it over before you leave."))
        close(db, club)
    member.state = MemberState.LEFT


def replace_link(db: Transaction, club: Club) -> None:
    """Those who have left need the new link to come back."""
    club.join_key = new_key()
    gone = update(Member).filter_by(club_id=club.id, state=MemberState.LEFT)
    db.execute(gone.values(state=MemberState.REMOVED))


def close(db: Transaction, club: Club) -> None:
    """Nobody is left to run it, so nobody can join and no round is due."""
    replace_link(db, club)
    club.schedule, club.due_at, club.webhook_id = Schedule.MANUAL, None, None


def _locked(db: Transaction, which: ColumnElement[bool]) -> Club | None:
    locking = select(Club).where(which).with_for_update(key_share=True)
    return db.scalar(locking.execution_options(populate_existing=True))


def _of_link(club: Club | None) -> Club:
    if club is None:
        raise InvalidToken(N_("This link no longer works. It may have been replaced."))
    return club


def _unlike_the_others(db: Transaction, club_id: str, name: str) -> str:
    """A second Mei becomes "Mei 2", until she changes it in her settings."""
    taken = {member.name.casefold() for member in present_members(db, club_id)}
    numbered = (f"{name[: validation.MAX_NAME - 4]} {n}" for n in range(2, MOST_MEMBERS + 2))
    return next(one for one in (name, *numbered) if one.casefold() not in taken)


def _require_room(db: Transaction, club_id: str) -> None:
    if len(present_members(db, club_id)) >= MOST_MEMBERS:
        raise Conflict(N_("This club is full: it has 200 members."))
