"""Starting a club, and what only its organiser may do. The members can see each act."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import func, select, update

from chinese_ten.errors import N_
from chinese_ten_service.clubs import membership, rounds
from chinese_ten_service.clubs.events import MemberAffected
from chinese_ten_service.common import rate_limits, validation
from chinese_ten_service.common.addresses import Contact, check_distinct
from chinese_ten_service.common.errors import Conflict, NotAllowed, UserError
from chinese_ten_service.game import repository
from chinese_ten_service.lobby.invitations import default_name, require_may_host
from chinese_ten_service.lobby.options import DEFAULT_TURN_SECONDS, GameOptions, Guest
from chinese_ten_service.players import endpoints
from chinese_ten_service.players.identity import (
    ANONYMOUS,
    LocaleHint,
    lock_players,
    player_at,
    suggest_locale,
)
from chinese_ten_service.settings import Settings
from chinese_ten_service.store.columns import new_key, now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import (
    Club,
    ClubLogRow,
    EndpointRow,
    GameRow,
    Member,
    MemberState,
    PlayerRow,
    Round,
    Schedule,
    Status,
)
from chinese_ten_service.store.records import Player


class ClubRules(NamedTuple):
    name: str
    schedule: str = Schedule.MANUAL
    turn_seconds: int = DEFAULT_TURN_SECONDS


class Organiser(NamedTuple):
    """Someone who acts as the organiser of a club. Each use case checks that they are."""

    club_id: str
    player_id: str


def start_club(
    db: Transaction, player: Player, name: str, rules: ClubRules, settings: Settings
) -> str:
    """Returns its id. A second try with the same name finds the first club."""
    require_may_host(player.address, settings)
    [row], name = lock_players(db, [player.id]), validation.name(name)
    row.name = row.name or name
    for club in membership.clubs_of(db, player.id):
        if (club.organiser_id, club.name) == (player.id, _checked_name(rules)):
            return club.id
    rate_limits.CLUBS_PER_ORGANISER.hit(db, player.id)
    return _store(db, rules, {player.id: name})


def start_with_members(db: Transaction, rules: ClubRules, contacts: Sequence[Contact]) -> str:
    """The operator's way: nobody is asked. The first contact is the organiser."""
    if len(contacts) > membership.MOST_MEMBERS:
        raise UserError(N_("A club may have up to 200 members."))
    check_distinct([contact.address for contact in contacts])
    names = {}
    for number, contact in enumerate(contacts):
        player = player_at(db, contact.address, LocaleHint())
        player.confirmed, player.name = True, player.name or contact.name
        names[player.id] = contact.name or player.name or default_name(number)
    return _store(db, rules, names)


def require_organiser(club: Club, player_id: str) -> Club:
    if club.organiser_id != player_id:
        raise NotAllowed(N_("Only the organiser of this club can do that."))
    return club


def set_rules(db: Transaction, who: Organiser, rules: ClubRules) -> None:
    club = _lock(db, who)
    if rules != (club.name, club.schedule, club.turn_seconds):
        _apply(db, club, rules)
        _log(db, club, "rules")


def deal_now(db: Transaction, who: Organiser, number: int) -> None:
    """`number` is the round that the page offered, so that a second click deals no other."""
    club = _lock(db, who)
    if number != club.rounds + 1:
        raise Conflict(N_("That round has been dealt already."))
    rate_limits.ROUNDS_PER_ORGANISER.hit(db, who.player_id)
    rounds.deal_now(db, club)
    _log(db, club, "dealt")


def start_season(db: Transaction, who: Organiser) -> None:
    club = _lock(db, who)
    if db.scalar(select(Round.id).filter_by(club_id=club.id, season=club.season).limit(1)) is None:
        raise Conflict(N_("This season has had no round yet."))
    club.season += 1
    _log(db, club, "season")


def replace_link(db: Transaction, who: Organiser) -> None:
    club = _lock(db, who)
    membership.replace_link(db, club)
    _log(db, club, "link")


def remove(db: Transaction, who: Organiser, member_id: str) -> str:
    """Returns their name. The link is replaced, or they could join again."""
    club = _lock(db, who)
    member = _other_member(db, club, member_id)
    member.state = MemberState.REMOVED
    membership.replace_link(db, club)
    _log(db, club, "removed", member)
    db.emit(MemberAffected(club.id, member.player_id, "removed"))
    return member.name


def hand_over(db: Transaction, who: Organiser, member_id: str, settings: Settings) -> str:
    """Returns the new organiser's name."""
    club = _lock(db, who)
    member = _other_member(db, club, member_id)
    if not _may_organise(db, member, settings):
        raise NotAllowed(N_("This is a private site: only its own hosts may start games."))
    _pass_on(db, club, member)
    return member.name


def set_locale(db: Transaction, who: Organiser, member_id: str, locale: LocaleHint) -> None:
    club = _lock(db, who)
    member = _other_member(db, club, member_id)
    suggest_locale(db, member.player_id, locale)
    _log(db, club, "locale", member)


def set_webhook(db: Transaction, who: Organiser, url: str) -> None:
    club = _lock(db, who)
    webhook_id = endpoints.group_webhook(db, who.player_id, club.webhook_id, url)
    if webhook_id != club.webhook_id:
        club.webhook_id = webhook_id
        _log(db, club, "webhook")


def test_webhook(db: Transaction, who: Organiser) -> None:
    endpoints.request_test(
        db, who.player_id, endpoints.find_endpoint(db, _lock(db, who).webhook_id)
    )


def forget_member(db: Transaction, player_id: str, settings: Settings) -> None:
    """Their account is being deleted. A club of theirs goes to its oldest member who may host."""
    for club, member in membership.lock_memberships(db, player_id):
        member.name, member.state, member.reply_key = ANONYMOUS, MemberState.REMOVED, new_key()
        if club.organiser_id == player_id:
            others, club.webhook_id = membership.present_members(db, club.id), None
            if heir := next((one for one in others if _may_organise(db, one, settings)), None):
                _pass_on(db, club, heir)
            else:
                membership.close(db, club)


def _store(db: Transaction, rules: ClubRules, names: dict[str, str]) -> str:
    club = Club(id=new_key(), organiser_id=next(iter(names)), rounds=0)
    _apply(db, club, rules)
    db.add(club)
    db.flush()
    for order, (player_id, name) in enumerate(names.items()):
        member = Member(club_id=club.id, player_id=player_id, name=name, state=MemberState.ACTIVE)
        member.joined_at = now() - timedelta(microseconds=len(names) - order)
        db.add(member)
    return club.id


def _apply(db: Transaction, club: Club, rules: ClubRules) -> None:
    if rules.schedule not in list(Schedule):
        raise UserError(N_("Please choose when the rounds are dealt."))
    GameOptions(title="", guests=(Guest(),), turn_seconds=rules.turn_seconds).check()
    club.name, club.turn_seconds = _checked_name(rules), rules.turn_seconds
    if club.schedule != rules.schedule:
        club.schedule = rules.schedule
        rounds.plan_next(db, club)


def _checked_name(rules: ClubRules) -> str:
    if validation.is_visible(name := validation.one_line(rules.name, validation.MAX_NAME)):
        return name
    raise UserError(N_("Please give the club a name."))


def _lock(db: Transaction, who: Organiser) -> Club:
    club = require_organiser(membership.lock_club(db, who.club_id), who.player_id)
    rate_limits.CHANGES_PER_CLUB.hit(db, club.id)
    return club


def _other_member(db: Transaction, club: Club, member_id: str) -> Member:
    for member in membership.present_members(db, club.id):
        if member.id == member_id and member.player_id != club.organiser_id:
            return member
    raise Conflict(N_("They are no longer a member of this club."))


def _may_organise(db: Transaction, member: Member, settings: Settings) -> bool:
    return settings.may_host(db.get_one(PlayerRow, member.player_id).address)


def _pass_on(db: Transaction, club: Club, heir: Member) -> None:
    """The tables that are under way, and the club's own webhook, go with the club."""
    running = select(GameRow.id).filter_by(
        host_id=club.organiser_id, club_id=club.id, status=Status.PLAYING
    )
    tables = repository.lock_many(db, db.scalars(running).all())
    for table in tables:
        table.update(webhook_id=None)  # Its address is the old organiser's secret.
    theirs = update(GameRow).where(GameRow.id.in_([table.id for table in tables]))
    db.execute(theirs.values(host_id=heir.player_id, host_name=heir.name))
    db.execute(update(EndpointRow).filter_by(id=club.webhook_id).values(player_id=heir.player_id))
    club.organiser_id = heir.player_id
    _log(db, club, "organiser", heir)
    db.emit(MemberAffected(club.id, heir.player_id, "organiser"))


def _log(db: Transaction, club: Club, kind: str, member: Member | None = None) -> None:
    position = db.scalar(select(func.count()).where(ClubLogRow.club_id == club.id))
    db.add(
        ClubLogRow(club_id=club.id, position=position, kind=kind, member_id=member and member.id)
    )
