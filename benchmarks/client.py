"""An HTTP client that does next to nothing, as it shares its cores with what it measures."""

import json
import re
import socket
from collections.abc import Mapping

from benchmarks.report import BenchmarkError

TIMEOUT_SECONDS = 30
_CONTENT_LENGTH = re.compile(rb"\r\nContent-Length: (\d+)", re.IGNORECASE)


def get(path: str, headers: Mapping[str, str] | None = None) -> bytes:
    return _head("GET", path, headers or {})


def post(path: str, body: object, headers: Mapping[str, str] | None = None) -> bytes:
    data = json.dumps(body).encode()
    about_data = {"Content-Type": "application/json", "Content-Length": str(len(data))}
    return _head("POST", path, {**about_data, **(headers or {})}) + data


def _head(method: str, path: str, headers: Mapping[str, str]) -> bytes:
    fields = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    return f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{fields}\r\n".encode()


class Connection:
    """One keep-alive connection. Gunicorn closes it after two idle seconds."""

    def __init__(self, port: int) -> None:
        self._socket = socket.create_connection(("127.0.0.1", port), TIMEOUT_SECONDS)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def ask(self, request: bytes) -> None:
        """Send a request and read the whole answer, which must be a 200."""
        self._socket.sendall(request)
        received = self._receive()
        while b"\r\n\r\n" not in received:
            received += self._receive()
        head, _, body = received.partition(b"\r\n\r\n")
        length = _CONTENT_LENGTH.search(head)
        if not (head.startswith(b"HTTP/1.1 200") and length):
            raise BenchmarkError(f"{request.splitlines()[0]!r} was answered {received[:600]!r}")
        missing = int(length[1]) - len(body)
        while missing > 0:
            missing -= len(self._receive())

    def close(self) -> None:
        self._socket.close()

    def _receive(self) -> bytes:
        if data := self._socket.recv(65536):
            return data
        raise BenchmarkError("The web server closed a connection without answering.")
