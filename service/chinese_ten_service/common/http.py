"""The one HTTP client. It follows no redirect, and limits the time and size of an answer."""

import socket
import threading
from collections.abc import Mapping
from contextlib import closing, suppress
from datetime import UTC, timedelta
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from typing import NamedTuple

from urllib3.connection import HTTPConnection, HTTPSConnection
from urllib3.exceptions import HTTPError
from urllib3.util import Url, parse_url

from chinese_ten_service.store.columns import now

CONNECT_SECONDS = 10
MAX_ANSWER_BYTES = 64_000
LONGEST_RETRY_AFTER = timedelta(days=1)


class Unreachable(Exception):
    """No answer came. Its text says why, and holds no part of the URL, which may be a secret."""


class Answer(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes

    @property
    def is_ok(self) -> bool:
        return 200 <= self.status < 300

    @property
    def retry_after(self) -> timedelta | None:
        text = self.headers.get("Retry-After", "").strip()
        try:
            wait = timedelta(seconds=float(text))
        except (ValueError, OverflowError):
            try:
                when = parsedate_to_datetime(text)
            except (ValueError, OverflowError):
                return None
            wait = when.replace(tzinfo=when.tzinfo or UTC) - now()
        return min(max(wait, timedelta(0)), LONGEST_RETRY_AFTER)


def request(
    method: str,
    url: str,
    headers: Mapping[str, str],
    body: bytes | None = None,
    *,
    seconds: float = 30,
    max_bytes: int = MAX_ANSWER_BYTES,
    address: str | None = None,
) -> Answer:
    """A longer answer is cut. With an `address`, it connects there and looks up no name."""
    try:
        parts = parse_url(url)
        sent = {"Host": parts.netloc or "", "User-Agent": "chinese-ten", **headers}
        with closing(_connection(parts, address, seconds)) as connection:
            connection.connect()
            connection.timeout = seconds
            # A timeout applies to each read, so an answer that trickles in could last for ever.
            watchdog = threading.Timer(seconds, _cut, [connection.sock])
            watchdog.start()
            try:
                connection.request(method, parts.request_uri, body, sent, preload_content=False)
                with connection.getresponse() as response:
                    content = response.read(max_bytes, decode_content=False)
                    if watchdog.finished.is_set():
                        raise TimeoutError
                    return Answer(response.status, response.headers, content)
            finally:
                watchdog.cancel()
    except (OSError, HTTPError, HTTPException, ValueError) as error:
        cause = error.__cause__ or error
        raise Unreachable(getattr(cause, "strerror", None) or type(cause).__name__) from None


def _connection(parts: Url, address: str | None, seconds: float) -> HTTPConnection:
    name, timeout = (parts.host or "").strip("[]"), min(seconds, CONNECT_SECONDS)
    if parts.scheme == "http":
        return HTTPConnection(address or name, parts.port or 80, timeout=timeout)
    return HTTPSConnection(
        address or name, parts.port or 443, timeout=timeout, server_hostname=name
    )


def _cut(connected: socket.socket) -> None:
    with suppress(OSError):
        connected.shutdown(socket.SHUT_RDWR)
