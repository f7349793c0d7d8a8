"""On PYTHONPATH, it lets a test step a process's clock: by the seconds in the file CLOCK_STEP."""

import os
import threading
import time
from contextlib import suppress
from pathlib import Path

import time_machine

travel, applied = None, 0


def follow(path):
    global travel, applied
    while True:
        with suppress(OSError, ValueError):
            if (step := int(path.read_text())) != applied:
                if travel:
                    travel.stop()
                travel, applied = time_machine.travel(real_time() + step) if step else None, step
                if travel:
                    travel.start()
        time.sleep(0.05)


def real_time():
    escape = time_machine.escape_hatch
    return escape.time.time() if escape.is_travelling() else time.time()


def start():
    threading.Thread(target=follow, args=[Path(os.environ["CLOCK_STEP"])], daemon=True).start()


start()
os.register_at_fork(after_in_child=start)
