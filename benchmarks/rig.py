"""The servers of one run, and installations of the service on them. All listen on loopback."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

import psycopg

from benchmarks import cloning
from benchmarks.client import Connection
from benchmarks.games import OpenGame, open_games
from benchmarks.report import BenchmarkError, step
from benchmarks.sink import Sink
from benchmarks.specimens import Specimens, make_specimens
from chinese_ten_service.links import Links
from chinese_ten_service.settings import Settings, load_settings
from tests.support.deployment import Deployment
from tests.support.servers import Postgres, Redis, wait_for

# For loading quickly. Every commit still waits for the disk, and all else is at its default.
_POSTGRES_SETTINGS = {"wal_level": "minimal", "max_wal_senders": "0"}


class Installation:
    """A filled database, and the Procfile's processes, none of them started yet."""

    def __init__(self, deployment: Deployment, sink: Sink, specimens: Specimens) -> None:
        self.deployment, self.sink, self._specimens = deployment, sink, specimens
        self.database_url: str = deployment.settings["database_url"]
        self.settings: Settings = load_settings(env_file=None, **deployment.settings)
        self.port: int = deployment.ports["web"]

    def open_games(self, at_most: int) -> list[OpenGame]:
        return open_games(self.database_url, self._specimens, Links(self.settings), at_most)

    def sql(self, statement: str, *values: object) -> Any:
        """Run a statement, and return its first value if it has one."""
        with psycopg.connect(self.database_url) as connection:
            cursor = connection.execute(statement, values or None)
            row = cursor.fetchone() if cursor.description else None
        return row[0] if row else None

    def ask(self, request: bytes) -> None:
        with closing(Connection(self.port)) as connection:
            connection.ask(request)

    def start_mailing(self, spare: OpenGame) -> None:
        """Start the worker and beat, and spend a move to see that they are at work."""
        self.deployment.start("worker", "beat")
        self.ask(spare.move(0))
        wait_for(lambda: any(a.game_id == spare.id for a in self.sink.new_arrivals()), "mail")
        wait_for(lambda: self.sql("SELECT at FROM marks WHERE name = 'sweep'"), "the first sweep")

    def check_undisturbed(self) -> None:
        if self.sql("SELECT count(*) FROM outages"):
            raise BenchmarkError("The service saw an outage and woke every game. Is it too busy?")
        if "Traceback" in (log := self.deployment.log()):
            raise BenchmarkError(f"The service failed:\n{log[log.index('Traceback') :][:4000]}")


class Rig(ExitStack):
    """Starts each server when it is first needed, and stops them all on leaving."""

    def new_folder(self) -> Path:
        return Path(self.enter_context(tempfile.TemporaryDirectory(prefix="chinese-ten-")))

    @cached_property
    def sink(self) -> Sink:
        return self.enter_context(closing(Sink(self.new_folder())))

    @cached_property
    def redis(self) -> Redis:
        return self.enter_context(closing(Redis()))

    @cached_property
    def postgres(self) -> Postgres:
        postgres = self.enter_context(closing(Postgres(durable=True)))
        with psycopg.connect(postgres.url(), autocommit=True) as connection:
            for name, value in _POSTGRES_SETTINGS.items():
                connection.execute(f"ALTER SYSTEM SET {name} = {value}")
        postgres.stop("fast")
        postgres.start()
        return postgres

    @contextmanager
    def installation(
        self, games: int, open_games: int, sink: Sink | None = None
    ) -> Iterator[Installation]:
        sink = sink or self.sink
        template, specimens = self._template
        url = self.postgres.new_database(template)
        with step(f"a database of {games:,} games"):
            cloning.fill(url, specimens, games, open_games)
        self.redis.flush()
        options = {"database_url": url, "reply_address": "play@example.org"}
        deployment = Deployment(self.new_folder(), sink, redis=self.redis, **options)
        with closing(deployment):
            installation = Installation(deployment, sink, specimens)
            yield installation
            installation.check_undisturbed()

    @cached_property
    def _template(self) -> tuple[str, Specimens]:
        url = self.postgres.new_database()
        with step("playing the games to copy"):
            return url.rpartition("/")[2], make_specimens(url)
