"""Telling the workers that a commit has left them work, without ever making the caller wait."""

import logging
import threading
import time

from celery import Celery

from chinese_ten_service.store.database import Job

# Nudges that come closer together than this go out as one.
PAUSE_SECONDS = 0.05

logger = logging.getLogger(__name__)


class TaskPublisher:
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
                self._thread = threading.Thread(target=self._publish, name="nudger", daemon=True)
                self._thread.start()

    def _publish(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._wanted)
                jobs, self._wanted = self._wanted, set()
            try:
                for job in jobs:
                    self._celery.send_task(str(job), ignore_result=True)
            except Exception as error:
                logger.warning("the workers could not be nudged; the sweep will do: %s", error)
            time.sleep(PAUSE_SECONDS)
