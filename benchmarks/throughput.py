"""Requests a second, against the floor under the same gunicorn options and on the same database.

Views, and the first figure for moves, are taken with the worker and beat stopped: a move then
includes its outbox row and its task in Redis, and the web processes have the cores to themselves,
as the floor does. The second figure for moves shares the cores with a worker that sends the mail.
"""

from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path

from benchmarks import floor
from benchmarks.client import get, post
from benchmarks.games import OpenGame, moves, table_pages, views
from benchmarks.load import Load, rates
from benchmarks.report import Row, rate_row
from benchmarks.rig import Installation, Rig
from tests.support.deployment import COMMANDS
from tests.support.servers import is_listening, wait_for

GAMES_PER_SECOND = 500  # Each has three moves ready.


def measure(rig: Rig, seconds: int) -> Iterator[Row]:
    per_run = GAMES_PER_SECOND * (seconds + 1)
    count = 2 * per_run + 1
    with rig.installation(count, count) as site:
        spare, *games = site.open_games(count)
        floor_port = _start_web_and_floor(site)
        yield from _reading(site, floor_port, games, seconds)
        first, second = games[:per_run], games[per_run:]
        loads = [Load(floor_port, first, _floor_writes), Load(site.port, first, moves)]
        floor_rate, move_rate = rates(loads, seconds)
        yield rate_row("move over the API, worker stopped", move_rate, floor_rate)
        site.sql("DELETE FROM outbox WHERE finished_at IS NULL")
        rig.redis.flush()
        site.start_mailing(spare)
        yield _moving_while_mailing(site, second, floor_rate, seconds)


def _start_web_and_floor(site: Installation) -> int:
    site.sql(floor.SCHEMA)
    command = COMMANDS["web"].replace("chinese_ten_service.app:", f"{floor.__name__}:")
    site.deployment.launch("floor", command, pythonpath=Path(__file__).parents[1])
    site.deployment.start("web")
    port: int = site.deployment.ports["floor"]
    wait_for(lambda: is_listening(port), "the floor")
    return port


def _reading(site: Installation, floor_port: int, games: list[OpenGame], seconds: int) -> list[Row]:
    loads = [Load(site.port, games, requests) for requests in (views, table_pages)]
    floor_rate, view, page = rates([Load(floor_port, games, _floor_reads), *loads], seconds)
    return [
        rate_row("seat view over the API", view, floor_rate),
        rate_row("table page", page, floor_rate),
    ]


def _moving_while_mailing(
    site: Installation, games: list[OpenGame], floor_rate: float, seconds: int
) -> Row:
    (rate,) = rates([Load(site.port, games, moves)], seconds)
    waiting = site.sql("SELECT count(*) FROM outbox WHERE finished_at IS NULL")
    sent = len(site.sink.new_arrivals())
    name = f"move over the API, worker running (it sent {sent / (sent + waiting):.0%} of the mail)"
    return rate_row(name, rate, floor_rate)


def _floor_reads(games: Sequence[OpenGame]) -> Iterator[bytes]:
    return cycle([get(f"/games/{game.id}") for game in games])


def _floor_writes(games: Sequence[OpenGame]) -> Iterator[bytes]:
    return cycle([post(f"/games/{game.id}", {}) for game in games])
