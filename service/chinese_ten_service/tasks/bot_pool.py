"""A warm process for the engine's slow functions. In a thread they would slow mail and pages."""

import os
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import cached_property
from multiprocessing import get_context
from time import monotonic
from typing import Any, TypeVar

from pebble import ProcessPool

from chinese_ten_service.tasks.base import Interrupted, stopping

TIME_LIMIT_SECONDS = 170  # Within the lease of a review.
GRACE_SECONDS = 1
CALLS_PER_PROCESS = 500  # A new process frees the tables that the bots have built up.

T = TypeVar("T")


class BotPool:
    def __init__(self, niceness: int) -> None:
        self._niceness = niceness

    def __call__(self, function: Callable[..., T], /, *args: Any) -> T:
        future: Future[T] = self._pool.schedule(function, list(args))
        # The pool's own timeout follows the system clock, so a step of that would set it off.
        give_up = monotonic() + TIME_LIMIT_SECONDS
        while not wait([future], GRACE_SECONDS).done:
            if stopping.is_set():
                future.cancel()
                raise Interrupted
            if monotonic() > give_up:
                future.cancel()
                raise TimeoutError(f"the engine took more than {TIME_LIMIT_SECONDS} seconds")
        # A signal to the whole process group ends the child before the worker hears of it.
        if future.exception() and stopping.wait(GRACE_SECONDS):
            raise Interrupted
        return future.result()

    @cached_property
    def _pool(self) -> ProcessPool:
        """Started at the first call, and not by a fork, which is unsafe in a threaded worker."""
        context = get_context("spawn")
        return ProcessPool(1, CALLS_PER_PROCESS, os.nice, [self._niceness], context=context)
