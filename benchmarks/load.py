"""Keeping a web server busy, and counting its answers."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import TypeVar

from benchmarks.client import Connection
from benchmarks.report import BenchmarkError

CONNECTIONS = 8  # One for each thread of the Procfile's two web workers.
SPELL_SECONDS = 1

T = TypeVar("T")


class Load:
    """Each connection has items of its own, so the moves of one game never overtake each other."""

    def __init__(
        self, port: int, items: Sequence[T], requests_for: Callable[[Sequence[T]], Iterable[bytes]]
    ) -> None:
        self._port = port
        self._streams = [iter(requests_for(items[n::CONNECTIONS])) for n in range(CONNECTIONS)]

    def run(self, seconds: float) -> tuple[int, float]:
        """How many requests were answered, and in how long."""
        started = time.monotonic()
        with ThreadPoolExecutor(CONNECTIONS) as pool:
            counts = [pool.submit(self._ask, stream, started + seconds) for stream in self._streams]
        return sum(count.result() for count in counts), time.monotonic() - started

    def _ask(self, requests: Iterator[bytes], until: float) -> int:
        with closing(Connection(self._port)) as connection:
            for answered, request in enumerate(requests, 1):
                connection.ask(request)
                if time.monotonic() >= until:
                    return answered
        raise BenchmarkError("The games ran out of moves. Raise throughput.GAMES_PER_SECOND.")


def rates(loads: Sequence[Load], seconds: int) -> list[float]:
    """Requests a second for each load, after a warm-up.

    The loads take turns in short spells, so that a slow moment of the machine falls on them all.
    """
    rounds = [[load.run(SPELL_SECONDS) for load in loads] for _ in range(1 + seconds)]
    return [_rate(spells) for spells in zip(*rounds[1:], strict=True)]


def _rate(spells: Sequence[tuple[int, float]]) -> float:
    return sum(answered for answered, _ in spells) / sum(seconds for _, seconds in spells)
