"""One mail for all the deals that wait, and one reply to play them."""

import re
from collections import Counter
from datetime import timedelta
from urllib.parse import unquote

import pytest
from bs4 import BeautifulSoup

from tests.engine.positions import stacked_deck
from tests.service.mail.test_replies import plain
from tests.support.world import ANN, BO, DAY, EVERYONE, HOUR, kinds, on_both, on_sqlite

DECK = stacked_deck(hand="7H AH QS", layout="3S 3D 4S 4H", stock="6C")
SECOND = timedelta(seconds=1)


@pytest.fixture
def match(world):
    """Ann moves first in deals 1 and 3, with the same hand in both."""
    match = world.start(deals=4, together=True, deck=DECK)
    world.work()
    return match


def first_moves(match):
    return [next(iter(deal.seats[0].view["moves"]), None) for deal in match.deals]


@on_both
def test_the_mail_waits_for_the_rest_of_a_sitting(world, match):
    match.deals[0].mover.move()
    assert world.work() == []
    match.deals[2].mover.move()
    (mail,) = world.work()
    assert mail.to == BO and all(deal.seats[1].link in mail.text for deal in match.deals)
    assert world.pass_time(200 * SECOND) == []


@on_sqlite
def test_it_waits_two_minutes_at_most(world):
    match = world.start(deals=6, together=True)
    world.work()
    match.deals[0].mover.move()
    assert world.pass_time(100 * SECOND) == []
    match.deals[2].mover.move()
    assert kinds(world.pass_time(20 * SECOND)) == [("turn", BO)]


@on_sqlite
@pytest.mark.parametrize(
    "text",
    [
        "1: 7H\n3: QS",
        "Hi!\n1:7H, 3:QS\nThanks",
        "第1局 紅心7\n第三局：黑桃Q",
        "Deal 1: 7♥\nDeal 3 QS",
    ],
)
def test_one_reply_moves_in_several_deals(world, match, text):
    mails = world.reply(world.smtp.last(ANN), text)
    assert first_moves(match) == ["7Hx3D", None, "QS", None]
    assert kinds(mails) == [("answer", ANN), ("turn", BO)]


@on_both
def test_a_bad_line_loses_no_other_and_a_line_counts_only_where_the_mail_stood(world, match):
    mail = world.smtp.last(ANN)
    (answer,) = world.reply(mail, "1: 7H\n2: AS\n3: 2C\n9: QS")
    assert first_moves(match) == ["7Hx3D", None, None, None]
    told = dict(re.findall(r"== Deal (\d) ==\n(.*)", answer.text))
    assert "You played 7♥" in told["1"] and "not your turn" in told["2"] and "2C" in told["3"]
    assert "no deal 9" in answer.text
    match.deals[0].mover.move()
    world.reply(mail, "1: AH\n3: AH")
    assert [deal.table.game.seq for deal in match.deals] == [4, 0, 2, 0]


@on_sqlite
def test_a_bare_card_plays_only_if_it_can_mean_one_deal_of_that_mail(world, match):
    mail = world.smtp.last(ANN)
    match.deals[0].mover.move("QS")
    (question,) = world.reply(mail, "7H")
    assert "more than one deal" in question.text and first_moves(match)[2] is None
    world.reply(question, "7H")
    assert first_moves(match)[2] == "7Hx3D"


@on_sqlite
def test_a_second_thought_holds_back_every_deal_until_a_yes(world, match):
    (question,) = world.reply(world.smtp.last(ANN), "1: 7H\n3: QS\nhmm, wait")
    assert question.text.count("Did you mean") == 2 and first_moves(match) == [None] * 4
    world.reply(question, "yes")
    assert first_moves(match) == ["7Hx3D", None, "QS", None]


@on_sqlite
def test_a_move_is_queued_in_the_deal_that_is_named(world, match):
    world.reply(world.smtp.last(ANN), "next 2: AS\n4: next 2S")
    assert [deal.seats[0].view["next"] for deal in match.deals] == [None, "AS", None, "2S"]


@on_sqlite
@pytest.mark.slow
def test_four_deals_for_four_are_played_by_reply_with_at_most_32_turn_mails(world):
    match = world.start(players=4, deals=4, together=True)
    world.work()
    for address in EVERYONE * 8:
        mail = world.smtp.last(address, "turn")
        links = BeautifulSoup(mail.html, "html.parser").select("a[href^=mailto]")
        codes = {link.text.partition(":")[0]: link.text for link in links}
        if any(deal.row.waiting_on and deal.mover.address == address for deal in match.deals):
            world.reply(mail, "\n".join(codes.values()))
    sent = Counter(mail.kind for mail in world.smtp.mails)
    assert match.row.status == "finished" and sent["turn"] <= 32 and sent["result"] == 4


@on_sqlite
@pytest.mark.parametrize("language", ["en", "zh_Hant", "ug"])
def test_the_largest_sitting_fits_in_a_mail(world, language):
    world.change_settings(BO, language=language)
    match = world.start(deals=12, together=True)
    match.seats[0].page().submit("#chat button", text="長" * 500)
    for deal in match.deals[::2]:
        deal.mover.move()
    world.work()
    mail = world.smtp.last(BO, "turn")
    assert len(mail.raw) < 40_000
    assert all(
        deal.seats[1].link in part for deal in match.deals for part in (mail.text, mail.html)
    )


@on_sqlite
@pytest.mark.parametrize(
    ("text", "played"),
    [
        *(("Deal 3:\n7H", "7Hx3D"), ("第3局\n紅心7", "7Hx3D"), ("Deal 2:\n7H", None)),
        *(("1: 7H, not 3: QS", None), ("1: 7H or 3: QS", None), ("1: 7H, next 3: QS", None)),
    ],
)
def test_words_go_with_the_deal_that_was_meant(world, match, text, played):
    world.reply(world.smtp.last(ANN), text)
    assert first_moves(match) == [None, None, played, None]


@on_sqlite
@pytest.mark.parametrize("text", ["next 2: AS\nno wait", "next 2: AS\ncancel next"])
def test_a_second_thought_queues_nothing(world, match, text):
    world.reply(world.smtp.last(ANN), text)
    assert match.deals[1].seats[0].view["next"] is None


@on_sqlite
def test_a_warning_begins_with_the_most_urgent_deal(world):
    match = world.start(deals=2, together=True)
    world.pass_time(DAY)
    match.play(turns=1)
    world.pass_time(2 * DAY - HOUR)
    assert re.findall(r"== Deal (\d)", world.smtp.last(BO, "warning").text) == ["2", "1"]


@on_sqlite
def test_a_sitting_is_answered_without_a_plus_address(make_world):
    world = make_world(reply_plus=False)
    match = world.start(deals=4, together=True, deck=DECK)
    world.work()
    world.reply(world.smtp.last(ANN), "1: 7H\n3: QS")
    assert first_moves(match) == ["7Hx3D", None, "QS", None]


@on_sqlite
def test_a_link_in_a_digest_plays_in_its_own_deal(world):
    world.change_settings(ANN, mail="digest", time_zone="UTC")
    match = world.start(deals=4, together=True, deck=DECK)
    (digest,) = [mail for mail in world.pass_time(21 * HOUR) if mail.to == ANN]
    entry = BeautifulSoup(digest.html, "html.parser").select_one(
        f"a[href$='{match.deals[2].seats[0].link}']"
    )
    address = entry.find_next("a")["href"].removeprefix("mailto:").partition("?")[0]
    world.receive(plain(unquote(address), "7H"))
    assert first_moves(match) == [None, None, "7Hx3D", None] and "in 1 game" in digest.text
