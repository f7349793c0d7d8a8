"""Starting the recurring tasks from inside a worker.

Sent through Redis every few seconds, they would use up a free plan in days. Waits are timed by
the monotonic clock, so setting the system clock back stalls nothing.
"""

import logging
import threading
from collections.abc import Callable
from time import monotonic

from celery import Celery

from chinese_ten_service.settings import Settings
from chinese_ten_service.store.database import Job
from chinese_ten_service.tasks.base import stopping

PRUNE_SECONDS = 3600

logger = logging.getLogger(__name__)


def start_timers(celery: Celery, settings: Settings) -> None:
    intervals = {Job.SWEEP: settings.sweep_seconds, Job.PRUNE: PRUNE_SECONDS}
    if settings.imap:
        intervals[Job.INBOX] = settings.sweep_seconds
    for job, seconds in intervals.items():
        task = celery.tasks[job.value]
        threading.Thread(target=repeat, args=(task, seconds), name=job.value, daemon=True).start()


def repeat(task: Callable[[], None], seconds: float) -> None:
    due = monotonic()
    while not stopping.wait(max(due - monotonic(), 0)):
        due = monotonic() + seconds
        try:
            task()
        except Exception:
            logger.exception("a recurring task failed")
