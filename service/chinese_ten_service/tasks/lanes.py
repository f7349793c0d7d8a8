"""One thread at a time for each kind of work, so that no kind can crowd out another."""

import threading
from collections.abc import Callable


class Lane:
    def __init__(self, work: Callable[[], None]) -> None:
        self._work = work
        self._wanted = threading.Event()
        self._running = threading.Lock()

    def run(self) -> None:
        """Do the work, or if another thread is at it, have that one go round once more."""
        self._wanted.set()
        while self._wanted.is_set() and self._running.acquire(blocking=False):
            try:
                self._wanted.clear()
                self._work()
            finally:
                self._running.release()
