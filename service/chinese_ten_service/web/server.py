"""Serving HTTP so that a slow client holds a connection, and never a thread.

Waitress reads a whole request before it calls the app. Gunicorn's own workers do not, so a few
posts that stall half-way would stop them.
"""

import os
from time import monotonic
from typing import Any

from gunicorn.workers.base import Worker
from waitress import wasyncore
from waitress.server import create_server

WAITRESS_OPTIONS: dict[str, Any] = {
    "max_request_body_size": 30_000_000,  # Above the app's own limits, which give a helpful page.
    "clear_untrusted_proxy_headers": False,  # TRUSTED_PROXIES decides that.
    "connection_limit": 900,  # Within the usual limit of 1,024 open files.
    "channel_timeout": 20,
    "cleanup_interval": 5,
    "asyncore_use_poll": True,
}


class BufferingWorker(Worker):  # type: ignore[misc]
    """Waitress inside a process that gunicorn starts, watches and stops."""

    def run(self) -> None:
        channels: dict[int, Any] = {}
        sockets = [listener.sock for listener in self.sockets]
        create_server(
            self.wsgi, channels, sockets=sockets, threads=self.cfg.threads, **WAITRESS_OPTIONS
        )
        while self.alive and self.ppid == os.getppid():
            self._step(channels)
        for channel in channels.values():
            channel.accepting = False
        give_up = monotonic() + self.cfg.graceful_timeout
        while any(map(_is_answering, list(channels.values()))) and monotonic() < give_up:
            self._step(channels)

    def _step(self, channels: dict[int, Any]) -> None:
        self.notify()
        wasyncore.loop(timeout=1, use_poll=True, map=channels, count=1)


def _is_answering(channel: Any) -> bool:
    return bool(getattr(channel, "requests", None) or getattr(channel, "total_outbufs_len", 0))
