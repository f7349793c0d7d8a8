"""What follows from an attempt to send a letter: it is finished, or it is tried again later."""

import logging
from datetime import timedelta

from sqlalchemy import update

from chinese_ten_service.jobs import outages
from chinese_ten_service.mail.outbound.compose import Composed
from chinese_ten_service.mail.outbound.draft import Dropped
from chinese_ten_service.mail.outbound.policy import Held
from chinese_ten_service.mail.transports import smtp
from chinese_ten_service.players import deliverability
from chinese_ten_service.site import Site
from chinese_ten_service.store import outbox
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import OutboxMessage, Seat
from chinese_ten_service.store.outbox import Kind, State

LONGEST_PAUSE_FOR_SERVER = timedelta(minutes=5)
LONGEST_PAUSE_FOR_MAILBOX = timedelta(hours=1)
BUSY_MAILBOX_PATIENCE = timedelta(days=3)
ATTEMPTS_FOR_A_BROKEN_LETTER = 10

Outcome = Composed | Exception  # The mail that went out, or why none did.

logger = logging.getLogger(__name__)


def settle(db: Transaction, site: Site, leased: OutboxMessage, outcome: Outcome) -> None:
    if isinstance(outcome, Composed):
        _note_delivery(db, site, leased, outcome)
    elif _recipient_is_unreachable(leased, outcome):
        deliverability.note_refusal(db, leased.player_id)
    _record(leased, outcome)
    outbox.save(db, leased)
    logger.info("%s: %s", label(leased), ", ".join(filter(None, (leased.state, leased.reason))))


def _record(letter: OutboxMessage, outcome: Outcome) -> None:
    if isinstance(outcome, Composed | smtp.RecipientRefused | smtp.MailboxBusy):
        letter.offered_at = letter.offered_at or now()
    if isinstance(outcome, Composed):
        outbox.finish(letter, State.SENT)
    elif isinstance(outcome, Dropped):
        outbox.finish(letter, State.DROPPED, str(outcome))
    elif isinstance(outcome, Held):
        # If a fault of ours has already made it late, that time must stay on record.
        if letter.attempts == 1 and now() - letter.ready_at < outbox.LEASE:
            letter.ready_at, letter.attempts = outcome.until, 0
        outbox.postpone(letter, outcome.until, outbox.QUIET_HOURS)
    elif _is_hopeless(letter, outcome):
        outbox.finish(letter, State.FAILED, str(outcome) or repr(outcome))
    else:
        outbox.postpone(letter, now() + _pause(letter, outcome), str(outcome) or repr(outcome))


def _is_hopeless(letter: OutboxMessage, error: Exception) -> bool:
    if isinstance(error, smtp.SendFailure):
        return _recipient_is_unreachable(letter, error)
    return letter.attempts >= ATTEMPTS_FOR_A_BROKEN_LETTER


def _recipient_is_unreachable(letter: OutboxMessage, error: Exception) -> bool:
    if isinstance(error, smtp.MailboxBusy):
        return now() - (letter.offered_at or now()) > BUSY_MAILBOX_PATIENCE
    return isinstance(error, smtp.RecipientRefused)


def _pause(letter: OutboxMessage, error: Exception) -> timedelta:
    is_ours = isinstance(error, smtp.ServerDown | smtp.ServerRefused)
    longest = LONGEST_PAUSE_FOR_SERVER if is_ours else LONGEST_PAUSE_FOR_MAILBOX
    return min(timedelta(seconds=2 ** min(letter.attempts, 20)), longest)


def _note_delivery(db: Transaction, site: Site, letter: OutboxMessage, mail: Composed) -> None:
    draft, changes = mail.draft, dict[str, object]()
    was_held = letter.attempts > 1 or now() - letter.ready_at > outages.tolerance(site.settings)
    if letter.kind == Kind.TURN and was_held:
        deliverability.note_late_announcement(db, letter.game_id)
    if mail.to.was_refused:
        deliverability.note_acceptance(db, letter.player_id)
    if draft.seat_id and draft.thread is None:
        changes["thread"] = mail.message_id
    if draft.chat:
        changes["chat_mailed"] = draft.chat[-1].id
    if changes:
        db.execute(update(Seat).where(Seat.id == draft.seat_id).values(changes))


def label(letter: OutboxMessage) -> str:
    return f"{letter.kind} mail {letter.id}" + (
        f" of game {letter.game_id}" if letter.game_id else ""
    )
