import re
import ssl
from contextlib import closing

import pytest
import trustme

from chinese_ten_service.jobs.retention import prune
from chinese_ten_service.notifications import outbox
from tests.engine.positions import stacked_deck
from tests.support.smtp import SmtpServer
from tests.support.world import ANN, BO, DAY, HOUR, kinds, on_sqlite

DECK = stacked_deck(hand="7H AH", layout="3S 3D 4S 4H", stock="6C")


@on_sqlite
def test_a_turn_mail_is_enough_to_decide_the_move(world):
    world.start()
    world.work()
    world.start(deck=DECK)
    world.work()
    mail = world.smtp.last(ANN)
    assert mail["Subject"] == "Chinese Ten: Jade Kite, with Bo"
    assert mail.text.startswith("[chinese-ten] Your turn\n")
    for expected in ("On the table: 3♠ 3♦ 4♠ 4♥", "7♥ takes 3♦ (+10)", "A♥ stays on the table"):
        assert expected in mail.text
    for expected in ("par is 105", "Thu, Mar 4, 12:00", "1 other game waits", "just reply"):
        assert expected in mail.text and expected in mail.html
    assert "&amp;body=7Hx3S" in mail.html and "<img" not in mail.html


@on_sqlite
def test_headers_reach_the_server_whole(make_world):
    world = make_world(base_url="https://a-rather-long-name.for-a-family-card-table.example.org")
    world.start()
    world.work()
    (second,) = world.pass_time(2 * DAY)
    head = second.raw.partition(b"\r\n\r\n")[0].decode()
    first = world.smtp.last(ANN, "turn")
    assert f"References: {first['Message-ID']}\r\n" in head and "=?" not in head
    assert second["In-Reply-To"] == first["Message-ID"] != second["Message-ID"]
    assert re.search(r"List-Unsubscribe: <https://\S+/unsubscribe/\w{36}>\r\n", head)
    assert (second["Auto-Submitted"], second["X-Auto-Response-Suppress"]) == (
        "auto-generated",
        "DR, RN, NRN, OOF, AutoReply",
    )
    assert second["Subject"] == first["Subject"] and second["Date"]
    assert len(second["Reply-To"].partition("@")[0]) <= 64
    assert max(map(len, second.raw.split(b"\r\n"))) <= 998


@on_sqlite
def test_replies_are_offered_only_when_they_are_set_up(make_world):
    world = make_world(reply_address="")
    world.start()
    world.work()
    mail = world.smtp.last(ANN)
    assert mail["Reply-To"] is None and "reply" not in mail.text and "mailto" not in mail.html


def test_new_chat_lines_ride_along_once(world):
    game = world.start()
    game.seats[0].page().press("Send", text="Good luck")
    heard = []
    for _ in range(3):
        game.play(turns=1)
        world.work()
        heard.append("Ann: Good luck" in world.smtp.last(kind="turn").text)
    assert heard == [True, False, False]


@on_sqlite
@pytest.mark.slow
def test_a_match_sums_up_each_deal_and_ends_with_scoring_cards_and_links(world):
    game = world.start(deals=2)
    game.play(turns=24)
    world.work()
    assert "Deal 1 is over. Par was 105." in world.smtp.last(BO, "turn").text
    game.play()
    mail = world.work()[0]
    assert mail.text.startswith("[chinese-ten] Result:") and "Deal 2 is over" in mail.text
    assert all(f"{mail.link()}/{page}" in mail.text for page in ("history", "rematch"))


@pytest.mark.parametrize(
    ("answer", "state"),
    [
        ("450 4.2.0 Greylisted", "sent"),
        ("550 5.4.5 Daily user sending limit exceeded", "sent"),
        ("554 5.7.1 Relay access denied", "sent"),
        ("550 5.1.0 <ten@example.org>: Sender address rejected: User unknown", "sent"),
        ("550 5.1.1 <sender@example.org>: no such user", "failed"),
    ],
)
def test_only_a_permanent_refusal_of_the_recipient_is_not_retried(world, answer, state):
    world.smtp.refused[ANN] = answer
    world.start()
    assert kinds(world.work()) == [("dealt", BO)]
    world.smtp.refused.clear()
    assert world.work() == []
    world.pass_time(HOUR)
    assert [message.state for message in world.outbox("turn")] == [state]


def test_a_crash_after_sending_repeats_the_mail_with_the_same_message_id(world, monkeypatch):
    game = world.start()
    world.work()
    world.sign_in(BO).open(game.seats[1].link).press("Replace my link")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(outbox, "save", lambda *args: 1 / 0)
        world.work()
    assert world.work() == []
    game.play(turns=1)
    world.pass_time(outbox.LEASE)
    first, second = world.smtp.to(BO, "new-link")
    assert first["Message-ID"] == second["Message-ID"]


@on_sqlite
@pytest.mark.parametrize("scheme", ["smtps", "smtp+starttls"])
def test_a_mail_server_s_certificate_is_verified(make_world, monkeypatch, tmp_path, scheme):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    with closing(
        SmtpServer(**{"ssl_context" if scheme == "smtps" else "tls_context": context})
    ) as tls:
        world = make_world(smtp_url=tls.url.replace("smtp", scheme, 1))
        world.start()
        world.work()
        assert tls.mails == [] and any(
            "CERTIFICATE" in (one.reason or "") for one in world.outbox()
        )
        authority.cert_pem.write_to_path(tmp_path / "ca.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
        world.pass_time(HOUR)
        assert kinds(tls.mails) == [("dealt", BO), ("turn", ANN)]


def test_finished_letters_are_pruned_and_waiting_ones_are_not(world):
    game = world.start()
    world.work()
    game.play(turns=1)
    world.clock.shift(31 * DAY)
    prune(world.site.database)
    assert [(message.kind, message.state) for message in world.outbox()] == [("turn", "pending")]


@on_sqlite
def test_a_mail_full_of_chat_stays_under_40_kb(world):
    world.change_settings(ANN, language="ug")
    page = world.start().seats[1].page()
    for number in range(8):
        page.press("Send", text=f"{number}{'好' * 499}")
    world.work()
    mail = world.smtp.last(ANN, "turn")
    assert len(mail.raw) < 40_000 and "7好" in mail.text


def test_my_own_lines_crowd_out_no_others_and_the_mail_says_how_many_more_there_are(world):
    game = world.start()
    world.work()
    for seat, count in zip(game.seats, (11, 9), strict=True):
        page = seat.page()
        for number in range(count):
            page.press("Send", text=f"line {number}")
    game.play(turns=1)
    (mail,) = world.work()
    assert re.findall(r"(\w+): line (\d+)", mail.text) == [("Ann", str(n)) for n in range(3, 11)]
    assert all("3 earlier lines are on the game’s page" in part for part in (mail.text, mail.html))
