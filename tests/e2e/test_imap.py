"""Replies through a real Dovecot."""

import imaplib
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy.exc import OperationalError

from chinese_ten_service.mail import probe
from chinese_ten_service.mail.inbound import imap, incoming
from chinese_ten_service.store.database import Job
from tests.support.commands import run
from tests.support.servers import Dovecot, wait_for
from tests.support.world import ANN, BO, kinds, on_sqlite, reply_to

pytestmark = on_sqlite


@pytest.fixture
def dovecot():
    with closing(Dovecot()) as server:
        yield server


@pytest.fixture
def world(make_world, dovecot):
    return make_world(imap_url=dovecot.url)


@pytest.fixture
def inbox(dovecot):
    with imaplib.IMAP4("127.0.0.1", dovecot.port) as client:
        client.login("play", "secret")
        yield client


def deliver(inbox, raw):
    assert inbox.append("INBOX", None, None, raw)[0] == "OK"


def unread(inbox):
    inbox.select(readonly=True)
    return [int(number) for number in inbox.search(None, "UNSEEN")[1][0].split()]


def reply_with_a_move(world, inbox, game):
    world.work()
    deliver(inbox, reply_to(world.smtp.last(kind="turn"), random.choice(game.mover.view["legal"])))


def test_a_whole_game_is_played_by_replies_alone(world, inbox):
    game = world.game_at(world.host().url)
    deliver(inbox, reply_to(world.smtp.last(BO), "yes"))
    world.run(Job.INBOX)
    for _ in range(24):
        reply_with_a_move(world, inbox, game)
        world.run(Job.INBOX)
    assert {("result", ANN), ("result", BO)} <= set(kinds(world.work()))
    assert len(world.smtp.to(kind="turn")) == len(world.smtp.to(kind="answer")) == 24
    assert unread(inbox) == []


def test_other_mail_stays_unread_and_is_never_downloaded(world, inbox, monkeypatch):
    fetched, fetch = [], imap.fetch
    monkeypatch.setattr(imap, "fetch", lambda *args: fetched.append(args[1:3]) or fetch(*args))
    deliver(inbox, b"From: aunt@example.org\r\nSubject: Recipe\r\n\r\n7H\r\n")
    world.run(Job.INBOX, Job.INBOX)
    assert (unread(inbox), fetched) == ([1], [(1, "HEADER")])


def test_a_reply_is_marked_done_only_once_its_effect_is_committed(world, inbox, monkeypatch):
    def database_is_down(*args):
        raise OperationalError("", None, Exception("down"))

    game = world.start()
    reply_with_a_move(world, inbox, game)
    with monkeypatch.context() as patch:
        patch.setattr(incoming, "receive", database_is_down)
        world.run(Job.INBOX)
    assert (unread(inbox), game.table.game.seq) == ([1], 0)
    world.run(Job.INBOX)
    assert (unread(inbox), game.table.game.seq) == ([], 2)


def test_one_message_that_crashes_the_reader_blocks_no_other(world, inbox, monkeypatch):
    game, receive = world.start(), incoming.receive
    monkeypatch.setattr(
        incoming, "receive", lambda site, raw: 1 / (b"poison" not in raw) and receive(site, raw)
    )
    world.work()
    deliver(inbox, f"To: {world.smtp.last(ANN)['Reply-To']}\r\n\r\npoison".encode())
    reply_with_a_move(world, inbox, game)
    world.run(Job.INBOX)
    assert (unread(inbox), game.table.game.seq) == ([1], 2)


def test_the_doctor_logs_in_and_its_test_mail_comes_back(world, inbox):
    world.work()
    assert "ok    IMAP" in run(world, "doctor").stdout
    wrong = world.settings.imap_url.replace("secret", "wrong")
    assert "FAIL  round trip" in run(world, "doctor", "--round-trip", "--wait", 0).stdout
    with ThreadPoolExecutor() as pool:
        trip = pool.submit(probe.round_trip, world.site, 60)
        deliver(inbox, wait_for(lambda: world.smtp.mails[1:], "the test mail")[0].raw)
        world.run(Job.INBOX)
        assert "came back" in trip.result()
    assert "FAIL  IMAP" in run(world, "doctor", IMAP_URL=wrong).stdout


def test_a_reply_that_the_server_cannot_hand_over_just_now_is_not_lost(world, inbox, monkeypatch):
    def refuse(*args):
        raise imap.Unfetchable("NO [UNAVAILABLE]")

    game = world.start()
    reply_with_a_move(world, inbox, game)
    with monkeypatch.context() as patch:
        patch.setattr(imap, "fetch", refuse)
        world.run(Job.INBOX)
    world.run(Job.INBOX)
    assert game.table.game.seq == 2
