"""What the table's page tells a player."""

import io

import pytest

from chinese_ten_service.game.chat import LINES_SHOWN
from chinese_ten_service.store.database import Job
from tests.engine.positions import stacked_deck
from tests.support.world import ANN, BO, DAY, HOUR, on_sqlite

pytestmark = on_sqlite


def recent(seat):
    return [one.get_text() for one in seat.page().soup.select("#recent > p")]


def hosted(world, **fields):
    page = world.host(**fields)
    world.accept(BO)
    return world.game_at(page.url)


def test_recent_turns_begin_at_my_own_last_move_and_not_at_the_computers(world):
    game = world.start(players=3)
    game.play(turns=3)
    world.pass_time(3 * DAY + HOUR)
    game.play(turns=2)
    turns = recent(game.seats[0])
    assert len(turns) == 6 and turns[0].strip().startswith("You")
    assert "The computer (for Ann)" in turns[3] and "time ran out" in turns[3]


def test_recent_turns_reach_back_past_a_last_card_that_was_played_for_me(world):
    game = world.start(deals=2)
    world.change_settings(ANN, plays_last_card="on")
    game.play(turns=23)
    assert game.table.log.moves[44].actor == "auto"
    assert len(recent(game.seats[0])) >= 5


def test_a_long_absence_is_cut_short_in_a_mail_that_still_fits(world):
    game = world.start(players=3, deals=2)
    world.change_settings(ANN, language="ug")
    world.visitor().force(f"{game.seats[0].link}/resign")
    world.run(Job.BOTS)
    game.play()
    world.work()
    assert len(world.smtp.last(ANN, "result").raw) < 40_000
    assert game.seats[0].page().soup.select("#recent > .aside")


def test_a_line_said_twice_shows_twice_but_a_double_click_once(world):
    page = world.start().seats[0].page()
    page.press("Send", text="Ha")
    again = page.press("Send", text="Ha")
    assert again.text.count("Ann Ha") == 1
    assert again.press("Send", text="Ha").text.count("Ann Ha") == 2


@pytest.mark.slow
def test_chat_is_marked_until_i_answer_and_older_lines_can_be_reached(world):
    ann, bo = world.start().seats
    page = bo.page()
    for number in range(LINES_SHOWN + 2):
        page = page.press("Send", text=f"line-{number}.")
    assert not page.soup.select("#unread")
    page = ann.page()
    assert f"{LINES_SHOWN} new lines" in page.text and "line-1." not in page.text
    earlier = page.follow("Earlier lines")
    assert "line-0." in earlier.text and "line-2." not in earlier.text
    assert ann.page("/chat?before=" + "9" * 30).status == 200
    world.skip(HOUR)
    ann.move()
    assert not ann.page().soup.select("#unread")


def test_a_mailed_link_says_that_notes_need_signing_in(world):
    assert "Notes need signing in" in world.start().seats[0].page().text


def test_the_payment_for_the_red_fives_is_told_everywhere(world):
    page = world.host(double_red_five=10)
    world.rig(stacked_deck(hand="5H", layout="5D 2C 2S 4S"))
    world.accept(BO)
    game = world.game_at(page.url)
    ann, bo = game.seats
    ann.move("5Hx5D")
    told = "Double red five: each opponent paid 10 points."
    assert told in bo.page().text and told in world.work()[-1].text
    game.play()
    world.work()
    for text in (bo.page().text, world.smtp.last(BO, "result").text):
        assert "each opponent paid Ann 10 points" in text
    assert told in bo.page("/history").text and told in bo.page("/record.txt").html


@pytest.mark.parametrize(("bots", "is_listed"), [(0, True), (1, False)])
def test_the_ace_of_spades_rule_is_listed_only_where_it_counts(world, bots, is_listed):
    ann = hosted(world, spade_ace="on", easy_bots=bots).seats[0]
    texts = [ann.page().text, ann.page("/history").text, world.smtp.last(BO, "invitation").text]
    assert ["ace of spades scores 30" in text for text in texts] == [is_listed] * 3


def test_the_resign_page_says_whether_the_game_would_go_on(world):
    game = hosted(world, easy_bots=1)
    assert "the computer plays on" in game.seats[0].page("/resign").text
    game.seats[0].page("/resign").press("Resign")
    text = game.seats[1].page("/resign").text
    assert "The game then ends" in text and "plays on" not in text


def test_the_share_link_is_at_the_table_and_can_be_withdrawn(world):
    page = world.start(deals=2, together=True).deals[1].seats[1].page()
    old = page.soup.select_one("[data-copy]")["value"]
    assert world.visitor().open(old).status == 200
    new = page.press("Withdraw this link").soup.select_one("[data-copy]")["value"]
    statuses = [world.visitor().open(url).status for url in (old, f"{old}/version", new)]
    assert statuses == [404, 404, 200]


def test_the_replay_goes_on_to_the_next_deal_and_back(world):
    game = world.start(deals=2)
    game.play(turns=26)
    page = game.seats[0].page("/history?deal=1&step=48").follow("›")
    assert page.url.endswith("deal=2&step=0") and page.follow("‹").url.endswith("deal=1&step=48")


def test_uploading_the_text_download_says_which_file_to_use(world):
    game = world.start()
    game.seats[0].page("/resign").press("Resign")
    text = io.BytesIO(game.seats[1].page("/record.txt").response.data)
    page = world.visitor().open("/replay").press("View", record=(text, "game.txt"))
    assert "use the record (.json)" in page.text


def test_the_archive_lists_a_game_that_goes_on_without_me(world):
    world.start(players=3).seats[0].page("/resign").press("Resign")
    page = world.sign_in(ANN).open("/archive")
    assert [one.get_text() for one in page.soup.select(".totals dd")] == ["0", "0", "1", "0"]
    assert len(page.soup.select("a.entry")) == 1 and "the others play on" in page.text


@pytest.mark.parametrize(
    ("typed", "shown", "time"),
    [
        ("beijing", "Shanghai", "8:00 PM"),
        ("台北", "Taipei", "8:00 PM"),
        ("US/Pacific", "US/Pacific", "4:00 AM"),
    ],
)
def test_a_time_zone_is_found_by_city_and_shown_with_its_time(world, typed, shown, time):
    page = world.change_settings(ANN, time_zone=typed)
    for _ in range(2):  # Saving what is shown changes nothing.
        assert page.soup.select_one("[name=time_zone]")["value"] == shown
        assert f"is now: {time}" in page.text
        page = page.submit("main .panel button")
    refused = page.submit("main .panel button", time_zone="Atlantis")
    assert refused.status == 422 and "“Atlantis”" in refused.text
