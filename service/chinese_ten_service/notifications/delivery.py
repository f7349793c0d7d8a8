"""Emptying the outbox. A message is leased, sent, and only then marked as sent."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from time import monotonic

from chinese_ten_service.notifications import outbox
from chinese_ten_service.notifications.channel import Channel, SendFailure, ServerDown
from chinese_ten_service.notifications.loading import Loader
from chinese_ten_service.notifications.policy import Dropped, Held
from chinese_ten_service.notifications.retries import Outcome, Sent, label, settle
from chinese_ten_service.players.identity import lock_players
from chinese_ten_service.settings import Settings
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import UNAVAILABLE, Database, Job, Transaction
from chinese_ten_service.store.models import OutboxMessage

# The messages of a batch are marked as sent together, so a crash can repeat them all. They show
# the games as they were when the batch began, so it must not last long.
LARGEST_BATCH = {Job.NOTICES: 1, Job.REQUESTED_MAIL: 1, Job.URGENT_MAIL: 1, Job.BULK_MAIL: 32}
LONGEST_BATCH_SECONDS = 0.5
# One sender keeps up with a quick server. Another joins whenever a message takes this long.
SLOW_SECONDS = 0.1
MOST_SENDERS = {Job.NOTICES: 16, Job.REQUESTED_MAIL: 2, Job.URGENT_MAIL: 6, Job.BULK_MAIL: 2}
LOOK_SECONDS = 0.2
RENEW_SECONDS = 15

logger = logging.getLogger(__name__)


@dataclass
class Delivery:
    """One run through what is due in a lane, until none is left or the server is down."""

    database: Database
    settings: Settings
    open_channel: Callable[[], AbstractContextManager[Channel]]
    lane: Job
    may_go_on: Callable[[], bool] = lambda: True
    _server_is_down: bool = False
    _leased: dict[str, OutboxMessage] = field(default_factory=dict)
    _sending_since: dict[str, float] = field(default_factory=dict)

    def run(self) -> None:
        most, renewed = MOST_SENDERS[self.lane], monotonic()
        with ThreadPoolExecutor(most, "sender") as pool:
            senders = [pool.submit(self._send_until_empty)]
            while running := wait(senders, LOOK_SECONDS).not_done:
                with suppress(*UNAVAILABLE):  # The senders meet it too, and raise it below.
                    if len(running) < most and self._needs_another_sender():
                        senders.append(pool.submit(self._send_until_empty))
                    if monotonic() - renewed > RENEW_SECONDS:
                        with self.database.write() as db:
                            outbox.renew(db, list(self._leased.values()))
                        renewed = monotonic()
        for sender in senders:
            sender.result()

    def _needs_another_sender(self) -> bool:
        began = min(list(self._sending_since.values()), default=monotonic())
        if monotonic() - began < SLOW_SECONDS or self._server_is_down or not self.may_go_on():
            return False
        with self.database.read() as db:
            due = db.scalar(outbox.earliest_due(self.lane))
        return due is not None and due <= now()

    def _send_until_empty(self) -> None:
        with self.database.write() as db:
            batch = self._lease(db, 1)
        with self.open_channel() as channel:
            while batch:
                self._leased |= {message.id: message for message in batch}
                try:
                    outcomes = self._attempt_batch(channel, batch)
                finally:
                    for message in batch:
                        self._leased.pop(message.id, None)
                batch = self._settle_and_lease(batch, outcomes)

    def _attempt_batch(self, channel: Channel, batch: Sequence[OutboxMessage]) -> list[Outcome]:
        """The outcomes of the first messages: at least one, and as many as there is time for."""
        loader, until = Loader(self.database.read(), batch), monotonic() + LONGEST_BATCH_SECONDS
        outcomes = []
        for message in batch:
            outcomes.append(self._attempt(loader, channel, message))
            self._server_is_down |= isinstance(outcomes[-1], ServerDown)
            if isinstance(outcomes[-1], ServerDown) or monotonic() > until:
                break
        return outcomes

    def _attempt(self, loader: Loader, channel: Channel, message: OutboxMessage) -> Outcome:
        try:
            notification = loader.load(message)
            self._sending_since[message.id] = monotonic()
            return Sent(notification, channel.send(notification))
        except UNAVAILABLE:
            raise
        except (Dropped, Held, SendFailure) as reason:
            return reason
        except Exception as error:
            logger.exception("%s could not be written", label(message))
            return error
        finally:
            self._sending_since.pop(message.id, None)

    def _settle_and_lease(
        self, batch: Sequence[OutboxMessage], outcomes: Sequence[Outcome]
    ) -> list[OutboxMessage]:
        tried, untried = batch[: len(outcomes)], batch[len(outcomes) :]
        with self.database.write() as db:
            if len(batch) > 1:  # Deleting an account locks the player, and then their messages.
                lock_players(db, [message.player_id for message in batch])
            for message, outcome in zip(tried, outcomes, strict=True):
                settle(db, self.settings, message, outcome)
            outbox.save(db, tried)
            for message in untried:
                outbox.release(db, message)
            if isinstance(outcomes[-1], ServerDown) or not self.may_go_on():
                return []
            size = min(2 * len(tried), LARGEST_BATCH[self.lane])  # A slow server gets few.
            return self._lease(db, size)

    def _lease(self, db: Transaction, count: int) -> list[OutboxMessage]:
        """An endpoint gets one sender at a time, so that a slow one cannot take them all."""
        busy = [one.endpoint_id for one in list(self._leased.values()) if one.endpoint_id]
        return outbox.lease(db, self.lane, count, busy)
