import pytest

from chinese_ten_service.links import without_tokens
from tests.support.world import ANN, BO, CY, DAY, HOUR, claim_link, kinds, on_both


def with_mei(world, friends="", **fields):
    """Ann's page, Mei's page, and the game. It is Mei's turn if they are alone."""
    lobby = world.host(friends, names="Mei", **fields)
    mei, game = world.claim(lobby), world.game_at(lobby.url)
    game.play(turns=0 if friends else 1)
    return lobby.visitor.open(lobby.url), mei, game


@on_both
def test_a_link_claims_a_named_seat_once_and_the_host_never_sees_the_seat_s_link(world):
    lobby = world.host("", names="Mei")
    link, game = claim_link(lobby), world.game_at(lobby.url)
    before = game.seats[1].token
    assert lobby.visitor.force(link, name="Mei").status == 403
    mei = world.claim(lobby)
    assert mei.soup.select(".hand .card") and mei.url.endswith(game.seats[1].link)
    assert (
        before != game.seats[1].token
        and game.seats[1].token not in lobby.visitor.open(lobby.url).html
    )
    assert mei.visitor.open(link).url == mei.url
    other = world.visitor().open(link)
    assert "has been used" in other.text and "/play/" not in other.html
    assert world.visitor().force(link, name="Eve").status == 409


def test_the_group_link_does_not_give_a_named_seat_away(world):
    lobby = world.host("", names="Mei，Bo", open_seats=1)
    page = world.sign_in(CY).open(lobby.soup.select_one("input[data-copy]")["value"])
    game = world.game_at(page.press("Take my seat", name="Cy").url)
    assert [seat.name for seat in game.table.seats] == ["Ann", "Mei", "Bo", "Cy"]


def test_with_no_way_to_tell_her_no_clock_runs_and_the_others_can_tell_her(world):
    ann, mei, game = with_mei(world)
    assert "no way to tell Mei" in ann.text and ann.has_button("Tell Mei")
    message = ann.soup.select_one("#tell textarea").text
    assert without_tokens(message) == message
    assert mei.visitor.open(message.split()[-1]).url == mei.url
    assert "/sign-in" in world.visitor().open(message.split()[-1]).url
    world.pass_time(60 * DAY)
    assert (game.row.status, game.row.deadline) == ("playing", None)


def test_the_host_can_choose_a_clock_for_her(world):
    game = with_mei(world, clocks_everyone="on")[2]
    world.pass_time(3 * DAY + HOUR)
    assert game.row.status == "expired"


@pytest.mark.parametrize(
    ("status", "outcome"), [(None, "expired"), (410, "playing"), (403, "playing")]
)
@pytest.mark.slow
def test_with_push_she_times_out_only_if_the_warning_arrived(world, device, status, outcome):
    _, mei, game = with_mei(world)
    device.subscribe(mei)
    world.work()
    assert game.row.deadline and mei.visitor.open(device.shown[0]["url"]).url == mei.url
    if status:
        device.answer = lambda request: (status, b"")
    world.pass_time(10 * DAY)
    assert (game.row.status, game.row.deadline) == (outcome, None)


@on_both
def test_she_adds_an_address_and_is_mailed_her_open_turn(world):
    _, mei, game = with_mei(world)
    for address, status in ((ANN, 409), (BO, 200)):
        mei.press("Mail me", address=address)
        world.work()
        page = mei.visitor.open(world.smtp.last(address, "sign-in").link("confirm"))
        assert page.press("Use this address").status == status
    assert kinds(world.work()) == [("turn", BO)] and game.row.deadline
    assert world.smtp.last(BO).link() == mei.url


@on_both
def test_a_lost_seat_is_offered_again_in_sight_of_the_table(world):
    ann, mei, game = with_mei(world, BO, deals=3)
    bo = world.accept(BO)
    world.work()
    tools = ann.visitor.open(ann.url).follow("Host’s tools")
    assert len(tools.soup.select("form[action$=offer]")) == 1
    tools = tools.press("Offer this seat")
    assert kinds(world.work()) == [("news", BO)]
    for page in (bo, mei):
        assert "has offered the seat of Mei again" in page.visitor.open(page.url).text
    again = world.claim(tools)
    assert again.soup.select(".hand .card") and mei.visitor.open(mei.url).status == 404
    assert kinds(world.work()) == [("news", ANN), ("news", BO)]
    assert "Mei has taken over a seat" in bo.visitor.open(f"{bo.url}/history").text
    assert len({deal.table.seats[2].player_id for deal in game.deals}) == 1


def test_a_move_ends_the_offer(world):
    ann, _, game = with_mei(world)
    link = claim_link(ann.follow("Host’s tools").press("Offer this seat"))
    world.skip(HOUR)
    game.play(turns=1)
    assert world.visitor().force(link, name="Eve").status == 409


def test_a_player_who_is_there_cannot_lose_their_seat(world):
    game = world.start()
    game.play(turns=1)
    world.pass_time(3 * DAY - HOUR)
    refused = world.sign_in(ANN).force(f"/games/{game.id}/host/offer", seat=game.table.seats[1].id)
    assert refused.status == 409


def test_she_joins_a_rematch_from_the_old_table(world):
    ann, mei, game = with_mei(world)
    game.play()
    again = world.game_at(ann.visitor.open(ann.url).press("Rematch").url)
    assert mei.visitor.open(mei.url).press("Join the rematch").url.endswith(again.seats[1].link)
    assert again.row.status == "playing"


@pytest.mark.parametrize("button", ["I am still here", "Replace my link", "Withdraw the offer"])
def test_an_offer_can_be_ended_without_a_move(world, button):
    ann, mei, _ = with_mei(world)
    tools = ann.follow("Host’s tools").press("Offer this seat")
    (tools if "Withdraw" in button else mei.visitor.open(mei.url)).press(button)
    assert world.visitor().force(claim_link(tools), name="Eve").status == 409


def test_a_new_link_is_not_pushed_to_a_device_that_had_the_old_one(world, device):
    _, mei, game = with_mei(world)
    device.subscribe(world.visitor().open(mei.url))
    mei.press("Replace my link")
    game.play(turns=2)
    world.work()
    assert device.shown == []


def test_the_table_hears_when_her_push_has_failed(world, device):
    ann, mei, _ = with_mei(world)
    device.subscribe(mei)
    device.answer = lambda request: (403, b"")
    assert "no way to tell Mei" in world.pass_time(4 * DAY)[-1].text
    assert "no way to tell Mei" in ann.visitor.open(ann.url).text
    assert "HTTP 403" in mei.visitor.open(mei.url).text


@pytest.mark.slow
def test_she_hears_by_push_of_a_rematch_and_that_her_seat_was_taken(world, device):
    ann, mei, game = with_mei(world)
    device.subscribe(mei)
    game.play()
    lobby = ann.visitor.open(ann.url).press("Rematch")
    world.work()
    assert {"body": "Join the rematch", "url": mei.url}.items() <= device.shown[-1].items()
    mei.visitor.open(claim_link(lobby)).press("Take my seat")
    world.claim(ann.visitor.open(f"{lobby.url}/host").press("Offer this seat"), "Eve")
    world.work()
    assert "Eve has taken over a seat" in " ".join(notice["body"] for notice in device.shown)


def test_two_guests_share_a_phone_and_keep_their_seats_when_an_account_signs_out(world):
    lobby = world.host("", names="Mei, Wu")
    phone = world.claim(lobby).visitor
    wu = phone.open(claim_link(lobby.visitor.open(lobby.url))).press("Take my seat")
    assert wu.url.endswith(world.game_at(lobby.url).seats[2].link)
    phone.open("/sign-in").submit("main button", address=CY)
    world.work()
    phone.open(world.smtp.last(CY).link("confirm")).press("Sign in")
    phone.open("/settings").press("Sign out")
    assert len(phone.open("/games").soup.select(".entry")) == 2
