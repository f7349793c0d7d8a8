"""Mail over HTTPS, out and in, against loopback mocks."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest
from urllib3 import encode_multipart_formdata

from chinese_ten_service.mail import probe
from chinese_ten_service.mail.inbound import incoming
from chinese_ten_service.mail.inbound.reader import MAX_MESSAGE_BYTES
from chinese_ten_service.settings import SetupError
from chinese_ten_service.store.columns import now
from tests.support.commands import run
from tests.support.providers import Mailgun, Postmark, Resend
from tests.support.servers import wait_for
from tests.support.world import ANN, BO, DAY, HOUR, kinds, on_sqlite, reply_to

pytestmark = on_sqlite
SECRET = "an inbound secret"
MINUTE = timedelta(minutes=1)


def only(provider):
    return pytest.mark.parametrize("provider", [provider], indirect=True)


@pytest.fixture(params=[Resend, Postmark, Mailgun])
def provider(request):
    with closing(request.param()) as server:
        yield server


@pytest.fixture
def world(make_world, provider):
    url = f"{provider.name}://{provider.login}?endpoint={provider.url}"
    return make_world(smtp_url="", mail_api_url=url, inbound_secret=SECRET)


@pytest.fixture
def game(world, provider):
    """It is Bo's turn, and his turn mail is the next to go out."""
    game = world.start()
    world.work()
    game.play(turns=1)
    return game


def post(world, path="", secret=SECRET, **request):
    return world.app.test_client().post(f"/inbound{path}", auth=("any", secret), **request)


def last_turn(world):
    return [one for one in world.outbox("turn") if one.details["queued_at_seq"]][-1]


def test_mail_keeps_its_thread_and_headers_and_its_reply_is_played_once(world, provider, game):
    world.work()
    dealt, turn = (mail for mail in provider.mails if mail.to == BO)
    assert turn["In-Reply-To"] in (dealt["Message-ID"], dealt["References"])
    assert turn["Subject"] == "Chinese Ten: Jade Kite, with Ann" and turn.kind == "turn"
    assert re.fullmatch(r"<http://localhost/unsubscribe/\w+>", turn["List-Unsubscribe"])
    assert turn["List-Unsubscribe-Post"] and turn["Auto-Submitted"] == "auto-generated"
    raw = reply_to(turn, game.mover.view["legal"][0])
    for _ in range(2):
        assert post(world, f"/{provider.name}", **provider.post_of(raw)).status_code == 200
    assert game.table.game.seq == 4


def test_replies_work_without_plus_addresses_where_the_message_id_is_replaced(world, provider):
    world.settings.reply_plus = False
    game = world.start()
    world.work()
    turn = next(mail for mail in provider.mails if mail.to == ANN)
    reply = f"From: {ANN}\nTo: play@example.org\nIn-Reply-To: {turn['Message-ID']}\n"
    reply += (
        f"References: {turn['References']} {turn['Message-ID']}\n\n{game.mover.view['legal'][0]}"
    )
    assert post(world, data=reply).text == "Taken.\n" and game.table.game.seq == 2


def test_a_refused_recipient_is_given_up(world, provider, game):
    provider.scripted.append(provider.bad_recipient)
    world.work()
    assert last_turn(world).state == "failed" and game.table.seats[1].player.mail_refused_at


@pytest.mark.parametrize("answer", [None, (401, b"No"), (429, {}), (502, b"<html>\0"), (302, b"")])
def test_a_fault_of_ours_holds_the_mail_and_the_clock(world, provider, game, answer):
    deadline = game.mover.deadline
    provider.scripted.append(answer or provider.bad_sender)
    world.work()
    assert last_turn(world).state == "pending" and not game.table.seats[1].player.mail_refused_at
    world.skip(HOUR)
    world.work(), world.work()
    assert last_turn(world).state == "sent" and game.mover.deadline == deadline + HOUR


@only(Postmark)
@pytest.mark.parametrize("wait", ["600", "Mon, 01 Mar 2027 12:10:00 GMT"])
def test_retry_after_holds_all_mail(world, provider, game, wait):
    provider.scripted.append((429, {}, {"Retry-After": wait}))
    world.work()
    asked = len(provider.requests)
    world.start()
    world.pass_time(9 * MINUTE)
    assert len(provider.requests) == asked
    world.pass_time(6 * MINUTE)
    assert len(provider.requests) == asked + 3


@only(Resend)
def test_a_short_retry_after_is_waited_out_at_once(world, provider, game):
    provider.scripted.append((429, {}, {"Retry-After": "0"}))
    world.work()
    assert (last_turn(world).state, last_turn(world).attempts) == ("sent", 1)


@only(Resend)
@pytest.mark.parametrize(("has_changed", "copies"), [(False, 1), (True, 2)])
def test_a_lost_answer_repeats_the_mail_only_if_it_has_changed(
    world, provider, game, has_changed, copies
):
    provider.scripted.append(lambda _: provider.answer(provider.requests[-1]))
    world.work()
    if has_changed:
        game.seats[0].page().press("Send", text="Your go")
    world.pass_time(timedelta(seconds=3))
    assert last_turn(world).state == "sent"
    assert kinds(provider.mails).count(("turn", BO)) == copies


def test_events_act_as_mailed_reports_do(world, provider, game):
    def report(*event):
        for _ in range(2):
            assert post(world, f"/{provider.name}", **provider.event(*event)).status_code == 200
        return game.table.seats[1].player

    world.work()
    assert not report("delay").mail_refused_at and last_turn(world).state == "sent"
    assert report("bounce", "550 5.1.1 No such user").mail_refused_at
    assert report("complaint").unsubscribed


def test_a_bounce_that_is_our_fault_is_sent_again(world, provider, game):
    world.work()
    event = provider.event("bounce", "550 5.7.26 DMARC check failed")
    for _ in range(2):
        post(world, f"/{provider.name}", **event)
        world.pass_time(HOUR)
    assert kinds(provider.mails).count(("turn", BO)) == 2
    assert not game.table.seats[1].player.mail_refused_at


@pytest.mark.parametrize(
    "body", [b"", b"[]", b"{}", b'{"type": 1, "RecordType": "Bounce"}', b"[" * 9999]
)
def test_a_post_of_another_shape_is_refused_with_its_cause(world, provider, body):
    answer = post(world, f"/{provider.name}", data=body, content_type="application/json")
    assert answer.status_code == 400 and provider.name in answer.text


@only(Mailgun)
def test_a_multipart_form_keeps_the_mails_own_charset(world, provider, game):
    world.work()
    head = f"From: {BO}\r\nTo: {provider.mails[-1]['Reply-To']}"
    head += "\r\nContent-Type: text/plain; charset=big5"
    body, kind = encode_multipart_formdata({"body-mime": f"{head}\r\n\r\n說 你好".encode("big5")})
    assert post(world, "/mailgun/mime", data=body, content_type=kind).status_code == 200
    assert "你好" in game.seats[0].page().text


@only(Postmark)
def test_the_plain_ingress_answers_as_documented(world, make_world, game, monkeypatch):
    bearer = {"Authorization": f"Bearer {SECRET}"}
    assert world.app.test_client().post("/inbound", headers=bearer, data="x").text == "Ignored.\n"
    assert world.app.test_client().post("/inbound", data="x").status_code == 401
    assert post(world, secret="wrong").status_code == 401
    assert post(world, data=b"x" * (MAX_MESSAGE_BYTES + 1)).status_code == 413
    assert post(world, data=b"x" * 100_000).status_code == 200
    assert post(make_world(), secret="").status_code == 404
    monkeypatch.setattr(incoming, "receive", None)
    assert post(world, data="x").status_code == 503


@only(Postmark)
def test_nobody_times_out_while_posted_mail_cannot_be_taken(world, provider, game):
    deadline = game.mover.deadline
    assert post(world, "/postmark", json={"From": BO}).status_code == 503
    world.pass_time(4 * DAY)
    assert game.row.status == "playing" and "raw email content" in run(world, "doctor").stdout
    post(world, data="Subject: anything\n\n")
    world.pass_time(2 * HOUR)
    assert game.mover.deadline >= deadline + 4 * DAY


@only(Postmark)
def test_after_an_outage_a_timeout_waits_for_the_providers_retries(world, game):
    world.pass_time(3 * DAY - MINUTE)
    world.clock.shift(5 * HOUR)
    world.work()
    world.pass_time(game.mover.deadline - now() + HOUR)
    assert game.row.status == "playing"
    world.pass_time(5 * HOUR)
    assert game.row.status == "expired"


@only(Resend)
@pytest.mark.parametrize(
    ("spoil", "result"),
    [(b"", "its move was read"), (rb"\+\w+(?=@)", "Nothing came back"), (b"7H", "was read as ''")],
)
def test_the_round_trip_fails_when_a_real_reply_would(world, provider, spoil, result):
    def trip():
        try:
            return probe.round_trip(world.site, 1 if "Nothing" in result else 30)
        except SetupError as error:
            return str(error)

    with ThreadPoolExecutor() as pool:
        running = pool.submit(trip)
        raw = wait_for(lambda: provider.mails, "the test mail")[0].raw
        post(world, "/resend", **provider.post_of(re.sub(spoil, b"", raw)))
        assert result in running.result()
