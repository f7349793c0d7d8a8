"""Whether a notification goes out now, later or never, and why."""

from contextlib import suppress
from datetime import datetime, timedelta

from chinese_ten_service.game import repository
from chinese_ten_service.game.repository import By
from chinese_ten_service.game.table import Table
from chinese_ten_service.notifications import payloads
from chinese_ten_service.notifications.payloads import Payload
from chinese_ten_service.players.local_time import end_of_quiet
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Status
from chinese_ten_service.store.records import Player, Seat

# A digest that leaves less time than this to play comes too late for that turn.
TIME_TO_PLAY = timedelta(hours=3)


class Dropped(Exception):
    """The notification is not sent, for the reason given."""


class Held(Exception):
    """The notification waits for the end of its recipient's quiet hours."""

    def __init__(self, until: datetime) -> None:
        self.until = until


def check_current(payload: Payload, table: Table, seat: Seat, player: Player) -> None:
    clock = table.log.clock
    match payload:
        case payloads.AboutTurn(turn=turn) if turn != table.log.turn_id:
            raise Dropped("the turn is over")
        case payloads.Turn(generation=generation) if generation != player.mail_generation:
            raise Dropped("the turn is announced by a later mail")
        case payloads.FinalWarning(deadline_id=warned) if clock and warned != clock.deadline_id:
            raise Dropped("the deadline has moved")
        case payloads.Reminder() if table.setup.reminded > 1:
            raise Dropped("the final warning is due")
        case payloads.Dealt() | payloads.Timeout() if table.game.is_over:
            raise Dropped("the game is over")
        case payloads.Invitation() if not table.invitation_is_open(seat):
            raise Dropped("the invitation is no longer open")
        case payloads.Declined() if table.status != Status.WAITING:
            raise Dropped("the game is no longer waiting")


def check_wanted(payload: Payload, player: Player, table: Table | None) -> None:
    if payload.was_asked_for:
        return
    if player.unsubscribed:
        raise Dropped("the player wants no mail")
    if isinstance(payload, payloads.Invitation) and player.blocks_invitations:
        raise Dropped("the player blocks invitations")
    if isinstance(payload, payloads.Digest) and player.digest_at is None:
        raise Dropped("the player no longer wants a digest")
    clock = table.log.clock if table and isinstance(payload, payloads.AboutTurn) else None
    # A warning is queued only when no digest has given it.
    if clock and player.digest_at and not isinstance(payload, payloads.FinalWarning):
        too_late = clock.deadline < player.digest_at + TIME_TO_PLAY
        if not (too_late and isinstance(payload, payloads.Turn)):
            raise Dropped("the next digest covers it")
    if morning := end_of_quiet(player, now()):
        raise Held(morning)


def sends_nudges(db: Transaction, game_id: str) -> bool:
    """Whether a nudge would reach the player to move, now or in their morning."""
    table = repository.read(db, By.ID, game_id)
    seat = table.seat_to_move
    assert seat and seat.player, "only a person can be nudged"
    try:
        with suppress(Held):
            check_wanted(payloads.Nudge(turn=table.log.turn_id, by=0), seat.player, table)
    except Dropped:
        return False
    return True
