import pytest

from tests.support.world import ANN, BO, HOUR, kinds, on_both, on_sqlite


def test_it_is_offered_only_after_a_move(world):
    game = world.start()
    assert not game.seats[0].page().has_button("Tell me on this device")
    game.play(turns=1)
    assert game.seats[0].page().has_button("Tell me on this device")


@on_both
def test_a_notice_opens_the_table_and_replaces_the_last(world, device):
    game = world.start()
    game.play(turns=1)
    device.subscribe(game.seats[0].page())
    for turns in (1, 2):
        game.play(turns)
        world.work()
    first, second = device.shown
    assert (first["title"], first["tag"], second["tag"]) == ("Jade Kite", game.id, game.id)
    assert first["body"].startswith("Your turn") and not set(first["body"]) & set("♠♥♦♣")
    assert world.visitor().open(first["url"]).url.endswith(game.seats[0].link)
    key = world.visitor().open("/push-key").html
    assert all(request.headers["Authorization"].endswith(f"k={key}") for request in device.requests)


def test_a_seat_s_link_subscribes_to_that_seat_until_it_is_replaced(world, device):
    game = world.start()
    game.play(turns=1)
    device.subscribe(game.seats[0].page())
    world.start()
    world.work()
    game.play(turns=1)
    world.sign_in(ANN).open(game.seats[0].link).press("Replace my link")
    world.work()
    assert device.shown == []


@pytest.mark.slow
def test_signed_in_it_hears_of_every_game_with_no_token(world, device):
    settings = device.subscribe(device.subscribe(world.sign_in(ANN).open("/settings")))
    match = world.start(deals=2, together=True)
    world.pass_time(HOUR)
    assert [notice["url"] for notice in device.shown] == [f"http://localhost/games/{match.id}"]
    settings.press("Sign out everywhere")
    world.start()
    world.work()
    assert len(device.shown) == 1


def test_a_dead_subscription_is_removed_and_mail_takes_over(world, device):
    settings = device.subscribe(world.change_settings(ANN, mail="fallback"))
    device.scripted = [(410, b"")]
    for _ in range(2):
        world.start()
        assert kinds(world.work()) == [("dealt", BO), ("turn", ANN)]
    assert len(device.requests) == 1 and "A device" not in settings.visitor.open("/settings").text


@on_sqlite
@pytest.mark.parametrize(
    "wrong",
    [{"p256dh": "AAAA"}, {"auth": "é"}, {"endpoint": ""}, {"endpoint": "https://inside.example/"}],
)
def test_a_subscription_that_we_cannot_use_is_refused(world, device, wrong):
    world.hosts["inside.example"] = ["10.0.0.1"]
    page = world.sign_in(ANN).open("/settings")
    assert page.press("Tell me on this device", **device.subscription | wrong).status == 422


@on_sqlite
def test_the_site_can_be_installed_and_its_worker_caches_nothing(world):
    visitor = world.visitor()
    manifest = visitor.open(
        visitor.open("/").soup.select_one("[rel=manifest]")["href"]
    ).response.json
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/games")
    assert [visitor.client.get(one["src"]).mimetype for one in manifest["icons"]] == [
        "image/png"
    ] * 2
    worker = visitor.open("/service-worker.js").html
    assert "showNotification" in worker and '"fetch"' not in worker


@on_sqlite
def test_a_game_against_the_computer_takes_no_subscription(world, device):
    table = world.visitor().open("/").press("Play the computer now")
    assert table.visitor.force(f"{table.url}/push", **device.subscription).status == 409
