"""A Postgres connection that gives up on a server which stays connected but says nothing."""

from time import monotonic
from typing import Any

import psycopg

SILENCE_SECONDS: float = 30


class WatchedConnection(psycopg.Connection[Any]):
    is_patient = False  # For work on the whole database, where one statement may take minutes.

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        if timeout is not None or self.is_patient:
            return super().wait(gen, interval, timeout)
        started = monotonic()
        try:
            return super().wait(gen, interval, SILENCE_SECONDS)
        except Exception:
            if monotonic() - started < SILENCE_SECONDS:
                raise
        self.pgconn.finish()
        raise psycopg.OperationalError(f"no answer from the server in {SILENCE_SECONDS:g} s")
