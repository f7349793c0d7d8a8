"""The median time of one operation in a large database, against a small one.

Both have a tenth of their games open and the same number of games for each player. They are timed
in turns, one operation at a time, with no worker running. Requests go through gunicorn, and the
sweep is the worker's whole job, run in this process.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import partial
from itertools import chain
from statistics import median

from benchmarks.client import Connection
from benchmarks.games import moves, my_games_pages, views
from benchmarks.report import Row, time_row
from benchmarks.rig import Installation, Rig
from chinese_ten_service.app import Application
from chinese_ten_service.store.database import Job

BASELINE_GAMES = 1000
OPEN_ONE_IN = 10
GAMES_MOVED = BASELINE_GAMES // OPEN_ONE_IN
SPELLS, SPELL_LENGTH = 15, 20  # Three moves in each of those games. The first spell is a warm-up.

Spell = Callable[[], list[float]]


def measure(rig: Rig, games: int) -> Iterator[Row]:
    with ExitStack() as stack:
        # Nothing runs until both are filled: a heartbeat starved by the load would be an outage.
        sites = [
            stack.enter_context(rig.installation(size, size // OPEN_ONE_IN))
            for size in (games, BASELINE_GAMES)
        ]
        large, small = [_operations(site) for site in sites]
        for name in large:
            times = medians([large[name], small[name]])
            yield time_row(f"{name}, {games:,} games against {BASELINE_GAMES:,}", *times)


def _operations(site: Installation) -> dict[str, Spell]:
    """Moves come last, as the sweep is not idle once they have left mail to send."""
    site.deployment.start("web")
    application = Application(site.settings)
    application.celery.loader.import_default_modules()
    # As far as the database has them, each request is for a game that no other has warmed up.
    reads = SPELLS * SPELL_LENGTH
    games = site.open_games(2 * reads + GAMES_MOVED)
    pages = my_games_pages(games[-GAMES_MOVED - reads :], application.flask)
    return {
        "idle sweep": partial(_timed, application.celery.tasks[Job.SWEEP]),
        "view": partial(timed_requests, site.port, views(games)),
        "“my games”": partial(timed_requests, site.port, pages),
        "move": partial(timed_requests, site.port, moves(games[-GAMES_MOVED:])),
    }


def medians(pair: Sequence[Spell]) -> tuple[float, float]:
    rounds = [[spell() for spell in pair] for _ in range(SPELLS)]
    first, second = (median(chain(*spells)) for spells in zip(*rounds[1:], strict=True))
    return first, second


def timed_requests(port: int, requests: Iterator[bytes]) -> list[float]:
    with closing(Connection(port)) as connection:
        return _timed(lambda: connection.ask(next(requests)))


def _timed(operation: Callable[[], None]) -> list[float]:
    times = []
    for _ in range(SPELL_LENGTH):
        started = time.perf_counter()
        operation()
        times.append(time.perf_counter() - started)
    return times
