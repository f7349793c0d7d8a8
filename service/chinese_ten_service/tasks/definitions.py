"""The Celery tasks. None has an argument or a countdown: the database says what is due."""

import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from celery import shared_task
from flask import current_app
from sqlalchemy import func, select

from chinese_ten_service.channels.channel import NoticeChannel
from chinese_ten_service.jobs import bots, retention, reviews, sweep
from chinese_ten_service.mail.inbound import imap
from chinese_ten_service.mail.outbound.channel import MailChannel
from chinese_ten_service.notifications.channel import Channel
from chinese_ten_service.notifications.delivery import Delivery
from chinese_ten_service.notifications.outbox import PRIORITIES, earliest_due
from chinese_ten_service.site import Site, current_site
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Database, Job
from chinese_ten_service.store.models import GameRow, StoredReview
from chinese_ten_service.tasks.base import may_go_on
from chinese_ten_service.tasks.bot_pool import BotPool

# One each, so that a long review never keeps a bot from its move.
move_pool, review_pool = BotPool(niceness=5), BotPool(niceness=15)


@shared_task(name=Job.SWEEP.value)
def run_sweep() -> None:
    """Besides its own work, the sweep starts any task that Redis has lost or cannot pass on."""
    site = current_site()
    for _ in sweep.sweep(site.database, site.settings):
        for job in _jobs_with_work(site.database):
            start_here(job)
        if not may_go_on():
            return


@shared_task(name=Job.REQUESTED_MAIL.value)
def send_requested_mail() -> None:
    _deliver(Job.REQUESTED_MAIL, MailChannel)


@shared_task(name=Job.URGENT_MAIL.value)
def send_urgent_mail() -> None:
    _deliver(Job.URGENT_MAIL, MailChannel)


@shared_task(name=Job.BULK_MAIL.value)
def send_bulk_mail() -> None:
    _deliver(Job.BULK_MAIL, MailChannel)


@shared_task(name=Job.NOTICES.value)
def send_notices() -> None:
    _deliver(Job.NOTICES, NoticeChannel)


@shared_task(name=Job.INBOX.value)
def read_inbox() -> None:
    imap.poll(current_site(), may_go_on)


@shared_task(name=Job.BOTS.value)
def move_bots() -> None:
    queue: str | None = ""
    while may_go_on() and queue is not None:
        queue = bots.move_one_bot(current_site().database, move_pool, queue)


@shared_task(name=Job.REVIEWS.value)
def review_games() -> None:
    while may_go_on() and reviews.review_one_deal(current_site().database, review_pool):
        pass


@shared_task(name=Job.PRUNE.value)
def prune() -> None:
    retention.prune(current_site().database)


def start_here(job: Job) -> None:
    # Not a daemon, so that a worker that is stopping finishes the mail in hand.
    task = current_app.extensions["celery"].tasks[job.value]
    threading.Thread(target=task, name=job.value, daemon=False).start()


def _deliver(lane: Job, make: Callable[[Site], Channel]) -> None:
    site, context = current_site(), current_app.app_context

    @contextmanager
    def open_channel() -> Iterator[Channel]:
        with context(), closing(make(site)) as channel:  # Each sender is a thread.
            yield channel

    Delivery(site.database, site.settings, open_channel, lane, may_go_on).run()


def _jobs_with_work(database: Database) -> set[Job]:
    # MIN always reads an index. For EXISTS, Postgres may expect an early match and scan every game.
    earliest = {
        Job.BOTS: select(func.min(GameRow.think_at)).where(GameRow.think_at.is_not(None)),
        Job.REVIEWS: select(func.min(StoredReview.due_at)).where(StoredReview.due_at.is_not(None)),
        **{job: earliest_due(job) for job in PRIORITIES},
    }
    with database.read() as db:
        times = db.execute(select(*(query.scalar_subquery() for query in earliest.values()))).one()
    return {job for job, due in zip(earliest, times, strict=True) if due and due <= now()}
