"""How soon mail reaches the SMTP server, with web, worker and beat all running."""

import math
import smtplib
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import cycle, islice

from benchmarks.games import OpenGame
from benchmarks.load import CONNECTIONS
from benchmarks.report import BenchmarkError, Row, figure_row, rate_row
from benchmarks.rig import Installation, Rig
from benchmarks.sink import Sink

MOVES_PER_SECOND, MOVES_PER_SECOND_WHILE_DRAINING = 20, 2
PATIENCE_SECONDS = 20
SLOWEST_DRAIN_RATE = 100  # With the patience, this bounds the time that a drain may take.

# A reminder is due when half the turn time is left. Deadlines are in the log and stay as they are,
# so a tripled turn time makes it due without any waiting.
_MAKE_REMINDERS_DUE = """
    UPDATE games SET turn_seconds = 3 * turn_seconds, due_at = now() WHERE id = ANY(%s)
"""
_FIRST_REMINDER_QUEUED = "SELECT min(created_at) FROM outbox WHERE kind = 'reminder'"


class Watch:
    """Makes moves at a steady pace, one to a game, and watches the sink for mail."""

    def __init__(self, site: Installation) -> None:
        self._site = site
        self._moved_at: dict[str, float] = {}
        self._mailed_at: dict[str, float] = {}
        self.reminded_at: list[float] = []

    def move(
        self, games: list[OpenGame], per_second: int, enough: Callable[[], bool] = lambda: False
    ) -> None:
        """A slow answer does not hold up the next move, which would hide the slowness."""
        started, answers = time.time(), []
        with ThreadPoolExecutor(CONNECTIONS) as pool:
            for number, game in enumerate(games):
                self._moved_at[game.id] = due = started + number / per_second
                time.sleep(max(0, due - time.time()))
                answers.append(pool.submit(self._site.ask, game.move(0)))
                self._look()
                if enough():
                    break
        for answer in answers:
            answer.result()

    def delays(self) -> list[float]:
        """From when each move was due to be sent to its turn mail, shortest first."""
        give_up = time.monotonic() + PATIENCE_SECONDS
        while self._moved_at.keys() - self._mailed_at.keys() and time.monotonic() < give_up:
            time.sleep(0.1)
            self._look()
        moves = self._moved_at.items()
        return sorted(self._mailed_at.get(game, math.inf) - at for game, at in moves)

    def _look(self) -> None:
        for at, kind, game_id in self._site.sink.new_arrivals():
            if kind == "turn":
                self._mailed_at.setdefault(game_id, at)
            elif kind == "reminder":
                self.reminded_at.append(at)


def latency(rig: Rig, seconds: int) -> Iterator[Row]:
    """The time includes the move's own request. A second of moves warms everything up first."""
    count = 1 + MOVES_PER_SECOND * (1 + seconds)
    with rig.installation(count, count) as site:
        games = _start(site, count)
        for some in (games[:MOVES_PER_SECOND], games[MOVES_PER_SECOND:]):
            watch = Watch(site)
            watch.move(some, MOVES_PER_SECOND)
            delays = watch.delays()
    p95 = delays[math.ceil(0.95 * len(delays)) - 1]
    name = f"move to its mail at {MOVES_PER_SECOND} moves a second, p95 of {len(delays)}"
    yield figure_row(name, p95, "s")


def reminders(rig: Rig, due: int) -> Iterator[Row]:
    """The drain includes the sweep that queues the reminders, but not the wait for it to begin.

    One that runs out of time is rated on the reminders that did arrive.
    """
    longest = PATIENCE_SECONDS + due // SLOWEST_DRAIN_RATE
    count = 1 + due + MOVES_PER_SECOND_WHILE_DRAINING * longest
    with rig.installation(count, count) as site:
        games, watch = _start(site, count), Watch(site)
        site.sql(_MAKE_REMINDERS_DUE, [game.id for game in games[:due]])
        watch.move(
            games[due:], MOVES_PER_SECOND_WHILE_DRAINING, lambda: len(watch.reminded_at) >= due
        )
        delays, arrived = watch.delays(), watch.reminded_at
        if not arrived:
            raise BenchmarkError(f"No reminder arrived in {longest} seconds.")
        rate = len(arrived) / (max(arrived) - site.sql(_FIRST_REMINDER_QUEUED).timestamp())
    shortfall = f" (stopped at {len(arrived):,})" if len(arrived) < due else ""
    name = f"draining {due:,} due reminders{shortfall}"
    yield rate_row(name, rate, _bare_rate(rig.sink, due))
    name = f"move to its mail meanwhile, slowest of {len(delays)}"
    yield figure_row(name, delays[-1], "s")


def _start(site: Installation, count: int) -> list[OpenGame]:
    spare, *games = site.open_games(count)
    site.deployment.start("web")
    site.start_mailing(spare)
    return games


def _bare_rate(sink: Sink, count: int) -> float:
    """Mails a second from one smtplib connection that sends the service's own reminders again."""
    mails = islice(cycle(sink.sample_reminders()), count)
    with closing(smtplib.SMTP("127.0.0.1", sink.port)) as connection:
        started = time.monotonic()
        for mail in mails:
            connection.sendmail("ten@example.org", ["ann@example.org"], mail)
        return count / (time.monotonic() - started)
