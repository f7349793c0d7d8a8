"""Tokens, headers, budgets, and players' text staying text."""

import re

import pytest

from chinese_ten_service.links import Purpose, without_tokens
from tests.conftest import SECRET
from tests.support.world import ANN, BO, DAY, on_sqlite

pytestmark = on_sqlite


def ask_for_link(world, address, ip="127.0.0.1", **fields):
    return world.visitor(ip=ip).open("/sign-in").submit("main button", address=address, **fields)


def test_a_token_opens_only_what_it_was_signed_for(world):
    key = world.start().table.seats[0].link_key
    for purpose in Purpose:
        page = world.visitor().open(f"/play/{world.site.links.token(purpose, key)}")
        assert page.status == (200 if purpose == Purpose.SEAT else 404)


def test_a_cut_off_link_gets_a_helpful_page(world):
    page = world.visitor().open(world.start().seats[0].link[:-1])
    assert "may have been cut off" in page.text
    assert page.follow("My games").has_button("Mail me a sign-in link")


@pytest.mark.slow
def test_old_links_survive_a_rotation_only_with_the_fallback(make_world):
    link = make_world().start().seats[0].link
    rotated = {"secret_key": "a different secret altogether"}
    assert make_world(**rotated).visitor().open(link).status == 404
    assert make_world(**rotated, secret_key_fallbacks=SECRET).visitor().open(link).status == 200


def test_a_sign_in_link_expires_and_opening_it_does_not_spend_it(world):
    ask_for_link(world, ANN)
    link = world.work()[0].link("confirm")
    scanner = world.visitor()
    page = [scanner.open(link) for _ in range(2)][-1]
    assert page.status == 200 and "/sign-in" in scanner.open("/games").url
    world.clock.shift(DAY)
    assert "has expired" in page.press("Sign in").text


@pytest.mark.parametrize("target", ["//example.com", "/\\example.com", "https://example.com"])
def test_signing_in_never_leads_to_another_site(world, target):
    ask_for_link(world, ANN, next=target)
    page = world.visitor().open(world.work()[0].link("confirm")).press("Sign in")
    assert page.url == "http://localhost/games"


def test_private_pages_are_not_stored_and_send_no_referrer_path(world):
    headers = world.start().seats[0].page().response.headers
    assert headers["Cache-Control"] == "no-store"
    assert headers["Referrer-Policy"] == "strict-origin"
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]


def test_every_form_needs_its_csrf_token(world):
    seat, visitor = world.start().seats[0], world.sign_in(ANN)
    rules = [rule for rule in world.app.url_map.iter_rules() if "POST" in rule.methods]
    by_token = ("api.", "unsubscribe.", "inbound.")
    guarded = [r.rule for r in rules if not r.endpoint.startswith(by_token)]
    assert len(guarded) > 25
    paths = [re.sub(r"<any.*>", "leave", r.replace("<token>", seat.token)) for r in guarded]
    assert {visitor.post(path, {}).status for path in paths} == {400}


def test_links_come_from_the_base_url_with_its_path_and_never_from_the_host_header(make_world):
    world = make_world(base_url="https://cards.example.org/ten")
    client = world.app.test_client()
    page = client.get("/ten/sign-in", headers={"Host": "evil.example.com"})
    assert 'action="/ten/sign-in"' in page.text and "evil" not in page.text
    assert "Secure" in page.headers["Set-Cookie"]
    world.start()
    assert world.work()[0].link().startswith("https://cards.example.org/ten/play/")


def test_tokens_are_blanked_in_logs(world):
    seat = world.start().seats[0]
    assert without_tokens(f"Exception on {seat.link}/move") == "Exception on /play/[token]/move"


def test_flooding_an_inbox_stops_and_leaves_its_owner_a_working_link(world):
    statuses = [ask_for_link(world, ANN, f"192.0.2.{n}").status for n in range(6)]
    assert statuses == [200] * 5 + [429]
    assert ask_for_link(world, "ann+again@example.org").status == 429
    link = world.work()[0].link("confirm")
    assert world.visitor().open(link).press("Sign in").url.endswith("/games")


def test_strangers_cannot_use_up_the_sign_ins_of_players(make_world):
    world = make_world(sign_ins_per_day=2)
    world.start()
    statuses = [ask_for_link(world, f"nobody{n}@example.org").status for n in range(3)]
    assert statuses == [200, 200, 429]
    assert ask_for_link(world, ANN).status == 200


@pytest.mark.parametrize(("proxies", "status"), [(0, 429), (1, 200)])
def test_a_forwarded_client_address_counts_only_behind_a_trusted_proxy(make_world, proxies, status):
    world = make_world(trusted_proxies=proxies)
    form = world.visitor().open("/sign-in")
    for n in range(31):
        form.visitor.client.environ_base["HTTP_X_FORWARDED_FOR"] = f"192.0.2.{n}"
        page = form.submit("main button", address=f"nobody{n}@example.org")
    assert page.status == status


def test_one_host_cannot_flood_a_friend_with_invitations(world):
    lobby = world.host()
    assert [lobby.press("Send again").status for _ in range(10)] == [200] * 9 + [429]
    assert ask_for_link(world, BO).status == 200


def test_the_installation_has_a_budget_for_invitations(make_world):
    page = make_world(invitations_per_day=1).host(f"{BO}, cy@example.org")
    assert page.status == 429 and "all the mail" in page.text


@pytest.mark.parametrize(
    "name",
    [
        "<script>alert(1)</script>",
        "=?utf-8?q?x=0D=0ABcc:_a@b.org?=",
        "{{7*7}} %(x)s %s",
        "A\r\nBcc: a",
    ],
)
def test_a_name_stays_text_in_pages_mail_and_headers(world, name):
    lobby = world.host()
    invitation = world.visitor().open(world.smtp.last(BO).link("invitation"))
    invitation.press("Accept", name=name).press("Send", text=name)
    shown = " ".join(name.split())
    world.work()
    mail, page = world.smtp.last(ANN, "turn"), lobby.visitor.open(lobby.url)
    assert shown in page.text and shown in mail.text and mail["Subject"].endswith(shown)
    assert "<script>" not in page.html + mail.html and mail["Bcc"] is None


def test_an_oversized_form_is_refused(world):
    page = world.start().seats[0].page()
    assert page.press("Send", text="x" * 70_000).status == 413
    too_long = page.press("Send", text="x" * 501)
    assert "limit is 500" in too_long.text and "x" * 501 in too_long.html


def test_metrics_need_their_token(make_world):
    assert make_world().visitor().open("/metrics").status == 404
    world = make_world(metrics_token="let me in")
    world.start().play(turns=1)
    assert world.visitor().open("/metrics").status == 401
    text = (
        world.app.test_client().get("/metrics", headers={"Authorization": "Bearer let me in"}).text
    )
    assert "chinese_ten_moves 2.0" in text and "chinese_ten_outbox_depth 3.0" in text
