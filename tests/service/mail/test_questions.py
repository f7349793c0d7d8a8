"""A reply with doubt in it gets a question, and a yes to that very question plays."""

import pytest

from tests.engine.positions import stacked_deck
from tests.service.mail.test_replies import plain
from tests.support.world import ANN, BO, CY, kinds, on_both, on_sqlite

DECK = stacked_deck(hand="7H AH QS", layout="3S 3D 4S 4H", stock="6C")


@pytest.fixture
def game(world):
    return world.start(deck=DECK)


@pytest.fixture
def turn_mail(world, game):
    world.work()
    return world.smtp.last(ANN, "turn")


def first_move(game):
    return next(iter(game.seats[0].view["moves"]), None)


@on_both
def test_yes_plays_the_move_of_the_very_mail_that_it_answers(world, game, turn_mail):
    (seven,) = world.reply(turn_mail, "Maybe 7H")
    (ace,) = world.reply(turn_mail, "AH?")
    assert "Did you mean 7♥ takes 3♦?" in seven.text and "Did you mean A♥?" in ace.text
    assert seven.kind == "answer" and "♥" not in seven.text.partition("\n")[0] + seven["Subject"]
    world.reply(turn_mail, "yes")
    assert first_move(game) is None
    assert kinds(world.reply(seven, "Yes please!")) == [("answer", ANN), ("turn", BO)]
    assert first_move(game) == "7Hx3D"
    game.play(turns=1)
    world.work()
    (late,) = world.reply(ace, "yes")
    assert "moved on" in late.text and game.table.game.seq == 4


@on_sqlite
@pytest.mark.parametrize(
    ("text", "played"),
    [("no", None), ("Yes, the spade is better", None), ("yes\nno wait", None), ("No, QS", "QS")],
)
def test_anything_but_a_plain_yes_leaves_the_offer_unplayed(world, game, turn_mail, text, played):
    (question,) = world.reply(turn_mail, "7H?")
    mails = world.reply(question, text)
    if played:
        world.reply(mails[0], "yes")
    assert first_move(game) == played and ("answer", ANN) in kinds(mails)


@on_sqlite
def test_a_reply_finds_its_token_when_the_provider_rewrites_message_ids(make_world):
    world = make_world(reply_plus=False)
    game = world.start(deck=DECK)
    world.work()
    for text in ("7H?", "yes"):
        mail, rewritten = world.smtp.last(ANN), f"<{len(text)}{text[0]}@provider.example>"
        headers = {"In_Reply_To": rewritten, "References": f"{mail['References']} {rewritten}"}
        world.receive(plain("play@example.org", text, **headers))
    assert first_move(game) == "7Hx3D"


PGP = """\
-----BEGIN PGP SIGNED MESSAGE-----
Hash: SHA256

7H
-----BEGIN PGP SIGNATURE-----

QS
=AH
-----END PGP SIGNATURE-----"


@on_sqlite
@pytest.mark.parametrize(
    ("body", "subject", "played"),
    [
        (PGP, "Re: Chinese Ten", "7Hx3D"),
        (
            "On Mon, 1 Mar 2027, Chinese Ten <ten@example.org> wrote:

7H",
            "Re: Chinese Ten",
            "7Hx3D",
        ),
        ("", "7H", "7Hx3D"),
        ("Sent from my iPhone", "Re: 紅心7", "7Hx3D"),
        ("Hello", "7H", None),
        ("", "Re: Chinese Ten: 7H", None),
        ("", "撿紅點 7H", None),
    ],
)
def test_the_move_is_found_wherever_a_mail_program_puts_it(
    world, game, turn_mail, body, subject, played
):
    mails = world.receive(plain(turn_mail["Reply-To"], body, Subject=subject))
    assert first_move(game) == played and "Did you mean" not in mails[0].text


@on_sqlite
def test_a_title_that_reads_as_a_move_is_not_played_from_the_subject(world, game, turn_mail):
    world.sign_in(ANN).force(f"{game.seats[0].link}/title", title="7H")
    world.receive(plain(turn_mail["Reply-To"], "", Subject="Re: 7H"))
    assert first_move(game) is None


@on_sqlite
def test_a_sealed_mail_is_told_so(world, turn_mail):
    head = f"From: {ANN}
To: {turn_mail['Reply-To']}
Content-Type: application/pkcs7-mime

MIAG"
    (answer,) = world.receive(head.encode())
    assert "encrypted, or signed" in answer.text and "could not find" not in answer.text


def gmail_reaction(mail):
    parts = [("text/plain", "👍 Ann reacted via Gmail")]
    parts.append(("text/vnd.google.email-reaction+json", '{"emoji": "👍", "version": 1}'))
    return multipart("alternative", *parts, headers=[f"To: {mail['Reply-To']}"])


def outlook_reaction(mail):
    return plain(
        mail["Reply-To"], "[like] Ann Lee reacted to your message:
" + "_" * 32 + "
From: x"
    )


@on_sqlite
@pytest.mark.parametrize("react", [gmail_reaction, outlook_reaction])
def test_a_reaction_is_no_failed_move_and_a_thumb_up_is_a_yes(world, game, turn_mail, react):
    assert world.receive(react(turn_mail)) == []
    (question,) = world.reply(turn_mail, "7H?")
    world.receive(react(question))
    assert first_move(game) == "7Hx3D"""


def test_a_yes_after_the_game_began_without_them_is_answered(world):
    lobby = world.host(f"{BO}, {CY}")
    assert "You are in" in world.reply(world.smtp.last(BO), "Yes, I'd love to")[0].text
    lobby.visitor.open(lobby.url).press("Start with those")
    world.work()
    (answer,) = world.reply(world.smtp.last(CY, "invitation"), "yes")
    assert (answer.kind, answer.to) == ("answer", CY) and "began without you" in answer.text


@on_sqlite
def test_a_card_beside_chat_is_neither_lost_nor_taken_for_a_yes(world, game, turn_mail):
    (question,) = world.reply(turn_mail, "7H?")
    (again,) = world.reply(question, "yes\nsay hi\nQS")
    assert first_move(game) is None and "Did you mean Q♠?" in again.text


@on_sqlite
def test_a_confirmation_works_once(world, game, turn_mail):
    (question,) = world.receive(plain(turn_mail["Reply-To"], "away 3", "alias@example.org"))
    world.reply(question, "yes")
    assert game.table.seats[0].player.away_until > game.table.now
    world.reply(turn_mail, "back")
    (answer,) = world.reply(question, "ok thanks")
    assert "confirmed already" in answer.text and not game.table.seats[0].player.away_until


@on_sqlite
def test_a_reply_to_an_invitation_can_set_the_zone_or_stop_the_mail(world):
    game = world.game_at(world.host(f"{BO}, {CY}").url)
    (answer,) = world.reply(world.smtp.last(BO), "yes\nzone Taipei")
    assert "shown for Taipei" in answer.text and "You are in" in answer.text
    (answer,) = world.reply(world.smtp.last(CY), "stop")
    assert "We have stopped" in answer.text and game.table.seats[2].player.unsubscribed


@on_sqlite
@pytest.mark.slow
def test_after_a_flip_the_card_to_take_is_enough(world):
    world.change_settings(ANN, chooses_flips="on")
    game = world.start(deck=DECK)
    world.work()
    world.reply(world.smtp.last(ANN), "AH")
    world.reply(world.smtp.last(ANN), "4S please")
    assert game.seats[0].view["moves"] == ["AH", "6Cx4S"]
