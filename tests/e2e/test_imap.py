"""Replies through a real Dovecot."""

import imaplib
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy.exc import OperationalError

from chinese_ten_service.mail import probe
from chinese_ten_service.mail.inbound import imap, incoming
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Job
from tests.support.commands import run
from tests.support.servers import Dovecot, wait_for
from tests.support.world import ANN, BO, DAY, HOUR, kinds, on_sqlite, reply_to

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
    while not game.table.game.is_over:
        reply_with_a_move(world, inbox, game)
        world.run(Job.INBOX)
    assert {("result", ANN), ("result", BO)} <= set(kinds(world.work()))
    replies = sum(card.actor == "player" for card in game.table.log.moves)
    assert len(world.smtp.to(kind="turn")) == len(world.smtp.to(kind="answer")) == replies >= 22
    assert unread(inbox) == []


def test_other_mail_stays_unread_and_only_its_headers_are_fetched_in_batches(
    world, inbox, monkeypatch
):
    game, commands, uid = world.start(), [], imaplib.IMAP4.uid
    monkeypatch.setattr(imap, "HEADERS_AT_ONCE", 20)
    monkeypatch.setattr(imaplib.IMAP4, "uid", lambda *args: commands.append(args[1:]) or uid(*args))
    for _ in range(50):
        deliver(inbox, b"From: aunt@example.org\r\nSubject: Recipe\r\n\r\n7H\r\n")
    reply_with_a_move(world, inbox, game)
    world.run(Job.INBOX, Job.INBOX)
    fetched = [
        ("HEADER" in what[1], what[0].count(",") + 1) for verb, *what in commands if verb == "FETCH"
    ]
    assert fetched == [(True, 20), (True, 20), (True, 11), (False, 1)]
    assert (len(unread(inbox)), game.table.game.seq) == (50, 2)


def test_a_reply_sent_in_time_stands_however_late_the_mailbox_is_read(world, inbox):
    replied, silent = world.start(turn=HOUR), world.start(turn=HOUR)
    world.work()
    mail = next(mail for mail in world.smtp.to(ANN) if replied.mover.link in mail.text)
    deliver(inbox, reply_to(mail, replied.mover.view["legal"][0]))
    world.pass_time(DAY)
    assert (replied.row.status, silent.row.status) == ("playing", "playing")
    assert "2 wait for that now" in run(world, "doctor").stdout
    world.run(Job.INBOX)
    world.work()
    assert (replied.row.seq, replied.row.status, silent.row.status) == (2, "playing", "expired")
    assert "ok    inbox" in run(world, "doctor").stdout


def test_the_wait_for_an_unreadable_mailbox_shows_in_the_metrics_and_ends_after_7_days(
    make_world, dovecot
):
    world = make_world(imap_url=dovecot.url.replace("secret", "wrong"), metrics_token="t")
    game = world.start(turn=HOUR)
    world.pass_time(HOUR)
    world.run(Job.INBOX)
    world.skip(7 * DAY - HOUR)
    world.work()
    metrics = world.app.test_client().get("/metrics", headers={"Authorization": "Bearer t"}).text
    assert "turns_overdue 1.0" in metrics and "inbox_age_seconds +Inf" in metrics
    world.pass_time(HOUR)
    assert game.row.status == "expired"


def test_an_invitation_accepted_in_time_does_not_lapse_while_the_mailbox_is_unread(world, inbox):
    game = world.game_at(world.host().url)
    deliver(inbox, reply_to(world.smtp.last(BO), "yes"))
    world.pass_time(14 * DAY + 3 * HOUR)
    world.run(Job.INBOX)
    assert game.row.status == "playing"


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
        for _ in range(40):
            world.pass_time(3 * HOUR)
            world.run(Job.INBOX)
    world.run(Job.INBOX)
    assert game.table.game.seq == 2


def test_a_mistyped_reply_that_lay_unread_past_the_deadline_gets_another_try(world, inbox):
    game = world.start(turn=HOUR)
    world.work()
    deliver(inbox, reply_to(world.smtp.last(ANN), "I am not sure"))
    world.pass_time(DAY)
    world.run(Job.INBOX)
    assert kinds(world.work()) == [("answer", ANN), ("warning", ANN)]
    assert game.mover.deadline >= now() + HOUR / 8


def test_a_message_that_is_never_handed_over_is_waited_for_7_days(world, inbox, monkeypatch):
    def refuse(*args):
        raise imap.Unfetchable("NO")

    game = world.start(turn=HOUR)
    reply_with_a_move(world, inbox, game)
    monkeypatch.setattr(imap, "fetch", refuse)
    for status in ("playing", "playing", "expired"):
        world.run(Job.INBOX)
        world.work()
        assert game.row.status == status
        world.pass_time(HOUR)
        world.skip(3.5 * DAY - HOUR)
