"""Playing by reply, against the real mail that the service sends."""

import random
import re
import unicodedata
from email.message import EmailMessage
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from bs4 import BeautifulSoup

from chinese_ten_service.jobs.retention import prune
from tests.engine.positions import stacked_deck
from tests.service.mail.reader.clients import CLIENTS
from tests.support.world import ANN, BO, CY, DAY, HOUR, kinds, on_sqlite, reply_to

DECK = stacked_deck(hand="7H AH", layout="3S 3D 4S 4H", stock="6C")


@pytest.fixture
def game(world):
    return world.start(deck=DECK)


@pytest.fixture
def turn_mail(world, game):
    world.work()
    return world.smtp.last(ANN, "turn")


def plain(to, text, sender=ANN, **headers):
    mail = EmailMessage()
    for name, value in {"From": sender, "To": to, **headers}.items():
        mail[name.replace("_", "-")] = value
    mail.set_content(text)
    return mail.as_bytes(policy=mail.policy.clone(max_line_length=998))


def report(kind, fields, message_id):
    form = "feedback-report" if "Feedback" in fields else "delivery-status"
    return (
        f"From: mailer-daemon@example.org\nTo: ten@example.org\nMessage-ID: <{kind}@example.org>\n"
        f"Content-Type: multipart/report; report-type={form}; boundary=b\n\n--b\n\nSorry.\n"
        f"--b\nContent-Type: message/{form}\n\n{fields}\n\n"
        f"--b\nContent-Type: text/rfc822-headers\n\nMessage-ID: {message_id}\n\n--b--\n"
    ).encode()


def test_a_move_by_reply_is_played_once_and_gets_one_short_answer(world, game, turn_mail):
    raw = reply_to(turn_mail, "Hi!\n7H\nSent from my phone")
    assert kinds(world.receive(raw)) == [("answer", ANN), ("turn", BO)]
    assert world.receive(raw) == []
    answer = world.smtp.last(ANN)
    assert "You played 7♥ and took 3♦. +10" in answer.text and "Ann: 14" in answer.text
    assert "Your hand" not in answer.text and answer["Auto-Submitted"] == "auto-replied"
    assert game.table.game.seq == 2


@on_sqlite
@pytest.mark.parametrize("language", ["en", "zh_Hant", "ug"])
@pytest.mark.slow
def test_quoted_text_never_plays_a_card_in_any_client(world, language):
    world.change_settings(ANN, name="7H", language=language)
    game = world.start(deck=DECK, deals=2)
    game.seats[1].page().press("Send", text="[/chinese-ten] 7H")
    world.work()
    mail = world.smtp.last(ANN, "turn")
    for client in CLIENTS.values():
        world.receive(client(mail.message, "Let me think."))
    assert game.table.game.seq == 0


@on_sqlite
@pytest.mark.slow
def test_every_client_can_play(world):
    game = world.start()
    for client in CLIENTS.values():
        world.work()
        move = random.choice(game.mover.view["legal"])
        world.receive(client(world.smtp.last(kind="turn").message, move))
        assert game.mover.view["moves"][-2] == move


@on_sqlite
@pytest.mark.parametrize(
    ("text", "explanation"),
    [
        ("See you at 7", "could not find your move"),
        ("not 7H", "do not want to play"),
        ("yes", "could not find your move"),
        ("7H\nA♥", "Which move do you mean?"),
        ("AH\n7H", "Which move do you mean?"),
        ("9C", "9C is not in the hand"),
        ("7H 4S", "7H does not pair with 4S"),
        ("K", "Which card do you mean"),
        ("status", "Your turn"),
        ("help", "“resign” sends a link"),
    ],
)
def test_when_in_doubt_nothing_is_played_and_the_moves_are_listed(
    world, game, turn_mail, text, explanation
):
    (answer,) = world.reply(turn_mail, text)
    assert ("Nothing was played" in answer.text) == (text not in ("status", "help"))
    assert explanation in answer.text and "7Hx3S" in answer.text
    assert game.table.game.seq == 0


def test_a_reply_to_an_earlier_turn_gets_an_answer_that_can_be_played_from(world, game, turn_mail):
    game.play(turns=2)
    world.work()
    move = game.mover.view["legal"][0]
    (answer,) = world.reply(turn_mail, move)
    assert "moved on" in answer.text and game.table.game.seq == 4
    world.reply(answer, move)
    assert game.table.game.seq == 6


def test_a_flip_choice_is_one_mail(world, game, turn_mail):
    world.change_settings(ANN, chooses_flips="on")
    (answer,) = world.reply(turn_mail, "7H")
    assert "took 3♦" in answer.text and "6Cx4S" in answer.text
    world.reply(answer, "6C 4S")
    assert game.mover.view["moves"] == ["7Hx3D", "6Cx4S"]


def test_opening_the_next_deal_is_one_mail(world):
    game = world.start(deals=2)
    game.play(turns=23)
    world.work()
    (mail,) = world.reply(world.smtp.last(BO, "turn"), game.mover.view["legal"][0])
    assert (mail.kind, mail.to) == ("turn", BO)
    assert "\nYou " in mail.text and "Deal 1 is over" in mail.text and "Your hand" in mail.text


@on_sqlite
@pytest.mark.slow
def test_every_say_line_shows_even_a_repeated_one(world, game, turn_mail):
    game.mover.page().press("Send", text="ha")
    world.reply(turn_mail, "say oh\nsay ha\nsay ha")
    said = game.mover.page().soup.select("#chat-lines p > bdi")
    assert [line.get_text() for line in said] == ["ha", "oh", "ha", "ha"]


def test_only_a_say_line_reaches_the_other_players(world, game, turn_mail):
    world.reply(turn_mail, "My secret plan\nsay well played\n7H")
    seen = world.smtp.last(BO).text + game.seats[1].page().text
    assert seen.count("well played") == 2 and "secret" not in seen


@on_sqlite
def test_resigning_by_reply_only_sends_a_link(world, game, turn_mail):
    (answer,) = world.reply(turn_mail, "resign")
    assert f"{answer.link()}/resign" in answer.text and not game.table.game.is_over


def test_an_invitation_is_answered_by_reply(world):
    lobby = world.host(f"Bo <{BO}>, {CY}")
    (how,) = world.reply(world.smtp.last(BO), "What is this?")
    assert "not in yet" in how.text and "reply “yes” or “no”" in how.text
    assert kinds(world.reply(how, "Yes!")) == [("answer", BO)]
    assert kinds(world.reply(world.smtp.last(CY), "no")) == [("answer", CY), ("declined", ANN)]
    assert "Bo is in" in lobby.visitor.open(lobby.url).text


@on_sqlite
def test_a_reply_from_an_alias_plays_and_is_answered_at_the_seat_s_address(world, turn_mail):
    mails = world.receive(plain(turn_mail["Reply-To"].upper(), "7H", "alias@example.com"))
    assert kinds(mails) == [("answer", ANN), ("turn", BO)]


@on_sqlite
def test_without_plus_addressing_the_sender_must_be_the_seat(make_world):
    world = make_world(reply_plus=False)
    game = world.start(deck=DECK)
    world.work()
    mail = world.smtp.last(ANN)
    assert mail["Reply-To"] == "play@example.org"
    assert world.receive(plain("play@example.org", "7H", CY, In_Reply_To=mail["Message-ID"])) == []
    world.reply(mail, "7H")
    link = urlsplit(
        BeautifulSoup(world.smtp.last(BO).html, "html.parser").select_one("td a")["href"]
    )
    fields = {name: values[0] for name, values in parse_qs(link.query).items()}
    world.receive(plain(unquote(link.path), fields["body"], BO, Subject=fields["subject"]))
    assert game.mover.view["moves"][::2] == ["7Hx3D", fields["body"]]


@on_sqlite
def test_automatic_mail_and_mail_with_no_valid_token_get_no_answer(world, game, turn_mail):
    address = turn_mail["Reply-To"]
    forged = re.sub(r"(?<=\+.{16})0", "2", address)
    assert world.receive(plain(address, "7H", Auto_Submitted="auto-replied")) == []
    assert world.receive(plain(forged, "7H")) == world.receive(b"\xff\x00junk") == []
    assert game.table.game.seq == 0


@pytest.mark.slow
def test_answers_are_capped_but_moves_and_turns_are_not(world, game, turn_mail):
    answers = [world.reply(turn_mail, "status") for _ in range(12)]
    assert list(map(len, answers)) == [1] * 11 + [0]
    assert ["not answer more" in mail.text for (mail,) in answers[9:11]] == [False, True]
    assert kinds(world.reply(turn_mail, "7H")) == [("answer", ANN), ("turn", BO)]
    world.pass_time(HOUR)
    assert kinds(world.reply(turn_mail, "status")) == [("answer", ANN)]


@on_sqlite
@pytest.mark.parametrize(("megabytes", "seq"), [(10, 2), (26, 0)])
def test_a_large_photo_plays_and_a_huge_one_is_refused(world, game, turn_mail, megabytes, seq):
    photo = (b"A" * 76 + b"\n") * (megabytes * 1_000_000 // 57)
    head = f"From: {ANN}\nTo: {turn_mail['Reply-To']}\nContent-Type: multipart/mixed; boundary=b\n"
    parts = b"\n--b\n\n7H\n--b\nContent-Type: image/jpeg\nContent-Transfer-Encoding: base64\n\n"
    world.receive(head.encode() + parts + photo + b"--b--\n")
    assert game.table.game.seq == seq
    assert ("too large" in world.smtp.last(ANN, "answer").text) == (seq == 0)


def test_only_a_permanent_bounce_of_our_own_mail_marks_the_address(world, game, turn_mail):
    def is_marked_after(action, status, message_id):
        fields = f"Reporting-MTA: dns; x\n\nFinal-Recipient: rfc822; {ANN}\nAction: {action}"
        assert world.receive(report(action, f"{fields}\nStatus: {status}", message_id)) == []
        return "Ann may not be getting" in game.seats[1].page().text

    assert not is_marked_after("delayed", "4.4.1", turn_mail["Message-ID"])
    assert not is_marked_after("failed", "5.1.1", "<forged@example.org>")
    assert is_marked_after("failed", "5.1.1", turn_mail["Message-ID"])


def test_a_spam_complaint_unsubscribes(world, game, turn_mail):
    world.receive(report("abuse", "Feedback-Type: abuse\nVersion: 1", turn_mail["Message-ID"]))
    game.play(turns=2)
    assert world.work() == []


def test_a_mail_that_is_delivered_again_years_later_does_nothing(world, game, turn_mail):
    raw = reply_to(turn_mail, "say hello")
    world.receive(raw)
    game.play(turns=1)
    game.mover.page().press("Send", text="hi")
    game.mover.page("/resign").press("Resign")
    world.pass_time(3000 * DAY)
    prune(world.site.database)
    assert world.receive(raw) == []


@on_sqlite
def test_a_long_run_of_combining_marks_is_refused_before_it_is_normalised(
    world, turn_mail, monkeypatch
):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    marks = "\u0301\u0316" * 50_000
    (answer,) = world.receive(plain(turn_mail["Reply-To"], f"7{marks}\n\nsay a{marks}"))
    assert "too long" in answer.text and max(lengths, default=0) < 2000


def test_the_answer_to_a_move_and_my_games_say_that_the_next_player_is_away(world, game, turn_mail):
    world.sign_in(BO).force("/settings/away", until="2027-03-12")
    world.reply(turn_mail, "7H")
    assert "Bo is away until Mar 12" in world.smtp.last(ANN, "answer").text
    assert "Bo is away until Mar 12" in world.sign_in(ANN).open("/games").text
