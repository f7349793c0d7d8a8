"""Running slow engine functions in a process of their own, at low priority.

In a thread they would hold the interpreter's lock, and slow down mail and pages. This file is
also the script that the process runs, so it imports nothing of the service.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from typing import Any, TypeVar

LONGEST_THOUGHT_SECONDS = 840  # Within the lease of a review.

T = TypeVar("T")


def think_apart(function: Callable[..., T], /, *args: Any) -> T:
    finished = subprocess.run(
        [sys.executable, "-P", __file__],
        input=pickle.dumps((function, args)),
        stdout=subprocess.PIPE,
        timeout=LONGEST_THOUGHT_SECONDS,
        check=True,
    )
    result: T = pickle.loads(finished.stdout)
    return result


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(5)
    function, args = pickle.load(sys.stdin.buffer)
    pickle.dump(function(*args), sys.stdout.buffer)
