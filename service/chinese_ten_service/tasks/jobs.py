"""The background jobs, as plain functions."""

import logging
import threading
from collections.abc import Callable
from functools import partial

from flask import Flask
from sqlalchemy import exists, select

from chinese_ten_service.games import pruning, sweep, thinking
from chinese_ten_service.games.thinking import Thinker
from chinese_ten_service.mail import delivery, imap
from chinese_ten_service.site import Site
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import UNAVAILABLE, Database, Job
from chinese_ten_service.store.models import GameRow, Letter, StoredReview
from chinese_ten_service.store.outbox import PRIORITIES
from chinese_ten_service.tasks.thinker import Interrupted, think_apart

SWEEP, INBOX, PRUNE = "sweep", "inbox", "prune"

logger = logging.getLogger(__name__)


class Jobs:
    def __init__(self, site: Site, app: Flask, think: Thinker | None = None) -> None:
        self.stopping = threading.Event()
        self._site, self._app = site, app
        self._think: Thinker = think or partial(think_apart, self.stopping)
        self._work: dict[str, Callable[[], None]] = {
            SWEEP: self._sweep,
            INBOX: partial(imap.poll, site, self._may_go_on),
            PRUNE: partial(pruning.prune, site.database),
            Job.BOTS: partial(self._repeat, thinking.move_one_bot),
            Job.REVIEWS: partial(self._repeat, thinking.review_one_game),
            **{
                job: partial(delivery.deliver, site, priority, self._may_go_on)
                for job, priority in PRIORITIES.items()
            },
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

    def _repeat(self, do_one: Callable[[Database, Thinker], bool]) -> None:
        while self._may_go_on() and do_one(self._site.database, self._think):
            pass


def _jobs_with_work(database: Database) -> set[Job]:
    moment = now()
    is_due = {
        Job.BOTS: exists().where(GameRow.think_at <= moment),
        Job.REVIEWS: exists().where(StoredReview.due_at <= moment),
        **{
            job: exists().where(Letter.priority == priority, Letter.due_at <= moment)
            for job, priority in PRIORITIES.items()
        },
    }
    with database.read() as db:
        answers = db.execute(select(*is_due.values())).one()
    return {job for job, due in zip(is_due, answers, strict=True) if due}
