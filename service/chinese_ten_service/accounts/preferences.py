"""A player's settings, and what a change does to their open turns."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Literal

from sqlalchemy import update

from chinese_ten.errors import N_
from chinese_ten_service.accounts.locking import LockedAccount, lock_account
from chinese_ten_service.common import rate_limits, validation
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.game import clocks
from chinese_ten_service.game.events import LocalTimeChanged, TurnStillOpen
from chinese_ten_service.players.identity import LocaleHint, adopt
from chinese_ten_service.players.local_time import MAX_QUIET_HOURS, next_digest
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Member, PlayerRow, SeatRow
from chinese_ten_service.store.records import Player

MailChoice = Literal["turn", "digest", "fallback", "none"]


@dataclass(frozen=True)
class Preferences:
    name: str
    locale: LocaleHint
    quiet_hours: tuple[int, int] | None
    mail: MailChoice
    chooses_flips: bool
    plays_last_card: bool
    blocks_invitations: bool


def mail_choice(player: Player) -> MailChoice:
    if player.unsubscribed:
        return "none"
    return "digest" if player.digest_at else "fallback" if player.mail_is_fallback else "turn"


def save_preferences(db: Transaction, player_id: str, wanted: Preferences) -> None:
    account = lock_account(db, player_id)
    row, name, before = account.row, validation.name(wanted.name), account.player
    if name != row.name:
        row.name = name
        db.execute(update(SeatRow).where(SeatRow.player_id == row.id).values(name=name))
        db.execute(update(Member).where(Member.player_id == row.id).values(name=name))
    row.quiet_from, row.quiet_until = _checked_quiet_hours(wanted.quiet_hours)
    row.chooses_flips, row.plays_last_card = wanted.chooses_flips, wanted.plays_last_card
    row.blocks_invitations = wanted.blocks_invitations
    row.unsubscribed, row.mail_is_fallback = wanted.mail == "none", wanted.mail == "fallback"
    row.digest_at = row.digest_at if wanted.mail == "digest" else None
    _apply_locale(account, wanted.locale, before)
    if wanted.mail == "digest" and row.digest_at is None:
        row.digest_at = next_digest(account.player, now())
    if wanted.mail != mail_choice(before):
        announce_again(account)


def set_locale(db: Transaction, player_id: str, locale: LocaleHint) -> None:
    account = lock_account(db, player_id)
    _apply_locale(account, locale, account.player)


def set_subscribed(db: Transaction, player_id: str, subscribed: bool) -> None:
    account = lock_account(db, player_id)
    resumes = subscribed and account.row.unsubscribed
    account.row.unsubscribed = not subscribed
    if resumes:
        announce_again(account)


def set_invitable(db: Transaction, player_id: str, invitable: bool) -> None:
    db.get_one(PlayerRow, player_id).blocks_invitations = not invitable


def retry_mail(db: Transaction, player_id: str) -> None:
    """The player says that their address works again."""
    account = lock_account(db, player_id)
    account.row.mail_refused_at = None
    announce_again(account)


def announce_again(account: LockedAccount) -> None:
    """Announce the player's open turns anew, as the earlier mail may never have reached them."""
    if not account.row.unsubscribed:
        rate_limits.ANNOUNCEMENTS_PER_PLAYER.hit(account.db, account.row.id)
        account.row.mail_generation += 1
        for table, seat in account.seats():
            if table.is_on_the_clock(seat):
                table.emit(TurnStillOpen(seat))


def _checked_quiet_hours(hours: tuple[int, int] | None) -> tuple[int | None, int | None]:
    if hours is None:
        return None, None
    start, end = hours
    if not (0 <= start < 24 and 0 <= end < 24 and 0 < (end - start) % 24 <= MAX_QUIET_HOURS):
        raise UserError(N_("Quiet hours may last from 1 to 14 hours."))
    return hours


def _apply_locale(account: LockedAccount, locale: LocaleHint, before: Player) -> None:
    row = account.row
    adopt(row, locale, is_chosen=True)
    hours = attrgetter("time_zone", "quiet_from", "quiet_until")
    has_new_hours = row.quiet_from is not None and hours(row) != hours(before)
    if (planned := row.digest_at) and planned > now():
        row.digest_at = next_digest(account.player, now())
        if row.digest_at > planned:  # A turn that was left to the digest may not last till then.
            announce_again(account)
    for table, seat in account.seats():
        table.touch()
        if has_new_hours and table.is_on_the_clock(seat):
            clocks.respect_quiet_hours(table)
    account.db.emit(LocalTimeChanged(row.id))
