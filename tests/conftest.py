import gc
import os
import random
import shutil
from contextlib import closing
from datetime import UTC, datetime
from functools import partial

import pytest
import time_machine

from chinese_ten_service.settings import Settings, load_settings
from chinese_ten_service.store.database import Database
from chinese_ten_service.store.schema import migrate
from tests.support.http_server import HttpServer
from tests.support.push import PushService
from tests.support.servers import Postgres, find
from tests.support.smtp import SmtpServer
from tests.support.world import World

SECRET = "a secret for the tests alone"


def pytest_addoption(parser):
    parser.addoption("--database", choices=["sqlite", "postgres"], help="for tests that name none")
    parser.addoption("--examples", type=int, default=24, help="for the timeout state machine")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "e2e" in item.path.parts:
            item.add_marker("slow")


def pytest_collection_finish():
    gc.freeze()  # Or every collection would walk through all that has been imported.


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome, report.longrepr = "failed", f"CI may skip nothing: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def _no_settings_of_the_developer(monkeypatch, tmp_path):
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setenv("DATA_DIR", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)  # Away from any .env file.


@pytest.fixture(scope="session")
def postgres():
    with closing(Postgres()) as server:
        yield server


def migrated(url):
    database = Database(url.replace("postgres://", "postgresql+psycopg://"))
    migrate(database)
    database.engine.dispose()
    return url


@pytest.fixture(scope="session")
def postgres_template(postgres):
    return migrated(postgres.new_database()).rpartition("/")[2]


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "empty.sqlite"
    migrated(f"sqlite:///{path}")
    return path


@pytest.fixture
def database_url(request, tmp_path):
    """Postgres, the stricter of the two, unless the test asks for one or it is not installed."""
    usual = request.config.getoption("--database") or ("postgres" if find("initdb") else "sqlite")
    if getattr(request, "param", usual) == "postgres":
        template = request.getfixturevalue("postgres_template")
        server = request.getfixturevalue("postgres")
        url = server.new_database(template)
        request.addfinalizer(partial(server.drop_database, url))
        return url
    path = shutil.copy(request.getfixturevalue("sqlite_template"), tmp_path / "test.sqlite")
    return f"sqlite:///{path}"


@pytest.fixture
def smtp():
    with closing(SmtpServer()) as server:
        yield server


@pytest.fixture
def hook():
    with closing(HttpServer()) as server:
        yield server


@pytest.fixture
def device():
    with closing(PushService()) as server:
        yield server


@pytest.fixture
def clock():
    """Stopped at noon on a Monday, until a test moves it."""
    with time_machine.travel(datetime(2027, 3, 1, 12, tzinfo=UTC), tick=False) as traveller:
        yield traveller


@pytest.fixture
def make_world(database_url, smtp, clock, monkeypatch, request):
    random.seed(request.node.originalname)  # Decks and moves, so that a failure can be repeated.
    worlds = []

    def make(**changes):
        settings = {
            "database_url": database_url,
            "secret_key": SECRET,
            "base_url": "http://localhost",
            "smtp_url": smtp.url,
            "mail_from": "Chinese Ten <ten@example.org>",
            "reply_address": "play@example.org",
            "webhook_hosts": "127.0.0.1",
        }
        worlds.append(World(load_settings(**settings | changes), smtp, clock, monkeypatch))
        return worlds[-1]

    yield make
    for world in worlds:
        world.site.database.engine.dispose()


@pytest.fixture
def world(make_world):
    return make_world()
