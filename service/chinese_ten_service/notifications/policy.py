"""Whether a notification goes out now, later or never, and why."""

from contextlib import suppress
from datetime import datetime, timedelta

from chinese_ten_service.game import repository
from chinese_ten_service.game.match import open_turns, running, timeouts_of, waiting_for
from chinese_ten_service.game.repository import By
from chinese_ten_service.game.table import Table
from chinese_ten_service.notifications import payloads
from chinese_ten_service.notifications.payloads import Payload
from chinese_ten_service.players.local_time import end_of_quiet
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import MemberState, Status
from chinese_ten_service.store.records import Player, Seat

# A digest that leaves less time than this to play comes too late for that turn.
TIME_TO_PLAY = timedelta(hours=3)


class Dropped(Exception):
    """The notification is not sent, for the reason given."""


class EndpointRemoved(Dropped):
    pass


class Held(Exception):
    """The notification waits for the end of its recipient's quiet hours."""

    def __init__(self, until: datetime) -> None:
        self.until = until


def check_current(payload: Payload, table: Table, seat: Seat, player: Player) -> None:
    match payload:
        case payloads.AboutTurn() if not payload.was_asked_for or not table.setup.deals_together:
            _check_turn(payload, table, seat, player)
        case payloads.Dealt() | payloads.Timeout() if not running(table):
            raise Dropped("the game is over")
        case payloads.Timeout(count=int(count)) if count < timeouts_of(table, seat.number):
            raise Dropped("a later mail tells of it")
        case payloads.Invitation() if not table.invitation_is_open(seat):
            raise Dropped("the invitation is no longer open")


def check_news_is_current(payload: Payload, table: Table, player_id: str | None) -> None:
    match payload:
        case payloads.Declined() | payloads.News(what="bounced") if table.status != Status.WAITING:
            raise Dropped("the game is no longer waiting")
        case payloads.GroupTurn(turns=turns):
            seat = table.seat_of(player_id)
            if seat is None or open_turns(table, seat) != turns:
                raise Dropped("the turn is over, or a later notice tells of it")


def check_club_news_is_current(payload: Payload, state: str, player: Player) -> None:
    match payload:
        case payloads.RoundReport() if state in (MemberState.LEFT, MemberState.REMOVED):
            raise Dropped("they are no longer a member")
        case payloads.ClubNews(what="timed-out") if state != MemberState.TIMED_OUT:
            raise Dropped("they are back")
        case payloads.ClubNews(what="away") if (player.away_until or now()) <= now():
            raise Dropped("they are back")


def _check_turn(payload: payloads.AboutTurn, table: Table, seat: Seat, player: Player) -> None:
    waiting, turns = waiting_for(table, seat.number), payload.turns or {table.id: payload.turn}
    meant = [deal for deal in waiting if turns.get(deal.id) == deal.log.turn_id]
    if not meant:
        raise Dropped("the turn is over")
    match payload:
        case payloads.Turn() if payload.generation != player.mail_generation or meant != waiting:
            raise Dropped("the turn is announced by a later mail")
        case payloads.FinalWarning() if not any(is_warned_of(payload, deal) for deal in meant):
            raise Dropped("the deadline has moved")
        case payloads.Reminder() if any(deal.setup.reminded > 1 for deal in meant):
            raise Dropped("the final warning is due")


def is_warned_of(warning: payloads.FinalWarning, table: Table) -> bool:
    clock = table.log.clock
    return bool(clock and clock.deadline_id == warning.warns.get(table.id, warning.deadline_id))


def check_wanted(
    payload: Payload, player: Player, table: Table | None, by_mail: bool = True
) -> None:
    if payload.was_asked_for:
        return
    if by_mail:
        _check_mail_is_wanted(payload, player, table)
    if morning := end_of_quiet(player, now()):
        raise Held(morning)


def _check_mail_is_wanted(payload: Payload, player: Player, table: Table | None) -> None:
    if player.unsubscribed:
        raise Dropped("the player wants no mail")
    if isinstance(payload, payloads.Invitation) and player.blocks_invitations:
        raise Dropped("the player blocks invitations")
    if isinstance(payload, payloads.Digest) and player.digest_at is None:
        raise Dropped("the player no longer wants a digest")
    seat = table.seat_of(player.id) if table and isinstance(payload, payloads.AboutTurn) else None
    waiting = waiting_for(table, seat.number) if table and seat else []
    deadlines = [deal.log.clock.deadline for deal in waiting if deal.log.clock]
    # A warning is queued only when no digest has given it.
    if deadlines and player.digest_at and not isinstance(payload, payloads.FinalWarning):
        too_late = min(deadlines) < player.digest_at + TIME_TO_PLAY
        if not (too_late and isinstance(payload, payloads.Turn)):
            raise Dropped("the next digest covers it")


def sends_nudges(db: Transaction, seat: Seat) -> bool:
    """Whether a nudge would reach the player to move, now or in their morning."""
    table = repository.read(db, By.ID, seat.game_id)
    assert seat.player, "only a person can be nudged"
    if seat.player.has_endpoint or seat.player.address is None:
        return seat.player.has_endpoint
    try:
        with suppress(Held):
            check_wanted(payloads.Nudge(turn=table.log.turn_id, by=0), seat.player, table)
    except Dropped:
        return False
    return True
