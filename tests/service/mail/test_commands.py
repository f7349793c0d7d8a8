"""Everything that a player can do on the site, done by reply."""

import pytest

from chinese_ten_service.store.columns import now
from tests.service.mail.test_replies import plain
from tests.support.world import ANN, BO, CY, DAY, HOUR, kinds, on_both, on_sqlite


@pytest.fixture
def game(world):
    game = world.start()
    world.work()
    return game


def player(game, number=0):
    return game.table.seats[number].player


def test_a_waiting_player_nudges_and_gives_time(world, game):
    mails = world.reply(world.smtp.last(BO), "nudge\nmore time")
    assert kinds(mails) == [("answer", BO), ("more-time", ANN), ("nudge", ANN)]
    assert game.mover.deadline == now() + 6 * DAY and "Nudge sent" in world.smtp.last(BO).text
    (again,) = world.reply(world.smtp.last(BO), "nudge")
    assert "already sent a nudge" in again.text


@on_both
def test_away_and_back(world, game):
    (answer,) = world.reply(world.smtp.last(ANN), "away 7")
    assert "held until Mar 8" in answer.text and game.mover.deadline == now() + 10 * DAY
    (refusal,) = world.reply(answer, "away 40")
    assert "30 days a year" in refusal.text and game.mover.deadline == now() + 10 * DAY
    assert "how many days" in world.reply(answer, "away")[0].text
    world.reply(answer, "I am back")
    assert game.mover.deadline == now() + 3 * DAY


def test_a_refused_command_loses_neither_the_move_nor_the_chat_beside_it(world, game):
    move = game.mover.view["legal"][0]
    world.reply(world.smtp.last(ANN), f"play {move}\nzone Atlantis\nsay hello")
    answer = world.smtp.last(ANN).text
    assert "“atlantis”" in answer and "Your move is played" in answer
    assert world.smtp.last(BO, "turn").text.count("Ann: hello") == 1


@pytest.mark.slow
def test_back_takes_the_seat_from_the_computer(world):
    game = world.start(players=3, turn=HOUR)
    for _ in range(2):
        world.pass_time(HOUR)
        game.play(turns=2)
    assert "reply “back”" in world.smtp.last(ANN, "timeout").text
    world.receive(plain(world.smtp.last(ANN, "timeout")["Reply-To"], "back", "alias@example.com"))
    assert game.table.log.stand_ins == set()


def test_a_rematch_is_asked_for_and_joined_by_reply(world, game):
    game.mover.page("/resign").press("Resign")
    world.work()
    assert "Reply “rematch”" in world.smtp.last(ANN).text
    assert kinds(world.reply(world.smtp.last(ANN), "rematch")) == [
        ("answer", ANN),
        ("invitation", BO),
    ]
    assert "turn" in [mail.kind for mail in world.reply(world.smtp.last(BO, "result"), "Rematch!")]


def test_stop_says_how_to_resume(world, game):
    (answer,) = world.reply(world.smtp.last(ANN), "Stop")
    assert player(game).unsubscribed and "Reply “resume”" in answer.text
    (mail,) = world.reply(answer, "resume")
    assert mail.kind == "turn" and "on again" in mail.text and not player(game).unsubscribed


@on_sqlite
@pytest.mark.parametrize(
    ("command", "setting"),
    [("stop", "unsubscribed"), ("away 3", "away_until"), ("zone Taipei", "time_zone")],
)
def test_a_forwarded_mail_reaches_beyond_its_seat_only_after_its_owner_s_yes(
    world, game, command, setting
):
    forwarded = world.smtp.last(ANN)["Reply-To"]
    (question,) = world.receive(plain(forwarded, command, CY))
    assert question.to == ANN and "another address" in question.text
    world.receive(plain(forwarded, "yes", CY))
    assert not getattr(player(game), setting)
    world.receive(plain(question["Reply-To"], "yes", "alias@example.com"))
    assert getattr(player(game), setting)


@on_sqlite
@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Taipei", "Asia/Taipei"),
        ("america/new_york", "America/New_York"),
        ("Los Angeles", "America/Los_Angeles"),
        ("倫敦", "Europe/London"),
        ("北京", "Asia/Shanghai"),
        ("GMT+8", None),
    ],
)
def test_a_zone_is_found_by_city_or_by_name(world, game, typed, zone):
    world.reply(world.smtp.last(ANN), f"zone {typed}")
    assert player(game).time_zone == zone
