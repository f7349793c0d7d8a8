"""An SMTP server that takes everything and notes when it came. It runs as a process of its own."""

import re
import socket
import subprocess
import sys
import time
from contextlib import suppress
from io import BufferedIOBase
from pathlib import Path
from socketserver import StreamRequestHandler, ThreadingTCPServer
from typing import NamedTuple

SAMPLES_KEPT = 100
_END_OF_DATA = b"\r\n.\r\n"
_KIND = re.compile(rb"\nX-Chinese-Ten: (\S+)")
_THREAD = re.compile(rb"\nIn-Reply-To: <(\w+)@")


class Arrival(NamedTuple):
    at: float
    kind: str
    game_id: str  # Cloned games have their id as their mail thread.


class Sink:
    """Starts the server, and reads what it has written down."""

    def __init__(self, folder: Path, round_trip: float = 0) -> None:
        self._folder = folder
        self._log = (folder / "arrivals").open("a+")
        self._unfinished_line = ""
        with socket.create_server(("127.0.0.1", 0)) as listener:
            self.port: int = listener.getsockname()[1]
            command = [sys.executable, "-P", __file__, str(folder), str(round_trip)]
            self._process = subprocess.Popen(command, stdin=listener.fileno())
        self.url = f"smtp://127.0.0.1:{self.port}"

    def new_arrivals(self) -> list[Arrival]:
        *lines, self._unfinished_line = (self._unfinished_line + self._log.read()).split("\n")
        return [Arrival(float(at), kind, game) for at, kind, game in map(str.split, lines)]

    def sample_reminders(self) -> list[bytes]:
        return [path.read_bytes() for path in self._folder.glob("*.eml")]

    def close(self) -> None:
        self._process.terminate()
        self._process.wait()
        self._log.close()


class _Recorder:
    def __init__(self, folder: Path) -> None:
        self._log = (folder / "arrivals").open("ab", buffering=0)
        self._sample_paths = iter([folder / f"{n}.eml" for n in range(SAMPLES_KEPT)])

    def note(self, mail: bytes) -> None:
        head = mail[: mail.find(b"\r\n\r\n")]
        kind, game = (found[1] if (found := one.search(head)) else b"-" for one in (_KIND, _THREAD))
        if kind == b"reminder" and (path := next(self._sample_paths, None)):
            path.write_bytes(mail.replace(b"\r\n..", b"\r\n."))
        self._log.write(b"%f %s %s\n" % (time.time(), kind, game))


def _read_mail(stream: BufferedIOBase) -> bytes:
    data = b""
    while not data.endswith(_END_OF_DATA):
        if not (more := stream.read1(65536)):
            raise ConnectionResetError
        data += more
    return data.removesuffix(b".\r\n")


def _serve(listener: socket.socket, recorder: _Recorder, round_trip: float) -> None:
    class Session(StreamRequestHandler):
        disable_nagle_algorithm = True

        def handle(self) -> None:
            with suppress(ConnectionError):  # Workers are killed at the end of each part.
                self._converse()

        def _answer(self, line: bytes) -> None:
            if round_trip:
                time.sleep(round_trip)
            self.wfile.write(line + b"\r\n")

        def _converse(self) -> None:
            self._answer(b"220 sink")
            for line in self.rfile:
                verb = line[:4].upper()
                if verb == b"QUIT":
                    return
                if verb == b"DATA":
                    self._answer(b"354 go on")
                    recorder.note(_read_mail(self.rfile))
                self._answer(b"250 OK")

    server = ThreadingTCPServer(listener.getsockname(), Session, bind_and_activate=False)
    server.socket, server.daemon_threads = listener, True
    server.serve_forever()


if __name__ == "__main__":
    _serve(
        socket.socket(fileno=sys.stdin.fileno()), _Recorder(Path(sys.argv[1])), float(sys.argv[2])
    )
