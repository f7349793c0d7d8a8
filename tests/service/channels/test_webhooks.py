import re
import threading
from datetime import timedelta
from email.header import decode_header

import pytest
from standardwebhooks import Webhook

from chinese_ten_service.links import without_tokens
from chinese_ten_service.notifications import delivery
from chinese_ten_service.store.database import Job
from tests.support.world import ANN, BO, DAY, HOUR, kinds, on_both, on_sqlite


def with_webhook(world, url, address=ANN, **settings):
    page = world.change_settings(address, **settings)
    return page.press("Save the webhook", url=url)


def types(hook):
    return [request.json["type"] for request in hook.requests]


@on_both
@pytest.mark.slow
def test_a_turn_goes_out_signed_and_mail_stays_on(world, hook):
    secret = with_webhook(world, hook.url).soup.code.text
    game = world.start()
    assert ("turn", ANN) in kinds(world.work())
    (request,) = hook.requests
    notice = Webhook(secret).verify(request.body, dict(request.headers))
    assert (notice["type"], notice["game"]) == ("turn", game.id)
    assert notice["text"].startswith("Jade Kite\nYour turn\nPlay by")
    assert world.sign_in(ANN).open(notice["url"]).url.endswith(game.seats[0].link)


def test_no_notice_holds_a_token_an_address_or_a_card(world, hook):
    with_webhook(world, hook.url)
    game = world.start()
    for _ in range(24):
        world.work()
        game.play(turns=1)
    world.work()
    sent = " ".join(request.body.decode("unicode_escape") for request in hook.requests)
    assert set(types(hook)) == {"turn", "result"}
    assert without_tokens(sent) == sent and not re.search(r"@|[♠♥♦♣]|\b[2-9AJQK][SHDC]\b", sent)


@on_sqlite
@pytest.mark.parametrize("host", ["discord.com", "hooks.slack.com", "ntfy.sh"])
def test_chat_apps_get_their_own_format_and_a_title_stays_text(make_world, hook, host):
    world = make_world(webhook_hosts=host)
    world.hosts[host] = ["127.0.0.1"]
    with_webhook(world, f"http://{host}:{hook.port}/x")
    title = "@everyone <!here> **[十](http://a.b)**"
    game = world.game_at(world.host(title=title).url)
    world.accept(BO)
    world.work()
    (request,), url = hook.requests, f"http://localhost/games/{game.id}"
    if host == "discord.com":
        assert request.json["allowed_mentions"] == {"parse": []}
        assert request.json["content"].startswith(
            "@\u200beveryone \\<!here\\> \\*\\*\\[十\\]\\(http\\:"
        )
        assert request.json["content"].endswith(url)
    elif host == "hooks.slack.com":
        assert request.json["text"].startswith("@\u200beveryone &lt;!here&gt;")
        assert request.json["mrkdwn"] is False
    else:
        assert decode_header(request.headers["Title"])[0][0].decode() == title
        assert request.headers["Click"] == url and request.body.startswith(b"Your turn")


def test_notices_wait_for_morning_and_a_stale_one_is_dropped(world, hook):
    with_webhook(world, hook.url, quiet="on", quiet_from=11, quiet_until=15)
    played, waiting = world.start(), world.start()
    world.work()
    played.play(turns=1)
    assert hook.requests == []
    world.pass_time(4 * HOUR)
    assert [request.json["game"] for request in hook.requests] == [waiting.id]


def test_in_place_of_mail_only_the_final_warning_is_mailed(world, hook):
    with_webhook(world, hook.url, mail="fallback")
    game = world.start()
    world.pass_time(3 * DAY + HOUR)
    assert types(hook) == ["turn", "reminder", "warning", "result"]
    assert [m.kind for m in world.smtp.to(ANN)] == ["sign-in", "warning"]
    assert game.row.status == "expired"


@pytest.mark.parametrize("mail", ["fallback", "turn"])
@pytest.mark.slow
def test_a_failure_is_shown_brings_one_mail_and_earns_no_time(world, hook, mail):
    page = with_webhook(world, hook.url, mail=mail)
    hook.answer = lambda request: (503, b"secret inside")
    game = world.start()
    deadline = game.row.deadline
    for _ in range(6):
        world.pass_time(HOUR)
    assert (types(hook), len(world.smtp.to(ANN, "turn"))) == (["turn"] * 4, 1)
    shown = page.visitor.open("/settings").text
    assert "HTTP 503" in shown and "secret inside" not in shown
    world.pass_time(2 * DAY)
    assert game.row.deadline == deadline


def test_a_webhook_that_is_removed_first_leaves_the_turn_to_mail(world, hook):
    page = with_webhook(world, hook.url, mail="fallback")
    world.start()
    page.press("Save the webhook", url="")
    assert ("turn", ANN) in kinds(world.work()) and hook.requests == []


def test_with_mail_off_a_failure_brings_no_mail(world, hook):
    with_webhook(world, hook.url, mail="none")
    hook.scripted = [(404, b"")]
    world.start()
    assert kinds(world.work()) == [("dealt", BO)] and types(hook) == ["turn"]


@on_sqlite
def test_the_test_button_follows_no_redirect(world, hook):
    hook.scripted = [(307, b"", {"Location": f"{hook.url}/elsewhere"})]
    page = with_webhook(world, hook.url).press("Send a test")
    world.work()
    assert types(hook) == ["test"] and "HTTP 307" in page.visitor.open("/settings").text
    page.press("Send a test")
    world.work()
    assert "failed" not in page.visitor.open("/settings").text


@on_sqlite
def test_a_name_is_checked_when_it_is_saved_and_at_every_call(world, hook):
    world.hosts["inside.example"] = ["127.0.0.1"]
    refused = with_webhook(world, f"https://inside.example:{hook.port}/")
    assert refused.status == 422 and "public internet" in refused.text
    page = refused.press("Save the webhook", url=f"https://later.example:{hook.port}/")
    world.hosts["later.example"] = ["127.0.0.1"]
    page.press("Send a test")
    world.work()
    assert hook.requests == [] and "public internet" in page.visitor.open("/settings").text


def test_a_slow_endpoint_delays_nobody_else(world, hook, monkeypatch):
    monkeypatch.setattr(delivery, "SLOW_SECONDS", 0)
    monkeypatch.setitem(delivery.MOST_SENDERS, Job.NOTICES, 2)
    with_webhook(world, f"{hook.url}/slow")
    for _ in range(3):
        world.start()
    with_webhook(world, f"{hook.url}/quick", BO)
    world.skip(timedelta(seconds=1))
    world.start()
    heard = threading.Event()

    def answer(request):
        if request.path == "/quick":
            heard.set()
        return 200 if heard.wait(4) else 500, b""

    hook.answer = answer
    world.run(Job.NOTICES)
    assert {(row.state, row.attempts) for row in world.outbox() if row.endpoint_id} == {("sent", 1)}


@pytest.mark.slow
def test_a_table_s_webhook_hears_whose_turn_it_is_and_the_result(world, hook):
    lobby = world.host()
    lobby.follow("Tell a group chat").press("Save the webhook", url=hook.url)
    bo, game = world.accept(BO), world.game_at(lobby.url)
    world.work()
    game.play(turns=1)
    world.work()
    game.play()
    world.work()
    first, second, result = (request.json["text"].split("\n")[1:] for request in hook.requests)
    assert (first, second) == (["It is Ann’s turn."], ["It is Bo’s turn."])
    assert result[1:] == [
        f"{n}: {s}" for n, s in zip(["Ann", "Bo"], game.table.game.scores, strict=True)
    ]
    assert types(hook) == ["turn", "turn", "result"]
    assert bo.visitor.open(f"{bo.url}/host").status == 403


def test_a_match_tells_its_webhook_once_for_a_sitting(world, hook):
    match = world.start(deals=4, together=True)
    world.sign_in(ANN).open(f"/games/{match.id}/host").press("Save the webhook", url=hook.url)
    for deal in [one for one in match.deals if one.table.game.turn == 0]:
        deal.play(turns=1)
    world.pass_time(HOUR)
    assert [r.json["text"] for r in hook.requests] == ["Jade Kite\nIt is Bo’s turn."]


def test_the_download_lists_a_webhook_and_deleting_the_account_ends_it(world, hook):
    ann = with_webhook(world, hook.url).visitor
    assert ann.open("/settings/data.json").response.json["endpoints"][0]["url"] == hook.url
    world.start()
    ann.open("/settings/delete").press("Delete my account")
    world.work()
    assert hook.requests == []


def test_news_of_a_bounce_names_the_address_only_by_mail(world, hook):
    with_webhook(world, hook.url)
    world.smtp.refused[BO] = "550 5.1.1 No such user"
    world.host()
    world.work()
    assert hook.requests[0].json["text"].endswith("did not reach Player 2")
