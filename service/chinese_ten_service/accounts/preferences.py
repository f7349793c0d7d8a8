"""A player's settings, and what a change does to their open turns."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Literal

from sqlalchemy import case, literal, select, update

from chinese_ten.errors import N_
from chinese_ten_service.common import rate_limits, validation
from chinese_ten_service.common.errors import InvalidToken, UserError
from chinese_ten_service.game import clocks, flow
from chinese_ten_service.game.repository import lock_tables_of
from chinese_ten_service.game.table import Table
from chinese_ten_service.players.identity import LocaleHint, adopt
from chinese_ten_service.players.local_time import MAX_QUIET_HOURS, morning_of, next_digest, zone_of
from chinese_ten_service.store.columns import UtcTime, now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Absence, OutboxMessage, Player, Seat
from chinese_ten_service.store.outbox import QUIET_HOURS, State

AWAY_PER_YEAR = timedelta(days=30)
YEAR = timedelta(days=365)

MailChoice = Literal["turn", "digest", "none"]


@dataclass(frozen=True)
class Preferences:
    name: str
    locale: LocaleHint
    quiet_hours: tuple[int, int] | None
    mail: MailChoice
    chooses_flips: bool
    plays_last_card: bool
    blocks_invitations: bool


def lock_player(db: Transaction, player_id: str) -> tuple[Player, list[Table]]:
    """The player and their unfinished games, safe to change together."""
    tables = lock_tables_of(db, player_id)
    lock = {"key_share": True}
    return db.get_one(Player, player_id, with_for_update=lock, populate_existing=True), tables


def mail_choice(player: Player) -> MailChoice:
    return "none" if player.unsubscribed else "digest" if player.digest_at else "turn"


def save_preferences(db: Transaction, player_id: str, wanted: Preferences) -> None:
    player, tables = lock_player(db, player_id)
    name, before = validation.name(wanted.name), mail_choice(player)
    if name != player.name:
        player.name = name
        db.execute(update(Seat).where(Seat.player_id == player.id).values(name=name))
    player.quiet_from, player.quiet_until = _checked_quiet_hours(wanted.quiet_hours)
    player.chooses_flips, player.plays_last_card = wanted.chooses_flips, wanted.plays_last_card
    player.blocks_invitations = wanted.blocks_invitations
    player.unsubscribed = wanted.mail == "none"
    player.digest_at = (player.digest_at or now() + YEAR) if wanted.mail == "digest" else None
    _move_to(db, player, tables, wanted.locale)
    if wanted.mail != before:
        announce_again(db, player, tables)


def set_locale(db: Transaction, player_id: str, locale: LocaleHint) -> None:
    player, tables = lock_player(db, player_id)
    _move_to(db, player, tables, locale)


def player_by_mail_key(db: Transaction, mail_key: str) -> Player:
    player = db.scalar(select(Player).where(Player.mail_key == mail_key))
    if player is None:
        raise InvalidToken(N_("This link no longer works. It may have been replaced."))
    return player


def set_subscribed(db: Transaction, player_id: str, subscribed: bool) -> None:
    player, tables = lock_player(db, player_id)
    resumes = subscribed and player.unsubscribed
    player.unsubscribed = not subscribed
    if resumes:
        announce_again(db, player, tables)


def set_invitable(db: Transaction, player_id: str, invitable: bool) -> None:
    db.get_one(Player, player_id).blocks_invitations = not invitable


def retry_mail(db: Transaction, player_id: str) -> None:
    """The player says that their address works again."""
    player, tables = lock_player(db, player_id)
    player.mail_refused_at = None
    announce_again(db, player, tables)


def announce_again(db: Transaction, player: Player, tables: list[Table]) -> None:
    """Announce the player's open turns anew, as the earlier mail may never have reached them."""
    if not player.unsubscribed:
        rate_limits.ANNOUNCEMENTS_PER_PLAYER.hit(db, player.id)
        player.mail_generation += 1
        for table in tables:
            if clocks.is_on_the_clock(table, player):
                flow.announce_turn(table)


def set_away(db: Transaction, player_id: str, until: date | None) -> None:
    """Hold the player's clocks until the morning of that day. None ends an absence now."""
    player, tables = lock_player(db, player_id)
    moment = min((table.now for table in tables), default=now())
    old_end = max(moment, player.away_until or moment)
    current = select(Absence).where(Absence.player_id == player.id, Absence.end > moment)
    for absence in db.scalars(current).all():
        absence.end = moment
    new_end = _checked_return(db, player, until, moment) if until else moment
    if until:
        db.add(Absence(player_id=player.id, start=moment, end=new_end))
    player.away_until = new_end if until else None
    for table in tables:
        table.touch()
        if new_end != old_end and clocks.is_on_the_clock(table, player):
            clocks.hold(table, old_end, new_end)


def away_time_left(db: Transaction, player: Player, moment: datetime) -> timedelta:
    """What remains of the allowance, counting the 365 days before this moment."""
    since = moment - YEAR
    recent = select(Absence).where(Absence.player_id == player.id, Absence.end > since)
    spans = (min(one.end, moment) - max(one.start, since) for one in db.scalars(recent))
    return AWAY_PER_YEAR - sum(spans, timedelta(0))


def _checked_return(db: Transaction, player: Player, day: date, moment: datetime) -> datetime:
    left = away_time_left(db, player, moment)
    if day <= moment.astimezone(zone_of(player)).date():
        raise UserError(N_("Please choose a day after today."))
    if morning_of(player, day) - moment > left:
        message = N_("You can be away for 30 days a year. Days left: %(days)s.")
        raise UserError(message, days=left.days)
    return morning_of(player, day)


def _checked_quiet_hours(hours: tuple[int, int] | None) -> tuple[int | None, int | None]:
    if hours is None:
        return None, None
    start, end = hours
    if not (0 <= start < 24 and 0 <= end < 24 and 0 < (end - start) % 24 <= MAX_QUIET_HOURS):
        raise UserError(N_("Quiet hours may last from 1 to 14 hours."))
    return hours


def _move_to(db: Transaction, player: Player, tables: list[Table], place: LocaleHint) -> None:
    adopt(player, place)
    if (planned := player.digest_at) and planned > now():
        player.digest_at = next_digest(player, now())
        if player.digest_at > planned:  # A turn that was left to the digest may not last till then.
            announce_again(db, player, tables)
    for table in tables:
        table.touch()
        clocks.respect_quiet_hours(table, player)
    # Mail that waits for the old morning is judged again by the new one.
    waiting = (OutboxMessage.player_id == player.id, OutboxMessage.state == State.PENDING)
    held = update(OutboxMessage).where(*waiting, OutboxMessage.reason == QUIET_HOURS)
    ready_at = case(
        (OutboxMessage.ready_at > now(), literal(now(), UtcTime)), else_=OutboxMessage.ready_at
    )
    db.execute(held.values(due_at=now(), ready_at=ready_at))
