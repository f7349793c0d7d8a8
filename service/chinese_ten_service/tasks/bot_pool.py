"""Running slow engine functions in a process of their own, at low priority.

In a thread they would hold the interpreter's lock, and slow down mail and pages. This file is
also the script that the process runs, so it imports nothing of the service.
"""

import os
import pickle
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

LONGEST_THOUGHT_SECONDS = 840  # Within the lease of a review.
LOOK_UP_SECONDS = 1

T = TypeVar("T")


class Interrupted(BaseException):
    """The worker is stopping. Like KeyboardInterrupt, this is no failure of the work."""


def think_apart(stopping: threading.Event, function: Callable[..., T], /, *args: Any) -> T:
    with tempfile.TemporaryFile() as question:
        pickle.dump((function, args), question)
        question.seek(0)
        command = [sys.executable, "-P", __file__]
        with subprocess.Popen(command, stdin=question, stdout=subprocess.PIPE) as process:
            try:
                result: T = pickle.loads(_answer(process, stopping))
            finally:
                process.kill()
    return result


def _answer(process: subprocess.Popen[bytes], stopping: threading.Event) -> bytes:
    give_up = time.monotonic() + LONGEST_THOUGHT_SECONDS
    while time.monotonic() < give_up:
        with suppress(subprocess.TimeoutExpired):
            answer, _ = process.communicate(timeout=LOOK_UP_SECONDS)
            if process.returncode == 0:
                return answer
            # A signal to the whole process group ends the thinker before we hear of it.
            if not stopping.wait(LOOK_UP_SECONDS):
                raise subprocess.CalledProcessError(process.returncode, process.args)
        if stopping.is_set():
            raise Interrupted
    raise subprocess.TimeoutExpired(process.args, LONGEST_THOUGHT_SECONDS)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(5)
    with suppress(KeyboardInterrupt, BrokenPipeError):
        function, args = pickle.load(sys.stdin.buffer)
        pickle.dump(function(*args), sys.stdout.buffer)
        sys.exit(0)
    sys.exit(1)
