"""Emptying the outbox. A letter is leased, written, sent, and only then marked as sent."""

import logging
from collections.abc import Callable, Sequence
from contextlib import closing
from time import monotonic
from typing import Protocol

from chinese_ten_service.mail.outbound.compose import Composer
from chinese_ten_service.mail.outbound.draft import Dropped
from chinese_ten_service.mail.outbound.headers import sender_address
from chinese_ten_service.mail.outbound.policy import Held
from chinese_ten_service.mail.outbound.retries import Outcome, label, settle
from chinese_ten_service.mail.transports import smtp
from chinese_ten_service.mail.transports.dev_mailbox import DevMailbox
from chinese_ten_service.players import deliverability
from chinese_ten_service.site import Site
from chinese_ten_service.store import outbox
from chinese_ten_service.store.database import UNAVAILABLE, Job, Transaction
from chinese_ten_service.store.models import OutboxMessage

# The letters of a batch are marked as sent together, so a crash can repeat them all. They are
# written from the games as they were when the batch began, so it must not last long.
LARGEST_BATCH = {Job.URGENT_MAIL: 1, Job.BULK_MAIL: 32}
LONGEST_BATCH_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Transport(Protocol):
    def send(self, address: str, raw: bytes) -> None: ...
    def close(self) -> None: ...


def transport_for(site: Site) -> Transport:
    server = site.settings.smtp
    return smtp.Smtp(server, sender_address(site.settings)) if server else DevMailbox(site.database)


def deliver(site: Site, lane: Job, may_go_on: Callable[[], bool]) -> None:
    """Send what is due, until none is left or the server is down."""
    with site.database.write() as db:
        letters = outbox.lease(db, lane, 1)
    with closing(transport_for(site)) as transport:
        while letters:
            outcomes = _attempt_batch(site, transport, letters)
            with site.database.write() as db:
                _close_batch(db, site, letters, outcomes)
                goes_on = may_go_on() and not isinstance(outcomes[-1], smtp.ServerDown)
                size = min(2 * len(outcomes), LARGEST_BATCH[lane])  # A slow server gets few.
                letters = outbox.lease(db, lane, size) if goes_on else []


def _attempt_batch(
    site: Site, transport: Transport, letters: Sequence[OutboxMessage]
) -> list[Outcome]:
    """The outcomes of the first letters: at least one, and as many as there is time for."""
    composer, until = Composer(site, letters), monotonic() + LONGEST_BATCH_SECONDS
    outcomes = []
    for letter in letters:
        outcomes.append(_attempt(composer, transport, letter))
        if isinstance(outcomes[-1], smtp.ServerDown) or monotonic() > until:
            break
    return outcomes


def _attempt(composer: Composer, transport: Transport, letter: OutboxMessage) -> Outcome:
    try:
        mail = composer.compose(letter)
        transport.send(mail.to.address, mail.raw)
    except UNAVAILABLE:
        raise
    except (Dropped, Held, smtp.SendFailure) as reason:
        return reason
    except Exception as error:
        logger.exception("%s could not be written", label(letter))
        return error
    return mail


def _close_batch(
    db: Transaction, site: Site, letters: Sequence[OutboxMessage], outcomes: Sequence[Outcome]
) -> None:
    if len(letters) > 1:
        deliverability.lock_players(db, [letter.player_id for letter in letters])
    for letter, outcome in zip(letters, outcomes, strict=False):
        settle(db, site, letter, outcome)
    for letter in letters[len(outcomes) :]:
        outbox.release(db, letter)
