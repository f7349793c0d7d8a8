"""Push, the share sheet and the language switch, in a real browser."""

import json

from playwright.sync_api import expect

from tests.support.servers import wait_for
from tests.support.world import DAY

# Chromium would ask Google's push service for a subscription, so the page gets ours instead.
OWN_PUSH_SERVICE = """({ endpoint, ...keys }) => {
  const subscription = { endpoint, toJSON: () => ({ endpoint, keys }) };
  PushManager.prototype.subscribe = async () => ((localStorage.subscribed = 1), subscription);
  PushManager.prototype.getSubscription = async () => localStorage.subscribed && subscription;
}"""
SHOWN = """async () => {
  const notices = await (await navigator.serviceWorker.ready).getNotifications();
  return notices.map(({ title, body, data }) => ({ title, body, url: data.url }));
}"""


def test_one_tap_subscribes_and_the_worker_shows_one_notice_for_a_game(live, new_tab, device):
    game, page = live.start(), new_tab(permissions=["notifications"])
    page.add_init_script(f"({OWN_PUSH_SERVICE})({json.dumps(device.subscription)})")
    game.play(turns=1)
    page.goto(game.seats[0].link)
    assert (
        page.evaluate("async () => (await navigator.serviceWorker.getRegistrations()).length") == 0
    )
    page.get_by_role("button", name="Tell me on this device").click()
    expect(page.get_by_role("button", name="Stop telling me")).to_be_visible()

    tools, workers = page.context.new_cdp_session(page), []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: workers.extend(e["registrations"])
    )
    tools.send("ServiceWorker.enable")
    wait_for(lambda: page.evaluate("1") and workers, "the service worker")
    game.play(turns=1)
    live.work()
    live.pass_time(2 * DAY)
    for notice in device.shown:
        target = {"origin": live.settings.base_url, "registrationId": workers[0]["registrationId"]}
        tools.send("ServiceWorker.deliverPushMessage", target | {"data": json.dumps(notice)})
    last = {name: device.shown[1][name] for name in ("title", "body", "url")}
    wait_for(lambda: page.evaluate(SHOWN) == [last], "the reminder in place of the turn")
    assert page.evaluate("caches.keys()") == []
    assert tools.send("Page.getAppManifest")["errors"] == []

    page.get_by_role("button", name="Stop telling me").click()
    expect(page.get_by_role("button", name="Tell me on this device")).to_be_visible()


def test_an_iphone_is_told_to_install_the_site_first(live, new_tab):
    game, page = live.start(), new_tab(user_agent="Mozilla/5.0 (iPhone)", has_touch=True)
    page.add_init_script("delete window.PushManager")
    game.play(turns=1)
    page.goto(game.seats[0].link)
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()
    expect(page.get_by_role("button", name="Tell me on this device")).to_be_hidden()


def test_tell_mei_opens_the_share_sheet(live, new_tab):
    lobby, page = live.host("", names="Mei"), new_tab()
    live.claim(lobby)
    game = live.game_at(lobby.url)
    game.play(turns=1)
    page.add_init_script("navigator.share = async ({ text }) => (window.shared = text)")
    page.goto(game.seats[0].link)
    page.get_by_role("button", name="Tell Mei").click()
    assert page.evaluate("shared").endswith(f"/games/{game.id}")


def test_switching_language_keeps_what_was_typed(new_tab):
    page = new_tab()
    page.goto("/")
    page.fill("[name=friends]", "bo@example.org")
    page.select_option("[name=deals]", "3")
    page.click("footer [value=zh_Hant]")
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hant")
    expect(page.locator("[name=friends]")).to_have_value("bo@example.org")
    expect(page.locator("[name=deals]")).to_have_value("3")
