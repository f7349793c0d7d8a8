"""What `chinese-ten serve` uses at rest: on SQLite, after it has mailed and shown one game."""

import math
import os
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from sqlalchemy import select

from benchmarks.client import Connection, get
from benchmarks.report import Row, figure_row
from benchmarks.rig import Rig
from chinese_ten_service.links import Links, Purpose
from chinese_ten_service.settings import load_settings
from chinese_ten_service.store.models import SeatRow
from tests.support.deployment import Deployment
from tests.support.servers import wait_for

# Of /proc/PID/stat, counted from after the command's name. The ticks include finished children.
_TICKS, _RESIDENT_PAGES = slice(11, 15), 21


def measure(rig: Rig, seconds: int) -> Iterator[Row]:
    with closing(Deployment(rig.new_folder(), rig.sink)) as site:
        site.start("serve")
        _use_once(site, rig)
        pid = site.processes["serve"].pid
        # The window is a whole number of sweeps, and long enough for ticks of 10 ms.
        sweep_seconds = load_settings(env_file=None, **site.settings).sweep_seconds
        window = sweep_seconds * math.ceil(seconds * 1.5 / sweep_seconds)
        before = _cpu_seconds(pid)
        time.sleep(window)
        percent = 100 * (_cpu_seconds(pid) - before) / window
        megabytes = int(_stat(pid)[_RESIDENT_PAGES]) * os.sysconf("SC_PAGE_SIZE") / 1e6
    yield figure_row("`serve` at rest, resident memory", megabytes, "MB")
    yield figure_row(f"`serve` at rest, CPU over {window:g} s", percent, "% of a core")


def _use_once(site: Deployment, rig: Rig) -> None:
    """Templates and translations are loaded when first used, and count towards memory."""
    rig.sink.new_arrivals()
    site.run("new", "chinese-ten new ann@example.org bo@example.org")
    wait_for(rig.sink.new_arrivals, "the game's first mail")
    with site.database.read() as db:
        link_key = db.scalars(select(SeatRow.link_key)).all()[0]
    token = Links(load_settings(env_file=None, **site.settings)).token(Purpose.SEAT, link_key)
    with closing(Connection(site.ports["serve"])) as connection:
        for path in ("/", f"/play/{token}"):
            connection.ask(get(path))
    time.sleep(1)  # For the game's second mail.


def _cpu_seconds(pid: int) -> float:
    return sum(map(int, _stat(pid)[_TICKS])) / os.sysconf("SC_CLK_TCK")


def _stat(pid: int) -> list[str]:
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
