"""The background jobs, as plain functions."""

import logging
import threading
from collections.abc import Callable
from contextlib import closing
from functools import partial

from flask import Flask
from sqlalchemy import func, select

from chinese_ten_service.jobs import bots, retention, reviews, sweep
from chinese_ten_service.jobs.leases import Compute
from chinese_ten_service.mail.inbound import imap
from chinese_ten_service.mail.outbound.channel import MailChannel
from chinese_ten_service.notifications import delivery
from chinese_ten_service.notifications.outbox import PRIORITIES
from chinese_ten_service.site import Site
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import UNAVAILABLE, Database, Job
from chinese_ten_service.store.models import GameRow, OutboxMessage, StoredReview
from chinese_ten_service.tasks.bot_pool import Interrupted, think_apart

SWEEP, INBOX, PRUNE = "sweep", "inbox", "prune"

logger = logging.getLogger(__name__)


class Jobs:
    def __init__(self, site: Site, app: Flask, think: Compute | None = None) -> None:
        self.stopping = threading.Event()
        self._site, self._app = site, app
        self._think: Compute = think or partial(think_apart, self.stopping)
        self._work: dict[str, Callable[[], None]] = {
            SWEEP: self._sweep,
            INBOX: partial(imap.poll, site, self._may_go_on),
            PRUNE: partial(retention.prune, site.database),
            Job.BOTS: partial(self._repeat, bots.move_one_bot),
            Job.REVIEWS: partial(self._repeat, reviews.review_one_game),
            **{job: partial(self._deliver, job) for job in PRIORITIES},
        }

    @property
    def names(self) -> list[str]:
        return list(self._work)

    def run(self, name: str) -> None:
        if self.stopping.is_set():
            return
        try:
            with self._app.app_context():
                self._work[name]()
        except Interrupted:
            logger.info("%s was cut short, and is taken up again when its lease ends", name)
        except UNAVAILABLE as error:
            logger.warning("%s waits for the database: %s", name, str(error).partition("\n")[0])

    def stop(self) -> None:
        self.stopping.set()
        logger.info("stopping, once the work in hand is done")

    def _may_go_on(self) -> bool:
        return not self.stopping.is_set()

    def _sweep(self) -> None:
        """Besides its own work, the sweep starts any job whose nudge was lost."""
        database = self._site.database
        for _ in sweep.sweep(database, self._site.settings):
            database.on_commit(_jobs_with_work(database))
            if self.stopping.is_set():
                return

    def _deliver(self, lane: Job) -> None:
        site = self._site
        with closing(MailChannel(site)) as channel:
            delivery.deliver(site.database, site.settings, channel, lane, self._may_go_on)

    def _repeat(self, do_one: Callable[[Database, Compute], bool]) -> None:
        while self._may_go_on() and do_one(self._site.database, self._think):
            pass


def _jobs_with_work(database: Database) -> set[Job]:
    # MIN always reads an index. For EXISTS, Postgres may expect an early match and scan every game.
    earliest = {
        Job.BOTS: select(func.min(GameRow.think_at)).where(GameRow.think_at.is_not(None)),
        Job.REVIEWS: select(func.min(StoredReview.due_at)).where(StoredReview.due_at.is_not(None)),
        **{
            job: select(func.min(OutboxMessage.due_at)).where(OutboxMessage.priority == priority)
            for job, priority in PRIORITIES.items()
        },
    }
    with database.read() as db:
        times = db.execute(select(*(query.scalar_subquery() for query in earliest.values()))).one()
    return {job for job, due in zip(earliest, times, strict=True) if due and due <= now()}
