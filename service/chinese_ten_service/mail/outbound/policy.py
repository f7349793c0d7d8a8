"""Whether a letter goes out now, later or never, and why."""

from datetime import datetime, timedelta

from chinese_ten_service.game.table import Table
from chinese_ten_service.i18n.catalogs import ENGLISH, shipped
from chinese_ten_service.lobby import invitations
from chinese_ten_service.mail.outbound.draft import Dropped, Recipient
from chinese_ten_service.players.local_time import end_of_quiet, zone_of
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.models import MagicLink, OutboxMessage, Player, Seat, Status
from chinese_ten_service.store.outbox import Kind

# A digest that leaves less time than this to play comes too late for that turn.
TIME_TO_PLAY = timedelta(hours=3)
_ABOUT_ONE_TURN = (Kind.TURN, Kind.REMINDER, Kind.WARNING, Kind.NUDGE, Kind.MORE_TIME)


class Held(Exception):
    """The letter waits for the end of its recipient's quiet hours."""

    def __init__(self, until: datetime) -> None:
        self.until = until


def admit_magic_link(link: MagicLink, player: Player | None) -> Recipient:
    """Sign-in mail is never stopped or held."""
    language = shipped(link.details["language"]) or ENGLISH
    return Recipient(link.address, language, zone_of(player), player.mail_key if player else None)


def admit(letter: OutboxMessage, player: Player | None, table: Table | None) -> Recipient:
    if player is None or player.address is None:
        raise Dropped("the account is deleted")
    if table:
        _check_current(letter, player, table, table.seat_of(player.id))
    if not was_asked_for(letter):
        _check_wanted(letter, player, table)
        if morning := end_of_quiet(player, now()):
            raise Held(morning)
    language = shipped(player.language) or ENGLISH
    was_refused = player.mail_refused_at is not None
    return Recipient(player.address, language, zone_of(player), player.mail_key, was_refused)


def was_asked_for(letter: OutboxMessage) -> bool:
    return letter.kind == Kind.NEW_LINK or bool(letter.details.get("answer"))


def _check_current(letter: OutboxMessage, player: Player, table: Table, seat: Seat | None) -> None:
    kind, details = letter.kind, letter.details
    if seat is None:
        raise Dropped("the player no longer has the seat")
    if kind in _ABOUT_ONE_TURN and details["turn"] != table.log.turn_id:
        raise Dropped("the turn is over")
    if kind == Kind.TURN and details["generation"] != player.mail_generation:
        raise Dropped("the turn is announced by a later letter")
    if kind == Kind.REMINDER and table.row.reminded > 1:
        raise Dropped("the final warning is due")
    if kind in (Kind.DEALT, Kind.TIMEOUT) and table.game.is_over:
        raise Dropped("the game is over")
    if kind == Kind.INVITATION and not invitations.is_open(table, seat):
        raise Dropped("the invitation is no longer open")
    if kind == Kind.DECLINED and table.row.status != Status.WAITING:
        raise Dropped("the game is no longer waiting")


def _check_wanted(letter: OutboxMessage, player: Player, table: Table | None) -> None:
    if player.unsubscribed:
        raise Dropped("the player wants no mail")
    if letter.kind == Kind.INVITATION and player.blocks_invitations:
        raise Dropped("the player blocks invitations")
    if letter.kind == Kind.DIGEST and player.digest_at is None:
        raise Dropped("the player no longer wants a digest")
    clock = table.log.clock if table and letter.kind in _ABOUT_ONE_TURN else None
    if clock and player.digest_at:
        too_late = clock.deadline < player.digest_at + TIME_TO_PLAY
        if not (too_late and letter.kind in (Kind.TURN, Kind.WARNING)):
            raise Dropped("the next digest covers it")
