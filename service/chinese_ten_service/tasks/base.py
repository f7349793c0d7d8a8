"""What every task has in common."""

import logging
import threading

from celery import Task

from chinese_ten_service.store.database import UNAVAILABLE

logger = logging.getLogger(__name__)

stopping = threading.Event()


class Interrupted(BaseException):
    """The worker is stopping. Like KeyboardInterrupt, this is no failure of the work."""


class SiteTask(Task):  # type: ignore[misc]
    """Runs in the Flask app's context, on one thread at a time so that it crowds out no other."""

    def __init__(self) -> None:
        self._wanted, self._running = threading.Event(), threading.Lock()

    def __call__(self) -> None:
        """Do the work, or if another thread is at it, have that one go round once more."""
        self._wanted.set()
        while self._wanted.is_set() and may_go_on() and self._running.acquire(blocking=False):
            try:
                self._wanted.clear()
                self.run_once()
            finally:
                self._running.release()

    def run_once(self) -> None:
        try:
            with self.app.flask.app_context():
                self.run()
        except Interrupted:
            logger.info("%s was cut short, and is taken up again when its lease ends", self.name)
        except UNAVAILABLE as error:
            logger.warning("%s waits for the database: %s", self.name, str(error).split("\n")[0])


def may_go_on() -> bool:
    return not stopping.is_set()


def stop(**_signal: object) -> None:
    stopping.set()
    logger.info("stopping, once the work in hand is done")
