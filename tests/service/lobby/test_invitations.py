import pytest

from chinese_ten_service.accounts import preferences
from chinese_ten_service.common import addresses, validation
from chinese_ten_service.common.errors import UserError
from tests.support.world import ANN, BO, CY, DAY, DI, kinds, on_sqlite


@pytest.mark.parametrize(
    ("pasted", "expected"),
    [
        (" Bo@Example.ORG ;cy@example.org,\n", [(BO, None), (CY, None)]),
        ("bo@example.org cy@example.org\r\ndi@example.org", [(BO, None), (CY, None), (DI, None)]),
        ('"Lin, Bo" <bo@example.org>，小美 < cy@example.org >', [(BO, "Lin, Bo"), (CY, "小美")]),
        ("Bo <bo@example.org> Cy <cy@example.org>", [(BO, "Bo"), (CY, "Cy")]),
        ("bo@example.org <bo@example.org>", [(BO, None)]),
        ("mailto:bo＠example.org", [(BO, None)]),
        (f"Chen, Mei <{BO}>; Wu, Bo <{CY}>", [(BO, "Chen, Mei"), (CY, "Wu, Bo")]),
        (f"To: Mei <{BO}>, Cy <{CY}>\nCc: {DI}", [(BO, "Mei"), (CY, "Cy"), (DI, None)]),
        (f"Mei {BO}, {CY} (Cy) and {DI}.", [(BO, "Mei"), (CY, "Cy"), (DI, None)]),
        (f"\"{BO}\", '{CY}'; “{DI}”", [(BO, None), (CY, None), (DI, None)]),
        (f"Mei <mailto:{BO}>; Cy [mailto:{CY}]", [(BO, "Mei"), (CY, "Cy")]),
        (f"Mei {BO}<mailto:{BO}>, '{CY}' <{CY}>", [(BO, "Mei"), (CY, None)]),
        (f"小美＜{BO}＞、{CY}（小明）。", [(BO, "小美"), (CY, "小明")]),
        (f"{BO} and Andy <{CY}>", [(BO, None), (CY, "Andy")]),
        (f"\u200d\u3164 <{BO}>, o'hara@example.org", [(BO, None), ("o'hara@example.org", None)]),
        ("bo@bücher.example.org", [("bo@xn--bcher-kva.example.org", None)]),
    ],
)
def test_addresses_are_read_as_people_paste_them(pasted, expected):
    assert addresses.read_contacts(pasted) == expected


@pytest.mark.parametrize("text", ["bo", "bo@", "Bo <bo@example.org", "=?utf-8?q?a?=@example.org"])
def test_what_is_no_address_is_refused(text):
    with pytest.raises(UserError, match="is not an email address"):
        addresses.read_contacts(text)


@on_sqlite
@pytest.mark.parametrize(
    ("friends", "named"),
    [
        (f"{BO}, cy.example.org", "cy.example.org"),
        (f"{BO}, BO@example.org", f"{BO} is there twice"),
        (ANN, "one to three"),
        (f"cy.example.org, Bo <{BO}>", "cy.example.org"),
        (f"Cy; Bo <{BO}>", "“Cy”"),
        ("小美@example.org", "other than A to Z"),
        ("", "one to three"),
        (f"{BO} {CY} {DI} ed@example.org", "one to three"),
    ],
)
def test_a_wrong_list_is_named_and_the_form_stays_filled_in(world, friends, named):
    form = world.visitor().open("/")
    page = form.press("Invite them", name="Ann", address=ANN, friends=friends, deals=3, peek="on")
    assert page.status == 422
    assert named in page.soup.select_one("[role=alert]").text
    assert page.soup.textarea.text.removeprefix("\r\n") == friends  # As a browser reads it.
    assert page.soup.select_one("[name=deals] [selected]").text == "3"
    assert page.soup.select_one("[name=peek]").has_attr("checked")
    assert world.work() == []


def test_nobody_else_is_mailed_until_the_host_confirms_by_post(world):
    host = world.visitor()
    host.open("/").press("Invite them", name="Ann", address=ANN, friends=BO)
    (mail,) = world.work()
    page = host.open(mail.link("confirm"))
    assert (mail.to, world.work()) == (ANN, [])
    page.press("Send the invitations")
    assert "/play/" in page.press("Send the invitations").url
    assert kinds(world.work()) == [("invitation", BO)]


def test_a_double_click_makes_one_game(world):
    form = world.sign_in(ANN).open("/")
    for _ in range(2):
        form.press("Invite them", name="Ann", friends=BO)
    assert kinds(world.work()) == [("invitation", BO)]


def test_two_links_from_one_form_make_one_game(world):
    form = world.visitor().open("/")
    for _ in range(2):
        form.press("Invite them", name="Ann", address=ANN, friends=BO)
    for mail in world.work():
        form.visitor.open(mail.link("confirm")).press("Send the invitations")
    assert kinds(world.work()) == [("invitation", BO)]


def test_an_invitation_opens_its_seat_to_a_newcomer_and_signs_nobody_in(world):
    world.host()
    first = world.accept(BO)
    assert "/play/" in first.url and "/sign-in" in first.visitor.open("/settings").url
    world.host()
    second = world.accept(BO)
    assert len(first.visitor.open("/games").soup.select(".entry")) == 1
    assert "/play/" not in second.url + second.html
    assert "/sign-in" in second.visitor.open("/games").url


def test_an_invitation_is_answered_once(world):
    world.host(f"{BO}, {CY}")
    page = world.visitor().open(world.smtp.last(BO).link("invitation"))
    page.press("Accept", name="Bo")
    assert "Bo is in" in page.press("Decline").text


def test_the_host_hears_of_a_decline_and_starts_with_those_who_came(world):
    lobby = world.host(f"{BO}, {CY}, {DI}")
    assert not lobby.has_button("Start with those")
    world.visitor().open(world.smtp.last(BO).link("invitation")).press("Decline")
    world.accept(DI)
    (declined,) = world.work()
    page = lobby.visitor.open(declined.link("games"))
    assert (declined.kind, declined.to) == ("declined", ANN) and BO in declined.text
    assert "Player 2 declined" in page.text and "Player 3 has not answered" in page.text
    game = world.game_at(page.press("Start with those").url)
    assert game.seats[1].view["players"] == ["Ann", "Di"]
    assert kinds(world.work()) == [("dealt", DI), ("news", CY), ("turn", ANN)]
    assert world.visitor().open(world.smtp.last(CY, "invitation").link("invitation")).status == 404


def test_correcting_an_address_voids_the_first_invitation(world):
    lobby = world.host(f"Bo <{CY}>")
    lobby.press("Send again")
    assert kinds(world.work()) == [("invitation", CY)]
    lobby.press("Send again", address=BO)
    assert kinds(world.work()) == [("invitation", BO)]
    assert world.visitor().open(world.smtp.last(CY).link("invitation")).status == 404
    assert world.accept(BO).soup.select(".hand .card")


def test_the_host_can_rename_and_cancel_but_a_link_alone_cannot(world):
    lobby = world.host(f"{BO}, {CY}")
    guest = world.accept(BO)
    assert CY not in guest.html
    assert guest.visitor.force(f"{guest.url}/cancel").status == 403
    assert world.visitor().force(f"{lobby.url}/cancel").status == 403
    assert "Sunday table" in lobby.press("Save", title="Sunday table").text
    lobby.press("Cancel the game")
    assert kinds(world.work()) == [("result", ANN), ("result", BO), ("result", CY)]
    assert world.game_at(lobby.url).seats[0].view["status"] == "cancelled"


def test_an_unanswered_invitation_lapses_after_14_days(world):
    world.host()
    assert world.pass_time(13 * DAY) == []
    (mail,) = world.pass_time(DAY)
    assert mail.to == ANN and "Not everyone answered" in mail.text
    assert "lapsed" in world.visitor().open(world.smtp.last(BO).link("invitation")).text


def test_whoever_joins_by_the_group_link_confirms_an_address_first(world):
    lobby = world.host("", open_seats=1)
    link = lobby.soup.select_one("[data-copy]")["value"]
    for address in (BO, CY):
        world.visitor().open(link).press("Take my seat", name="Friend", address=address)
    assert kinds(world.work()) == [("sign-in", BO), ("sign-in", CY)]
    first, second = (world.visitor().open(world.smtp.last(a).link("confirm")) for a in (BO, CY))
    assert first.press("Take my seat").soup.select(".hand .card")
    assert "no free seat" in second.press("Take my seat").text


@pytest.mark.slow
def test_a_rematch_keeps_the_rules_and_passes_the_deal(world):
    lobby = world.host(peek="on", turn_seconds=3600)
    world.accept(BO)
    bo, game = world.sign_in(BO), world.game_at(lobby.url)
    game.play()
    ann_link, bo_link = (seat.link for seat in game.seats)
    assert world.visitor().force(f"{ann_link}/rematch").status == 403
    again = world.game_at(lobby.visitor.open(ann_link).press("Rematch").url)
    assert ("invitation", BO) in kinds(world.work())
    assert world.game_at(bo.open(bo_link).press("Join the rematch").url).id == again.id
    view = again.seats[0].view
    assert (view["rules"], view["dealer"], view["status"]) == ({"peek": True}, 0, "playing")


def test_someone_who_blocks_invitations_gets_no_more(world):
    world.host()
    world.visitor().post(world.smtp.last(BO)["List-Unsubscribe"].strip("<>"), {})
    assert "declined" in world.host().text
    assert len(world.smtp.to(BO)) == 1


@on_sqlite
def test_a_private_site_lets_only_its_hosts_start_games(make_world):
    world = make_world(who_may_host=f"{ANN}, @family.example.org")
    form = world.visitor().open("/")
    statuses = [
        form.press("Invite them", name="Host", address=address, friends=CY).status
        for address in (ANN, "mei@family.example.org", BO, "mei@notfamily.example.org")
    ]
    assert statuses == [200, 200, 403, 403]
    assert form.press("Play the computer now").status == 403


@pytest.mark.slow
def test_an_invitation_says_who_is_in_and_later_that_the_game_began(world):
    lobby = world.host(f"{BO}, {CY}")
    world.accept(BO)
    link = world.smtp.last(CY, "invitation").link("invitation")
    assert "At the table so far: Ann and Bo." in world.visitor().open(link).text
    lobby.visitor.open(lobby.url).press("Start with those who came")
    assert "The game began without you" in world.visitor().open(link).text


def test_a_host_whose_mail_is_off_is_told_so(world):
    lobby = world.host()
    assert "switched off" not in lobby.text
    with world.site.database.write() as db:
        preferences.set_subscribed(db, world.game_at(lobby.url).row.host_id, False)
    for path in (lobby.url, "/games"):
        assert "Your mail is switched off" in lobby.visitor.open(path).text


def test_a_list_that_includes_the_host_leaves_the_host_out(world):
    world.host(f"Ann <{ANN}>, Bo <{BO}>", language_1="ug")
    assert [(m.to, m["Content-Language"]) for m in world.smtp.to(kind="invitation")] == [(BO, "ug")]


@pytest.mark.parametrize("name", ["\u3164", "\u200d \u2800", "\u0301\ufe0f"])
def test_a_name_of_invisible_characters_is_refused(name):
    with pytest.raises(UserError, match="give your name"):
        validation.name(name)


@on_sqlite
def test_on_a_private_site_relatives_may_practise_and_ask_the_same_people_again(make_world):
    world = make_world(who_may_host=ANN)
    game = world.start()
    game.seats[0].page("/resign").press("Resign")
    for stranger in (world.visitor(), world.sign_in(CY)):
        assert "If you have played here" in stranger.open("/").press("Play the computer now").text
    bo = world.sign_in(BO)
    assert bo.open("/").press("Play the computer now").soup.select(".hand")
    assert bo.open("/").press("Invite them", name="Bo", friends=CY).status == 403
    lobby = bo.open(game.seats[1].link).press("Rematch")
    assert ("invitation", ANN) in kinds(world.work())
    assert lobby.press("Send again", address=CY).status == 403
