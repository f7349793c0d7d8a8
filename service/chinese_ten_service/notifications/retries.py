"""What follows from an attempt to deliver: the message is finished, or is tried again later."""

import logging
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import select, update

from chinese_ten_service.game.projection import look_again
from chinese_ten_service.lobby import invitations
from chinese_ten_service.lobby.options import LONGEST_TURN
from chinese_ten_service.notifications import notices, outbox, payloads
from chinese_ten_service.notifications.channel import (
    AboutGame,
    Notification,
    Receipt,
    RecipientBusy,
    RecipientRefused,
    SendFailure,
    ServerDown,
    ServerRefused,
    UnexplainedRefusal,
)
from chinese_ten_service.notifications.policy import Dropped, EndpointRemoved, Held
from chinese_ten_service.players import deliverability
from chinese_ten_service.players.endpoints import note_outcome
from chinese_ten_service.players.identity import lock_players
from chinese_ten_service.settings import Settings
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import GameRow, OutboxMessage, OutboxState, SeatRow

LONGEST_PAUSE_FOR_SERVER = timedelta(minutes=5)
LONGEST_PAUSE_FOR_RECIPIENT = timedelta(hours=1)
BUSY_RECIPIENT_PATIENCE = timedelta(days=3)
UNEXPLAINED_PATIENCE = timedelta(days=7)
FIRST_PAUSE_AFTER_BOUNCE, LONGEST_PAUSE_AFTER_BOUNCE = timedelta(minutes=5), timedelta(hours=6)
ATTEMPTS_FOR_A_BROKEN_MESSAGE = 10

logger = logging.getLogger(__name__)


class Sent(NamedTuple):
    notification: Notification
    receipt: Receipt


Outcome = Sent | Exception


def settle(db: Transaction, settings: Settings, leased: OutboxMessage, outcome: Outcome) -> None:
    if isinstance(outcome, Sent):
        _note_delivery(db, leased, outcome)
    elif isinstance(outcome, Dropped):
        if isinstance(outcome, EndpointRemoved):
            notices.fall_back_to_mail(db, leased)
        outbox.finish(leased, OutboxState.DROPPED, str(outcome))
    elif isinstance(outcome, Held):
        # If a fault of ours has already made it late, that time must stay on record.
        if leased.attempts == 1 and now() - leased.ready_at < outbox.LEASE:
            leased.ready_at, leased.attempts = outcome.until, 0
        outbox.postpone(leased, outcome.until, outbox.QUIET_HOURS)
    elif leased.endpoint_id:
        notices.note_failure(db, leased, outcome)
    else:
        _note_failure(db, leased, outcome, _pause(leased, outcome))
    is_warning = leased.kind == payloads.FinalWarning.kind
    was_late = leased.attempts > 1 or now() - leased.ready_at > settings.tolerance
    if leased.offered_at and (is_warning or (was_late and leased.kind == payloads.Turn.kind)):
        look_again(db, now(), GameRow.match_id == leased.game_id)  # Its deadline may have to move.
    logger.info("%s: %s", label(leased), ", ".join(filter(None, (leased.state, leased.reason))))


def note_bounce(db: Transaction, player_id: str, message_id: str, failure: SendFailure) -> None:
    """A message came back after a server took it. Unless its mailbox is at fault, try again."""
    if isinstance(failure, RecipientRefused | RecipientBusy):
        _note_refusal(db, player_id)
        return
    lock_players(db, [player_id])
    message = db.get(OutboxMessage, message_id, with_for_update=True)
    if message and message.player_id == player_id and message.state == OutboxState.SENT:
        message.offered_at = None
        message.details = message.details | {"bounces": message.details.get("bounces", 0) + 1}
        pause = min(FIRST_PAUSE_AFTER_BOUNCE * message.attempts**2, LONGEST_PAUSE_AFTER_BOUNCE)
        _note_failure(db, message, failure, pause)
        look_again(db, now(), GameRow.match_id == message.game_id)


def label(message: OutboxMessage) -> str:
    game = f" of game {message.game_id}" if message.game_id else ""
    return f"{message.kind} {'notice' if message.endpoint_id else 'mail'} {message.id}{game}"


def _note_refusal(db: Transaction, player_id: str | None) -> None:
    deliverability.note_refusal(db, player_id)
    invitations.note_bounce(db, player_id)


def _note_failure(
    db: Transaction, message: OutboxMessage, error: Exception, pause: timedelta
) -> None:
    reason, is_unreachable = str(error) or repr(error), _is_unreachable(db, message, error)
    if is_unreachable or isinstance(error, RecipientBusy):
        message.offered_at = message.offered_at or now()  # From here on, its clock runs.
    if is_unreachable and message.kind != payloads.AddressChanged.kind:
        _note_refusal(db, message.player_id)
    is_broken = not isinstance(error, SendFailure)
    if is_unreachable or (is_broken and message.attempts >= ATTEMPTS_FOR_A_BROKEN_MESSAGE):
        outbox.finish(message, OutboxState.FAILED, reason)
    else:
        outbox.postpone(message, now() + pause, reason)


def _is_unreachable(db: Transaction, message: OutboxMessage, error: Exception) -> bool:
    if isinstance(error, RecipientBusy):
        return now() - (message.offered_at or now()) > BUSY_RECIPIENT_PATIENCE
    if isinstance(error, UnexplainedRefusal):
        has_waited = now() - message.ready_at >= UNEXPLAINED_PATIENCE
        return has_waited or _was_given_up_lately(db, message.player_id)
    return isinstance(error, RecipientRefused)


def _was_given_up_lately(db: Transaction, player_id: str | None) -> bool:
    """One wait is enough for an address: the warning after the turn mail does not wait again."""
    failed = select(OutboxMessage.id).filter_by(player_id=player_id, state=OutboxState.FAILED)
    to_this_address = OutboxMessage.kind != payloads.AddressChanged.kind
    lately = failed.where(OutboxMessage.offered_at > now() - LONGEST_TURN, to_this_address)
    return player_id is not None and db.scalar(lately.limit(1)) is not None


def _pause(message: OutboxMessage, error: Exception) -> timedelta:
    is_ours = isinstance(error, ServerDown | ServerRefused)
    longest = LONGEST_PAUSE_FOR_SERVER if is_ours else LONGEST_PAUSE_FOR_RECIPIENT
    asked = error.retry_after if isinstance(error, SendFailure) else None
    return max(
        min(timedelta(seconds=2 ** min(message.attempts, 20)), longest), asked or timedelta(0)
    )


def _note_delivery(db: Transaction, message: OutboxMessage, sent: Sent) -> None:
    (_, payload, to, about), receipt = sent
    # A warning states its deadline as of now, even if a full mailbox put it off before.
    if message.offered_at is None or isinstance(payload, payloads.FinalWarning):
        message.offered_at = now()
    message.details = payload.model_dump(mode="json")
    outbox.finish(message, OutboxState.SENT)
    if to.endpoint:
        if to.endpoint.failure:
            note_outcome(db, to.endpoint.id, None)
    elif to.player and to.player.mail_refused_at and not isinstance(payload, payloads.SignIn):
        deliverability.note_acceptance(db, to.player.id)
    progress = {"thread": receipt.thread, "chat_mailed": receipt.last_chat_line}
    changes = {name: value for name, value in progress.items() if value}
    if isinstance(about, AboutGame) and changes:
        db.execute(update(SeatRow).where(SeatRow.id == about.seat.id).values(changes))
