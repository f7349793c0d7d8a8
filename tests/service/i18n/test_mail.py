"""Mail as a grandparent gets it, who was invited by a host in another country."""

import re
from urllib.parse import unquote

import pytest
from bs4 import BeautifulSoup

from tests.engine.positions import stacked_deck
from tests.service.mail.test_replies import plain
from tests.support.world import ANN, BO, DAY, on_sqlite

pytestmark = on_sqlite


def invited(world, **fields):
    """A game whose first turn is over, so that Bo is to move."""
    lobby = world.host(f"阿嬤 <{BO}>", zone="Europe/London", **fields)
    lobby.visitor.force("/settings", name="安", time_zone="Europe/London")
    return world.game_at(lobby.url)


def accept(world, **headers):
    world.receive(plain(world.smtp.last(BO, "invitation")["Reply-To"], "好", BO, **headers))


@pytest.mark.parametrize("language", ["zh_Hant", "zh_Hans", "ug"])
@pytest.mark.slow
def test_a_whole_game_is_played_with_the_codes_of_a_mail_that_has_no_english(world, language):
    game = invited(world, language_1=language, zone_1="Taipei" if language != "ug" else "Urumqi")
    accept(world)
    while not game.table.game.is_over:
        game.play(turns=1)
        mail = world.work()[-1]
        if mail.kind == "result":  # The last cards played themselves.
            break
        words = re.sub(r"\S*://\S+|\[/?chinese-ten\]|· \w{6}", "", mail.text + mail["Subject"])
        assert re.findall("[A-Za-z]{2,}", words + mail["From"].partition("<")[0]) == []
        assert language == "ug" or not re.search(r"\D:", words)
        link = BeautifulSoup(mail.html, "html.parser").select("td a")[-1]
        assert unquote(link["href"]).endswith(f"body={link.text}") and len(mail.raw) < 40_000
        seq = game.table.game.seq
        world.reply(mail, link.text)
        assert game.table.log.moves[seq].actor == "player"


def test_an_error_names_cards_as_they_are_typed(world):
    world.change_settings(ANN, language="zh_Hant")
    world.start(deck=stacked_deck("7H", "3S 3D 4S 4H"))
    world.work()
    (answer,) = world.reply(world.smtp.last(ANN), "紅心7吃黑桃4")
    assert "黑桃4" in answer.text and "4S" not in answer.text and "[紅心7吃方塊3]" in answer.text


@pytest.mark.parametrize(
    ("offset", "zone"),
    [("+0800", "Asia/Taipei"), ("+0000", "Europe/London"), ("-0500", "America/New_York")],
)
def test_a_guessed_zone_follows_the_clock_of_a_reply(world, offset, zone):
    world.change_settings(ANN, time_zone="Europe/London")
    game = invited(world, language_1="zh_Hant")
    accept(world, Date=f"Mon, 01 Mar 2027 20:00:00 {offset}")
    assert game.table.seats[1].player.time_zone == zone
    assert "「時區 台北」" in world.smtp.last(BO, "dealt").text


def test_a_zone_that_a_player_chose_stays(world):
    game = invited(world)
    accept(world)
    world.reply(world.smtp.last(BO), "zone Tokyo")
    date = "Mon, 01 Mar 2027 20:00:00 +0800"
    world.receive(plain(world.smtp.last(BO)["Reply-To"], "status", BO, Date=date))
    assert game.table.seats[1].player.time_zone == "Asia/Tokyo"


@pytest.mark.slow
def test_a_city_that_we_do_not_know_is_named(world):
    page = world.host(zone_1="Atlantis")
    assert page.status == 422 and "“Atlantis”" in page.text


@pytest.mark.slow
def test_an_expired_game_shows_its_scores_once_and_a_digest_names_the_opponents(world):
    world.change_settings(ANN, mail="digest", time_zone="UTC")
    world.start(players=2)
    world.pass_time(4 * DAY)
    result, digest = world.smtp.last(ANN, "result"), world.smtp.last(ANN, "digest")
    assert result.text.count("Bo: 0") == result.html.count("Bo: ") == 1
    assert "Jade Kite · Bo" in digest.text and "· Bo" in digest.html
