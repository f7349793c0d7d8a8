import pytest

from chinese_ten_service.i18n.catalogs import best_match
from tests.engine.positions import stacked_deck
from tests.support.tour import every_page
from tests.support.world import ANN, BO, CY, DI, on_sqlite

YOUR_TURN = {"en": "Your turn", "zh-Hant": "輪到你", "zh-Hans": "轮到你", "ug": "نۆۋەت"}


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        ("zh-TW", "zh_Hant"),
        ("zh-Hant-CN", "zh_Hant"),
        ("zh-Hans-HK", "zh_Hans"),
        ("zh", "zh_Hans"),
        ("fr ug-CN en", "ug"),
        ("fr", "en"),
    ],
)
def test_a_browser_s_wishes_are_matched(wishes, language):
    assert best_match(wishes.split()) == language


@on_sqlite
@pytest.mark.slow
def test_each_player_gets_mail_in_their_own_language_whoever_moved(world):
    lobby = world.host(f"{BO}, {CY}, {DI}", language_1="zh_Hant", language_3="ug")
    invited_in = [world.smtp.last(address)["Content-Language"] for address in (BO, CY, DI)]
    assert invited_in == ["zh-Hant", "en", "ug"]
    world.accept(BO)
    world.accept(CY, language="zh-CN,zh;q=0.9")
    world.accept(DI)
    game = world.game_at(lobby.url)
    for language, phrase in YOUR_TURN.items():
        world.work()
        mail = world.smtp.last(kind="turn")
        page = world.visitor(language="fr").open(mail.link())
        assert mail["Content-Language"] == page.soup.html["lang"] == language
        assert phrase in mail.text and phrase in page.text and len(mail.raw) < 40_000
        assert ('dir="rtl"' in mail.html) == (page.soup.html["dir"] == "rtl") == (language == "ug")
        page.submit("button[name=move]")
    assert game.table.game.seq == 8


@on_sqlite
def test_a_host_cannot_change_a_language_that_a_friend_has(world):
    world.sign_in(BO, language="zh-TW")
    world.host(language_1="ug")
    assert world.smtp.last(BO, "invitation")["Content-Language"] == "zh-Hant"


@on_sqlite
def test_a_seat_link_sets_the_language_of_its_mail_and_errors(world):
    ann = world.start(deck=stacked_deck("7H", "3S 3D 4S 4H")).seats[0]
    ann.page("/mail").press("Save", language="zh_Hant", time_zone="Asia/Taipei")
    world.work()
    (answer,) = world.reply(world.smtp.last(ANN), "紅心7吃黑桃4")
    assert "pair" not in answer.text and "黑桃4" in answer.text and "3月4日" in answer.text
    world.reply(answer, "紅心7吃黑桃3")
    assert ann.view["moves"][0] == "7Hx3S"


@on_sqlite
def test_a_name_in_another_direction_is_isolated(world):
    game = world.start()
    world.change_settings(ANN, name="ئالىم\u202e")
    game.play(turns=1)
    world.work()
    assert "\u2068ئالىم\u2069 " in world.smtp.last(BO, "turn").text


@on_sqlite
def test_every_page_renders_in_every_language(world):
    paths, cookie = every_page(world)
    for language in ("zh_Hant", "zh_Hans", "ug"):
        visitor = world.visitor()
        visitor.client.set_cookie("chinese_ten", cookie)
        visitor.open("/").submit(f"footer [value={language}]")
        for name, path in paths.items():
            page = visitor.open(path)
            assert page.status == (404 if name == "error" else 200), name
            assert not {"the", "your", "and"} & set(page.text.lower().split()), name
