"""People who play against a `Deployment` over HTTP, with only the links that their mail brings."""

import json
import random
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from threading import Barrier
from urllib.parse import urljoin

import requests
from sqlalchemy import select

from chinese_ten_service.common.addresses import read_contacts
from chinese_ten_service.game import repository
from chinese_ten_service.game.repository import By
from chinese_ten_service.lobby import create
from chinese_ten_service.store.columns import new_key
from chinese_ten_service.store.models import GameRow, LogRow, OutboxMessage
from tests.support.deployment import PATIENCE_SECONDS, http
from tests.support.servers import wait_for
from tests.support.visitor import Page

DAY_SECONDS = 86400


def addresses(players):
    """Addresses that no other game uses, so that each mail belongs to one game."""
    return [f"{new_key()}@example.org" for _ in range(players)]


def seq_of(mail):
    """The point of the game at which the mail was written, as its reply token gives it."""
    return int(re.search(rb"\nReply-To:\s+play\+\w{16}(\d+)\w{20}@", mail.raw)[1])


def at_once(function, arguments):
    barrier = Barrier(len(arguments))

    def together(argument):
        barrier.wait()
        return function(argument)

    with ThreadPoolExecutor(len(arguments)) as pool:
        return list(pool.map(together, arguments))


class RemoteVisitor:
    def __init__(self, url):
        self._url, self._session = url, http()
        self._session.headers["Connection"] = "close"

    def open(self, url):
        return Page(self, self._session.get(urljoin(self._url, url), timeout=PATIENCE_SECONDS))

    def post(self, url, data):
        return Page(self, self._session.post(url, data, timeout=PATIENCE_SECONDS))


class RemoteGame:
    """Remembers every move that the site acknowledged, for an audit to compare with the log."""

    def __init__(self, site, game_id, players):
        self.site, self.id, self.addresses = site, game_id, players
        self.seq, self.is_over, self.acknowledged = 0, False, []
        self.random = random.Random(game_id)

    @classmethod
    def start(cls, site, players=2, turn_seconds=3 * DAY_SECONDS):
        """As `chinese-ten new` does, without the wait for one more process."""
        people = addresses(players)
        contacts = read_contacts(", ".join(people))
        with site.database.write() as db:
            (game_id,) = create.start_at_once(db, contacts, "Jade Kite", turn_seconds, 1)
        return cls(site, game_id, people)

    @property
    def table(self):
        with self.site.database.read() as db:
            return repository.read(db, By.ID, self.id)

    @property
    def row(self):
        with self.site.database.read() as db:
            return db.get(GameRow, self.id)

    def outbox(self, kind=None):
        with self.site.database.read() as db:
            rows = db.scalars(
                select(OutboxMessage).filter_by(game_id=self.id).order_by("created_at")
            )
            return [row for row in rows if kind in (None, row.kind)]

    def mails(self, kind=None):
        inboxes = [self.site.smtp.inboxes[address] for address in self.addresses]
        return [mail for inbox in inboxes for mail in inbox if kind in (None, mail.kind)]

    def announcement(self):
        return next((mail for mail in self.mails("turn") if seq_of(mail) == self.seq), None)

    def await_turn(self):
        return wait_for(self.announcement, f"the mail of turn {self.seq} in game {self.id}").token

    def ask(self, token, **move):
        """The seat's view or, given `seq` and `move`, the answer to that move."""
        method, path = ("POST", "/seat/moves") if move else ("GET", "/seat")
        url, headers = f"{self.site.url}/api/v1{path}", {"Authorization": f"Bearer {token}"}
        with http() as session:
            options = {"json": move or None, "headers": headers, "timeout": PATIENCE_SECONDS}
            return session.request(method, url, **options)

    def insist(self, token, **move):
        """Repeat the same request for as long as the site is down."""

        def attempt():
            with suppress(requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
                answer = self.ask(token, **move)
                return answer.status_code != 503 and [answer]
            return None

        return wait_for(attempt, "an answer", PATIENCE_SECONDS)[0]

    def send(self, token, moves):
        """Send these moves for the open turn all at once, and return their statuses."""
        seq = self.seq
        answers = at_once(lambda move: self.insist(token, seq=seq, move=move), moves)
        for move, answer in zip(moves, answers, strict=True):
            if answer.status_code == 200:
                self.acknowledged.append((seq, move))
                self.seq, self.is_over = answer.json()["seq"], answer.json()["turn"] is None
        return [answer.status_code for answer in answers]

    def legal(self, token):
        return self.insist(token).json()["legal"]

    def move(self, rivals=0):
        """Wait for the turn's mail and play. Rivals are other moves, sent at the same moment."""
        token = self.await_turn()
        legal = self.legal(token)
        assert legal, f"game {self.id} did not wait for turn {self.seq}"
        statuses = self.send(token, self.random.sample(legal, min(1 + rivals, len(legal))))
        assert sorted(statuses) == [200] + [409] * (len(statuses) - 1), (self.id, statuses)

    def age(self, db, span):
        """Move all that has happened into the past, as real processes have no clock to move."""
        row = db.get(GameRow, self.id, with_for_update={"key_share": True})
        row.due_at, row.deadline = row.due_at - span, row.deadline - span
        for event in db.scalars(select(LogRow).filter_by(game_id=self.id)):
            event.at -= span
            if event.kind in ("turn", "clock"):
                event.detail = _earlier(json.loads(event.detail), span)
        for message in db.scalars(
            select(OutboxMessage).filter_by(game_id=self.id).with_for_update()
        ):
            message.created_at, message.ready_at = (
                message.created_at - span,
                message.ready_at - span,
            )
            message.offered_at = message.offered_at and message.offered_at - span


def _earlier(facts, span):
    for name in ("runs_out", "deadline"):
        facts[name] = (datetime.fromisoformat(facts[name]) - span).isoformat()
    return json.dumps(facts)
