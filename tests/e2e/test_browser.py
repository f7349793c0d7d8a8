"""Playing and looking back, in Chromium."""

import re
import ssl

import pytest
import trustme
from playwright.sync_api import expect

from chinese_ten_service.links import Purpose
from chinese_ten_service.store.database import Job
from tests.engine.positions import stacked_deck
from tests.support.browser import DESKTOP, PHONE, SMALL_PHONE, overflows, screenshot, served
from tests.support.servers import wait_for
from tests.support.world import ANN, BO, on_sqlite

pytestmark = on_sqlite
expect.set_options(timeout=30_000)
DECK = stacked_deck(hand="7H AH", layout="3S 3D 4S 4H", stock="6C")
both_sizes = pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])


def press(page, label):
    page.get_by_role("button", name=label).first.click()
    page.wait_for_load_state()


def lit_cards(page):
    lit = "cards.filter(card => getComputedStyle(card).cursor == 'pointer')"
    script = f"cards => {lit}.map(card => card.dataset.card)"
    return page.eval_on_selector_all(".layout .card", script)


def test_from_the_home_page_to_the_final_score(live, new_tab):
    live.rig()
    ann = new_tab(timezone_id="Asia/Taipei", reduced_motion="reduce")
    bo = new_tab(DESKTOP, java_script_enabled=False, reduced_motion="reduce")
    ann.goto("/")
    for label, text in (("Your name", "Ann"), ("Your email", ANN), ("friends’", f"Bo <{BO}>")):
        ann.get_by_label(label).fill(text)
    press(ann, "Invite them")
    expect(ann.locator("h1")).to_have_text("Check your mail")
    ann.goto(live.work()[0].link("confirm"))
    ann.get_by_role("button", name="Send the invitations").dblclick()
    expect(ann.locator("#lobby")).to_contain_text("has not answered yet")
    bo.goto(live.work()[0].link("invitation"))
    press(bo, "Accept")
    expect(ann.locator(".headline")).to_have_text("Your turn")
    game = live.game_at(ann.url)
    for turn, page in enumerate([ann, bo] * 12):
        if not game.table.is_turn_of(game.table.seats[turn % 2]):  # A last card played itself.
            continue
        if page is bo and turn > 1:  # One turn shows that the page works with no script.
            game.play(turns=1)
            continue
        live.work()
        page.goto(live.smtp.last(kind="turn").link())
        page.locator(".hand input").first.check()
        press(page, "Play")
        expect(page.locator(".headline")).not_to_have_text("Your turn")
    ann.reload()
    assert sum(map(int, ann.locator(".score b").all_inner_texts())) == 210
    assert "(Taipei)" in live.smtp.last(ANN, "turn").text and ANN in [m.to for m in live.work()]


@both_sizes
def test_a_tap_lights_up_captures_and_only_the_button_plays(live, new_tab, size):
    game, page = live.start(deck=DECK), new_tab(size)
    page.goto(game.mover.link)
    page.get_by_role("radio", name="7 of hearts").check()
    assert lit_cards(page) == ["3S", "3D"]
    screenshot(page, f"chosen-{size['width']}")
    page.keyboard.press("Enter")
    page.locator(".layout [data-card='3D']").click()
    assert game.table.game.seq == 0
    page.keyboard.press("Enter")
    expect(page.locator(".last-turns")).to_have_text("You +14")
    expect(page.locator(".last-turns .card")).to_have_count(4)
    screenshot(page, f"played-{size['width']}")


def test_a_move_can_be_made_by_keyboard_alone(live, new_tab):
    game, page = live.start(deck=DECK), new_tab()
    page.goto(game.mover.link)
    for key in ["Tab"] * 4 + ["ArrowRight", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator(".headline")).to_have_text("Waiting for Bo")
    assert game.mover.view["moves"][0] == "7Hx3D"


def test_an_open_page_notices_a_move_and_keeps_a_half_typed_line(live, new_tab):
    game, page = live.start(), new_tab()
    page.goto(game.seats[1].link)
    page.get_by_text("Cards not yet seen").click()
    expect(page.locator("#unseen b")).to_have_count(36)
    page.get_by_label("Say something").fill("Hurry u")
    game.play(turns=1)
    expect(page).to_have_title(re.compile("^● Your turn"))
    expect(page.locator("#announcer")).to_contain_text("Ann")
    expect(page.locator("#unseen b")).to_have_count(34)
    expect(page.get_by_label("Say something")).to_have_value("Hurry u")


def test_the_fullest_table_fits_320_pixels_and_100_kb(live, new_tab):
    first, second = "AS 2S 3S 4S 5S 10S JS QS KS AH 2H 3H", "4H AD 2D 3D"
    game = live.start(deck=stacked_deck(hand="AC 2C 3C 4C", layout=second, stock=first))
    for _ in range(4):
        seat = game.mover
        seat.move(next(move for move in seat.view["legal"] if "x" not in move))
    page, sizes = new_tab(SMALL_PHONE), {}
    page.on("response", lambda r: "version" in r.url or sizes.update({r.url: len(r.body())}))
    page.goto(live.start().mover.link, wait_until="load")
    assert page.locator(".hand .card").count() == 12 and not overflows(page)
    wait_for(lambda: page.evaluate("1") and len(sizes) >= 7, "the page's assets")
    assert sum(sizes.values()) < 100_000
    page.goto(game.mover.link)
    screenshot(page, "fullest")
    assert page.locator(".layout .card").count() >= 11 and not overflows(page)


@both_sizes
def test_the_replay_board_steps_by_key_button_slider_and_list(live, new_tab, size):
    game, page = live.start(deck=DECK), new_tab(size)
    game.play()
    page.goto(f"{game.seats[0].link}/history")
    steps = [
        (lambda: page.keyboard.press("ArrowLeft"), 47),
        (page.get_by_label("First position").click, 0),
        (page.get_by_label("Next card").click, 1),
        (lambda: page.get_by_label("Cards laid").fill("30"), 30),
        (page.locator("#move-5").click, 6),
    ]
    for act, step in steps:
        act()
        expect(page).to_have_url(re.compile(f"step={step}$"))
        expect(page.locator(".stock .count")).to_have_text(str(24 - (step + 1) // 2))
    page.get_by_role("link", name="Bo", exact=True).click()
    expect(page.locator("#felt h2")).to_have_text(["Bo"])
    expect(page.locator("#mistakes")).to_contain_text("being worked out")
    live.run(Job.REVIEWS)
    expect(page.locator("#review")).to_contain_text("luck")
    page.locator("#review li a").first.click()
    expect(page.locator("#mistakes .reason").first).to_be_in_viewport(ratio=1)
    expect(page.locator("#felt")).to_be_in_viewport(ratio=0.95)
    screenshot(page, f"mistake-{size['width']}")


def test_a_shared_page_follows_the_game_and_steps_from_deal_to_deal(live, new_tab):
    game, page = live.start(deals=2), new_tab()
    game.play(turns=23)
    page.goto(live.site.links.url(Purpose.WATCH, game.row.watch_key))
    game.play(turns=2)
    expect(page.locator("#deal-1")).to_have_attribute("aria-current", "true")
    for key, place in (
        ("ArrowLeft", "2&step=1"),
        ("ArrowLeft", "2&step=0"),
        ("ArrowLeft", "1&step=48"),
        ("ArrowRight", "2&step=0"),
    ):
        page.keyboard.press(key)
        expect(page).to_have_url(re.compile(f"deal={place}$"))


def test_a_half_typed_note_outlasts_a_move_and_chat_that_was_seen_is_not_new(live, new_tab):
    game, page = live.start(), new_tab()
    cookie = live.sign_in(ANN).client.get_cookie("chinese_ten").value
    page.context.add_cookies(
        [{"name": "chinese_ten", "value": cookie, "url": live.settings.base_url}]
    )
    game.seats[1].page().press("Send", text="Hello")
    page.goto(game.mover.link)
    page.locator("#unread a").click()
    page.wait_for_function("() => localStorage.read")
    page.reload()
    expect(page.locator("#unread")).to_be_hidden()
    page.get_by_text("Note to myself").click()
    page.get_by_label("Note to myself").fill("Bo has a nine")
    page.locator(".hand input").first.check()
    press(page, "Play")
    expect(page.locator(".headline")).to_have_text("Waiting for Bo")
    expect(page.get_by_label("Note to myself")).to_have_value("Bo has a nine")


@pytest.mark.parametrize("language", ["en", "zh_Hant", "zh_Hans", "ug"])
def test_table_board_and_mail_fit_a_phone_in_each_language(live, new_tab, language):
    game, page = live.start(players=4), new_tab()
    live.change_settings(BO, name="ئالىم" if language == "en" else "Bo 小波")
    live.change_settings(ANN, name="Ann", language=language)
    game.play(turns=8)
    live.work()
    for name, path in (("table", ""), ("board", "/history")):
        page.goto(game.mover.link + path)
        screenshot(page, f"{name}-{language}")
        assert not overflows(page)
    page.goto("about:blank")
    page.set_content(live.smtp.last(ANN, "turn").html)
    screenshot(page, f"mail-{language}")
    assert not overflows(page)


def test_forms_work_over_real_tls_with_a_secure_cookie(make_world, browser):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(context)
    with served(make_world(base_url="https://127.0.0.1"), ssl_context=context) as world:
        page = browser.new_page(ignore_https_errors=True)
        page.goto(world.settings.base_url)
        with page.expect_request("**/practice") as request:
            press(page, "Play the computer now")
        expect(page.locator(".hand .card")).to_have_count(12)
        assert request.value.headers["referer"] == f"{world.settings.base_url}/"
        assert [cookie["secure"] for cookie in page.context.cookies()] == [True]
        page.close()


def test_a_half_typed_line_outlasts_a_move_and_not_its_sending(live, new_tab):
    game, page = live.start(), new_tab()
    page.goto(game.mover.link)
    page.get_by_label("Say something").fill("Watch thi")
    page.locator(".hand input").first.check()
    press(page, "Play")
    expect(page.locator(".headline")).to_have_text("Waiting for Bo")
    expect(page.get_by_label("Say something")).to_have_value("Watch thi")
    press(page, "Send")
    expect(page.locator("#chat-lines")).to_contain_text("Watch thi")
    expect(page.get_by_label("Say something")).to_have_value("")


def test_a_mail_with_the_longest_name_fits_a_phone(live, new_tab):
    game = live.start()
    live.change_settings(BO, name="M" * 40)
    game.play(turns=2)
    live.work()
    page = new_tab(viewport=SMALL_PHONE)
    page.set_content(live.smtp.last(ANN, "turn").html)
    assert "M" * 40 in page.inner_text("body") and not overflows(page)
