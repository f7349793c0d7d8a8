"""The whole service in one process, with a real database and SMTP server and a clock to move."""

import itertools
import math
import random
import re
from contextlib import contextmanager
from datetime import datetime, timedelta

import pytest
from cachetools import cached
from jinja2 import BytecodeCache
from sqlalchemy import event, func, select, text, update
from werkzeug.routing import Rule

from chinese_ten import DECK
from chinese_ten.bots import BOTS
from chinese_ten.review import rate_deal
from chinese_ten_service.app import Application
from chinese_ten_service.common import addresses, public_hosts
from chinese_ten_service.common.http import Unreachable
from chinese_ten_service.game import flow, repository
from chinese_ten_service.game.repository import By
from chinese_ten_service.links import KEY_LENGTH, Purpose
from chinese_ten_service.lobby import create
from chinese_ten_service.mail.inbound import incoming
from chinese_ten_service.notifications import delivery
from chinese_ten_service.notifications.outbox import PRIORITIES, QUIET_HOURS
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Job
from chinese_ten_service.store.models import (
    Checkpoint,
    Club,
    GameRow,
    OutboxMessage,
    PlayerRow,
    Round,
)
from chinese_ten_service.tasks import definitions
from tests.service.mail.reader.clients import CLIENTS
from tests.support.servers import wait_for
from tests.support.visitor import Visitor

ANN, BO, CY, DI = EVERYONE = [f"{name}@example.org" for name in ("ann", "bo", "cy", "di")]
HOUR, DAY = timedelta(hours=1), timedelta(days=1)


class _SharedBytecode(BytecodeCache):
    """Saves each test from compiling the templates again."""

    def __init__(self):
        self._code = {}

    def load_bytecode(self, bucket):
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self._code[bucket.key, bucket.checksum] = bucket.code


class _SharedStatements(dict):
    """Saves each test from compiling the SQL again. A key starts with its own engine's dialect."""

    def get(self, key):
        return super().get((key[0].name, *key[1:]))

    def __setitem__(self, key, compiled):
        super().__setitem__((key[0].name, *key[1:]), compiled)


_BYTECODE, _STATEMENTS = _SharedBytecode(), _SharedStatements()
# Compiling the routes is most of the time that a new app takes.
_compile_route = cached({}, key=lambda rule, unknown: (rule.rule, unknown))(Rule._compile_builder)


def think_briefly(function, *args):
    """These tests are about what is done with a bot's move, not about how good it is."""
    return rate_deal(*args, playouts=50) if function is rate_deal else BOTS["greedy"](*args)


class Seat:
    """A player of one game, who uses the JSON API."""

    def __init__(self, world, address, token):
        self.world, self.address, self.token = world, address, token
        self.link, self.key = f"/play/{token}", token[:KEY_LENGTH]
        self._headers = {"Authorization": f"Bearer {token}"}

    def get(self, path=""):
        return self.world.app.test_client().get(f"/api/v1/seat{path}", headers=self._headers)

    def request(self, method, path, **body):
        client = self.world.app.test_client()
        return client.open(f"/api/v1/seat{path}", method=method, json=body, headers=self._headers)

    def post(self, **body):
        return self.request("POST", "/moves", **body)

    @property
    def view(self):
        return self.get().json

    @property
    def deadline(self):
        return datetime.fromisoformat(self.view["deadline"])

    def move(self, text=None):
        view = self.view
        answer = self.post(seq=view["seq"], move=text or random.choice(view["legal"]))
        assert answer.status_code == 200, answer.json
        return answer.json

    def page(self, path=""):
        return self.world.visitor().open(self.link + path)


class Game:
    def __init__(self, world, game_id):
        self.world, self.id = world, game_id

    @property
    def table(self):
        """The true state, for a test to check the players' views against."""
        with self.world.site.database.read() as db:
            return repository.read(db, By.ID, self.id)

    @property
    def row(self):
        with self.world.site.database.read() as db:
            return db.get(GameRow, self.id)

    @property
    def seats(self):
        links = self.world.site.links
        return [
            Seat(self.world, s.player and s.player.address, links.token(Purpose.SEAT, s.link_key))
            for s in self.table.seats
        ]

    @property
    def deals(self):
        return [Game(self.world, deal.id) for deal in self.table.deals]

    @property
    def mover(self):
        return self.seats[self.table.game.turn]

    def play(self, turns=None):
        for _ in itertools.islice(itertools.count(), turns):
            if self.table.game.is_over:
                break
            self.mover.move()
            self.world.run(Job.BOTS)


class World:
    def __init__(self, settings, smtp, clock, monkeypatch):
        self.smtp, self.clock, self.settings, self._monkeypatch = smtp, clock, settings, monkeypatch
        monkeypatch.setattr(Rule, "_compile_builder", _compile_route)
        application = Application(settings)
        self.site, self.app = application.site, application.flask
        self.app.jinja_env.bytecode_cache = _BYTECODE
        self.site.database.engine._compiled_cache = _STATEMENTS
        self.site.database._reader._compiled_cache = _STATEMENTS
        self.site.database.on_commit = lambda jobs: None
        self.hosts = {"127.0.0.1": ["127.0.0.1"]}  # All the names that a webhook can look up.
        monkeypatch.setattr(public_hosts, "resolve", self._resolve)
        self._tasks = application.celery.tasks
        monkeypatch.setattr(delivery, "SLOW_SECONDS", math.inf)  # So that mail keeps its order.
        monkeypatch.setattr(definitions, "start_here", lambda job: None)
        for pool in ("move_pool", "review_pool"):
            monkeypatch.setattr(definitions, pool, think_briefly)

    def _resolve(self, host):
        if host not in self.hosts:
            raise Unreachable("the name was not found")
        return self.hosts[host]

    def run(self, *names):
        for name in names:
            self._tasks[name].run_once()

    def work(self):
        """Do what the workers would, but for reviews, and return the mail that went out."""
        before = len(self.smtp.mails)
        self.run(Job.SWEEP, Job.BOTS, *PRIORITIES)
        return self.smtp.mails[before:]

    def pass_time(self, span):
        """Let time pass with every part running, and return the mail that then goes out."""
        self.work()
        before = len(self.smtp.mails)
        for _ in self.steps(span):
            pass
        return self.smtp.mails[before:]

    def steps(self, span):
        """Work at each moment of the span at which something is due, and yield after each."""
        end = now() + span
        while (due := self._next_due()) and due <= end:
            self.skip(max(due - now(), timedelta(0)))
            self.work()
            yield
        self.skip(end - now())
        self.work()
        yield

    def _next_due(self):
        """Mail that is being retried is left out: it gets its chance at every step."""
        held = select(func.min(OutboxMessage.due_at)).where(
            (OutboxMessage.reason == QUIET_HOURS) | (OutboxMessage.attempts == 0)
        )
        queries = [select(func.min(GameRow.due_at)), select(func.min(PlayerRow.digest_at)), held]
        queries += [select(func.min(model.due_at)) for model in (Club, Round)]
        with self.site.database.read() as db:
            return min(filter(None, map(db.scalar, queries)), default=None)

    def skip(self, span):
        """Move the clock, with heartbeats as if every part had run meanwhile."""
        self.clock.shift(span)
        with self.site.database.write() as db:
            heartbeats = update(Checkpoint).where(Checkpoint.name.in_(["web", "sweep"]))
            db.execute(heartbeats.values(at=now()))

    def wait_until_blocked(self):
        """Until some transaction on Postgres waits for a lock."""
        waiting = text(
            "SELECT count(*) FROM pg_stat_activity "
            "WHERE datname = current_database() AND wait_event_type = 'Lock'"
        )
        with self.site.database.read() as db:
            wait_for(lambda: db.scalar(waiting), "a wait for a lock", seconds=8, pause=0.01)

    def visitor(self, **options):
        return Visitor(self.app, **options)

    def sign_in(self, address, **options):
        visitor = self.visitor(**options)
        visitor.open("/sign-in").submit("main button", address=address)
        self.run(Job.REQUESTED_MAIL)
        visitor.open(self.smtp.last(address, "sign-in").link("confirm")).submit("main button")
        return visitor

    def change_settings(self, address, **fields):
        page = self.sign_in(address).open("/settings")
        return page.submit("main .panel button", **{"name": address.partition("@")[0], **fields})

    def rig(self, deck=None):
        """Have the last seat deal from now on, with this deck or with seeded ones."""
        self._monkeypatch.setattr(flow, "draw_dealer", lambda seats: seats[-1])
        self._monkeypatch.setattr(flow, "shuffled_deck", lambda: deck or random.sample(DECK, 52))

    def start(self, players=2, turn=3 * DAY, deals=1, deck=None, together=False):
        """A game in which Ann moves first."""
        self.rig(deck)
        contacts = [addresses.Contact(a, a.partition("@")[0].title()) for a in EVERYONE[:players]]
        with self.site.database.write() as db:
            seconds = int(turn.total_seconds())
            ids = create.start_at_once(db, contacts, "Jade Kite", seconds, deals, together)
        return Game(self, ids[0])

    def host(self, friends=BO, **fields):
        """Ann, signed in, invites friends. Returns her page of the new game."""
        self.rig()
        page = (
            self.sign_in(ANN).open("/").press("Invite them", name="Ann", friends=friends, **fields)
        )
        self.run(Job.URGENT_MAIL)
        return page

    def accept(self, address, **options):
        page = self.visitor(**options).open(
            self.smtp.last(address, "invitation").link("invitation")
        )
        return page.submit("main button", name=address.partition("@")[0].title())

    def claim(self, lobby, name="Mei", **options):
        """Take a seat by the first link on the host's page."""
        return self.visitor(**options).open(claim_link(lobby)).press("Take my seat", name=name)

    def game_at(self, url):
        token = url.partition("/play/")[2].partition("/")[0]
        return Game(self, Seat(self, None, token).view["game"])

    def receive(self, raw):
        """Take a mail in, and return the mail that it causes."""
        with self.app.app_context():
            incoming.receive(self.site, raw)
        return self.work()

    def reply(self, mail, typed):
        return self.receive(reply_to(mail, typed))

    @contextmanager
    def statements(self):
        """The SQL statements that the block runs."""
        engine, statements = self.site.database.engine, []

        def note(connection, cursor, statement, *rest):
            if not statement.startswith("BEGIN"):
                statements.append(statement)

        event.listen(engine, "before_cursor_execute", note)
        yield statements
        event.remove(engine, "before_cursor_execute", note)

    def outbox(self, kind=None):
        with self.site.database.read() as db:
            rows = db.scalars(select(OutboxMessage).order_by(OutboxMessage.created_at)).all()
        return [row for row in rows if kind in (None, row.kind)]


def reply_to(mail, typed):
    return next(iter(CLIENTS.values()))(mail.message, typed)


def claim_link(page):
    return re.search(r"http\S+/claim/\w+", page.html)[0]


def kinds(mails):
    return sorted((mail.kind, mail.to) for mail in mails)


on_both = pytest.mark.parametrize("database_url", ["sqlite", "postgres"], indirect=True)
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
on_postgres = pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
