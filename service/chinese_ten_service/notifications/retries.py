"""What follows from an attempt to deliver: the message is finished, or is tried again later."""

import logging
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import update

from chinese_ten_service.game.projection import look_again
from chinese_ten_service.notifications import outbox, payloads
from chinese_ten_service.notifications.channel import (
    AboutGame,
    Notification,
    Receipt,
    RecipientBusy,
    RecipientRefused,
    SendFailure,
    ServerDown,
    ServerRefused,
)
from chinese_ten_service.notifications.policy import Dropped, Held
from chinese_ten_service.players import deliverability
from chinese_ten_service.settings import Settings
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import OutboxMessage, OutboxState, SeatRow

LONGEST_PAUSE_FOR_SERVER = timedelta(minutes=5)
LONGEST_PAUSE_FOR_RECIPIENT = timedelta(hours=1)
BUSY_RECIPIENT_PATIENCE = timedelta(days=3)
ATTEMPTS_FOR_A_BROKEN_MESSAGE = 10

logger = logging.getLogger(__name__)


class Sent(NamedTuple):
    notification: Notification
    receipt: Receipt


Outcome = Sent | Exception


def settle(db: Transaction, settings: Settings, leased: OutboxMessage, outcome: Outcome) -> None:
    if isinstance(outcome, Sent):
        _note_delivery(db, settings, leased, outcome)
    elif _recipient_is_unreachable(leased, outcome):
        deliverability.note_refusal(db, leased.player_id)
    _record(leased, outcome)
    logger.info("%s: %s", label(leased), ", ".join(filter(None, (leased.state, leased.reason))))


def label(message: OutboxMessage) -> str:
    game = f" of game {message.game_id}" if message.game_id else ""
    return f"{message.kind} mail {message.id}{game}"


def _record(message: OutboxMessage, outcome: Outcome) -> None:
    if isinstance(outcome, Sent | RecipientRefused | RecipientBusy):
        message.offered_at = message.offered_at or now()
    if isinstance(outcome, Sent):
        outbox.finish(message, OutboxState.SENT)
    elif isinstance(outcome, Dropped):
        outbox.finish(message, OutboxState.DROPPED, str(outcome))
    elif isinstance(outcome, Held):
        # If a fault of ours has already made it late, that time must stay on record.
        if message.attempts == 1 and now() - message.ready_at < outbox.LEASE:
            message.ready_at, message.attempts = outcome.until, 0
        outbox.postpone(message, outcome.until, outbox.QUIET_HOURS)
    elif _is_hopeless(message, outcome):
        outbox.finish(message, OutboxState.FAILED, str(outcome) or repr(outcome))
    else:
        outbox.postpone(message, now() + _pause(message, outcome), str(outcome) or repr(outcome))


def _is_hopeless(message: OutboxMessage, error: Exception) -> bool:
    if isinstance(error, SendFailure):
        return _recipient_is_unreachable(message, error)
    return message.attempts >= ATTEMPTS_FOR_A_BROKEN_MESSAGE


def _recipient_is_unreachable(message: OutboxMessage, error: Exception) -> bool:
    if isinstance(error, RecipientBusy):
        return now() - (message.offered_at or now()) > BUSY_RECIPIENT_PATIENCE
    return isinstance(error, RecipientRefused)


def _pause(message: OutboxMessage, error: Exception) -> timedelta:
    is_ours = isinstance(error, ServerDown | ServerRefused)
    longest = LONGEST_PAUSE_FOR_SERVER if is_ours else LONGEST_PAUSE_FOR_RECIPIENT
    return min(timedelta(seconds=2 ** min(message.attempts, 20)), longest)


def _note_delivery(db: Transaction, settings: Settings, message: OutboxMessage, sent: Sent) -> None:
    (_, payload, to, about), receipt = sent
    was_late = message.attempts > 1 or now() - message.ready_at > settings.tolerance
    if isinstance(payload, payloads.Turn) and message.game_id and was_late:
        look_again(db, [message.game_id], now())  # The sweep then gives the lost time back.
    if to.player and to.player.mail_refused_at and not isinstance(payload, payloads.SignIn):
        deliverability.note_acceptance(db, to.player.id)
    progress = {"thread": receipt.thread, "chat_mailed": receipt.last_chat_line}
    changes = {name: value for name, value in progress.items() if value}
    if isinstance(about, AboutGame) and changes:
        db.execute(update(SeatRow).where(SeatRow.id == about.seat.id).values(changes))
