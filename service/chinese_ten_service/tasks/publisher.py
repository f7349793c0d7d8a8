"""Telling the workers that a commit has left them work."""

import logging
import threading
import time

from celery import Celery

from chinese_ten_service.store.database import Job

# Requests that come closer together than this go out as one.
PAUSE_SECONDS = 0.05

logger = logging.getLogger(__name__)


def publish(celery: Celery, jobs: set[Job]) -> None:
    try:
        for job in jobs:
            celery.send_task(job.value, ignore_result=True)
    except Exception as error:
        logger.warning("a task could not be published, so the sweep will start it: %s", error)


class TaskPublisher:
    """Publishes from a thread of its own, so that no request waits for Redis."""

    def __init__(self, celery: Celery) -> None:
        self._celery = celery
        self._wanted: set[Job] = set()
        self._changed = threading.Condition()
        self._thread: threading.Thread | None = None

    def __call__(self, jobs: set[Job]) -> None:
        with self._changed:
            self._wanted |= jobs
            self._changed.notify()
            if self._thread is None or not self._thread.is_alive():
                self._thread = threading.Thread(target=self._publish, name="publisher", daemon=True)
                self._thread.start()

    def _publish(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._wanted)
                jobs, self._wanted = self._wanted, set()
            publish(self._celery, jobs)
            time.sleep(PAUSE_SECONDS)
