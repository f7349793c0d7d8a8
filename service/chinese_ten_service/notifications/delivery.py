"""Emptying the outbox. A message is leased, sent, and only then marked as sent."""

import logging
from collections.abc import Callable, Sequence
from time import monotonic

from chinese_ten_service.notifications import outbox
from chinese_ten_service.notifications.channel import Channel, SendFailure, ServerDown
from chinese_ten_service.notifications.loading import Loader
from chinese_ten_service.notifications.policy import Dropped, Held
from chinese_ten_service.notifications.retries import Outcome, Sent, label, settle
from chinese_ten_service.players.identity import lock_players
from chinese_ten_service.settings import Settings
from chinese_ten_service.store.database import UNAVAILABLE, Database, Job
from chinese_ten_service.store.models import OutboxMessage

# The messages of a batch are marked as sent together, so a crash can repeat them all. They show
# the games as they were when the batch began, so it must not last long.
LARGEST_BATCH = {Job.URGENT_MAIL: 1, Job.BULK_MAIL: 32}
LONGEST_BATCH_SECONDS = 0.5

logger = logging.getLogger(__name__)


def deliver(
    database: Database,
    settings: Settings,
    channel: Channel,
    lane: Job,
    may_go_on: Callable[[], bool] = lambda: True,
) -> None:
    """Send what is due, until none is left or the server is down."""
    with database.write() as db:
        batch = outbox.lease(db, lane, 1)
    while batch:
        outcomes = _attempt_batch(Loader(database.read(), batch), channel, batch)
        tried, untried = batch[: len(outcomes)], batch[len(outcomes) :]
        with database.write() as db:
            if len(batch) > 1:  # Deleting an account locks the player, and then their messages.
                lock_players(db, [message.player_id for message in batch])
            for message, outcome in zip(tried, outcomes, strict=True):
                settle(db, settings, message, outcome)
            outbox.save(db, tried)
            for message in untried:
                outbox.release(db, message)
            goes_on = may_go_on() and not isinstance(outcomes[-1], ServerDown)
            size = min(2 * len(tried), LARGEST_BATCH[lane])  # A slow server gets few.
            batch = outbox.lease(db, lane, size) if goes_on else []


def _attempt_batch(
    loader: Loader, channel: Channel, batch: Sequence[OutboxMessage]
) -> list[Outcome]:
    """The outcomes of the first messages: at least one, and as many as there is time for."""
    outcomes, until = [], monotonic() + LONGEST_BATCH_SECONDS
    for message in batch:
        outcomes.append(_attempt(loader, channel, message))
        if isinstance(outcomes[-1], ServerDown) or monotonic() > until:
            break
    return outcomes


def _attempt(loader: Loader, channel: Channel, message: OutboxMessage) -> Outcome:
    try:
        notification = loader.load(message)
        return Sent(notification, channel.send(notification))
    except UNAVAILABLE:
        raise
    except (Dropped, Held, SendFailure) as reason:
        return reason
    except Exception as error:
        logger.exception("%s could not be written", label(message))
        return error
