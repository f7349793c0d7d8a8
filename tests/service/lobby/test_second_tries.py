"""Going back, opening a link again, and changing one's mind."""

import pytest

from chinese_ten_service.store.columns import now
from tests.support.world import ANN, BO, CY, DAY, kinds, on_sqlite


def finished(world, players=2):
    game = world.start(players)
    for seat in game.seats:
        if not game.table.game.is_over:
            seat.page("/resign").press("Resign")
    world.work()
    return game


def invitation(world, address=BO):
    return world.smtp.last(address, "invitation").link("invitation")


def test_a_guest_s_game_against_the_computer_outlives_the_browser_session(world):
    table = world.visitor().open("/").press("Play the computer now")
    assert table.visitor.client.get_cookie("chinese_ten").expires > now() + 100 * DAY
    assert table.visitor.open("/games").follow("Computer 1").url == table.url
    table.visitor.open("/games").press("Forget them")
    assert "/sign-in" in table.visitor.open("/games").url


def test_a_rematch_that_is_confirmed_by_mail_starts(world):
    page = finished(world).seats[0].page().press("Rematch")
    lobby = page.visitor.open(world.work()[0].link("confirm")).press("Rematch")
    assert "has not answered yet" in lobby.text and kinds(world.work()) == [("invitation", BO)]


def test_a_rematch_shows_its_host_no_address_and_tells_whoever_it_began_without(world):
    game = finished(world, players=3)
    lobby = world.sign_in(BO).open(game.seats[1].link).press("Rematch")
    assert ANN not in lobby.html and CY not in lobby.html
    world.work()
    lobby.press("Send again")
    assert kinds(world.work()) == [("invitation", ANN)]
    world.accept(ANN)
    lobby.visitor.open(lobby.url).press("Start with those")
    late = world.sign_in(CY).open(game.seats[2].link).press("Join the rematch")
    assert game.seats[2].page().press("Join the rematch").status == 409
    assert late.status == 409 and "gone ahead without you" in late.text


def test_the_seat_of_a_deleted_opponent_is_free_in_the_rematch(world):
    game = finished(world)
    world.sign_in(BO).open("/settings/delete").press("Delete my account")
    lobby = world.sign_in(ANN).open(game.seats[0].link).press("Rematch")
    assert "free seat" in lobby.text and "/join/" in lobby.html


def test_going_back_and_sending_the_form_again_makes_one_game(world):
    ann = world.sign_in(ANN)
    lobby, again = (ann.open("/").press("Invite them", name="Ann", friends=BO) for _ in range(2))
    assert "just started this game" in again.text and kinds(world.work()) == [("invitation", BO)]
    lobby.press("Cancel the game")
    assert "/play/" in ann.open("/").press("Invite them", name="Ann", friends=BO).url


def test_the_host_removes_the_wrong_person_who_cannot_come_back(world):
    lobby = world.host("", open_seats=2)
    link = lobby.soup.select_one("[data-copy]")["value"]
    join = world.sign_in(CY).open(link)
    assert f"signed in as {CY}" in join.text
    assert join.press("That is not me").soup.select("[name=address]")
    wrong = world.sign_in(CY).open(link).press("Take my seat", name="Cy")
    lobby = lobby.visitor.open(lobby.url).press("Remove Cy")
    assert lobby.text.count("free seat") == 2 and kinds(world.work()) == [("news", CY)]
    assert [wrong.visitor.open(url).status for url in (wrong.url, link)] == [404, 404]


def test_the_host_is_told_of_an_invitation_that_bounces(world):
    world.smtp.refused[BO] = "550 5.1.1 No such user"
    world.host()
    world.work()
    (mail,) = world.smtp.to(ANN, "news")
    assert f"did not reach {BO}" in mail.text


def test_links_that_are_opened_again_lead_to_the_game_or_say_what_happened(world):
    host = world.visitor()
    host.open("/").press("Invite them", name="Ann", address=ANN, friends=BO, open_seats=1)
    confirm = world.work()[0].link("confirm")
    lobby = host.open(confirm).press("Send the invitations")
    world.work()
    join, bo = lobby.soup.select_one("[data-copy]")["value"], world.accept(BO)
    cy = world.sign_in(CY).open(join).press("Take my seat", name="Cy")
    for link, own, words in (
        (confirm, lobby, "has been used"),
        (invitation(world), bo, "The cards are dealt"),
        (join, cy, "The cards are dealt"),
    ):
        assert own.visitor.open(link).url == own.url
        other = world.visitor().open(link)
        assert other.status == 200 and words in other.text and "/play/" not in other.html


@pytest.mark.parametrize("is_known", [False, True])
def test_the_last_to_accept_is_told_that_the_cards_are_dealt(world, is_known):
    if is_known:
        finished(world)
    world.host(deals=2)
    page = world.accept(BO)
    assert "The cards are dealt" in page.text and ("/play/" in page.url) != is_known


def test_a_decline_can_be_undone_while_the_seat_is_open(world):
    lobby = world.host(f"{BO}, {CY}")
    pages = [world.visitor().open(invitation(world, one)).press("Decline") for one in (BO, CY)]
    assert "/play/" in pages[0].press("Accept", name="Bo").url
    lobby.visitor.open(lobby.url).press("Start with those")
    assert "began without you" in pages[1].press("Accept", name="Cy").text


def test_an_early_start_keeps_the_timeout_rule_and_tells_the_friend(world):
    lobby = world.host(f"{BO}, {CY}")
    world.accept(BO)
    table = lobby.visitor.open(lobby.url).press("Start with those")
    world.work()
    assert "the computer plays that turn" in table.text
    assert "started without you" in world.smtp.last(CY).text


@on_sqlite
def test_reloading_after_an_error_shows_the_page_of_the_form(world):
    error = world.sign_in(ANN).open("/settings").press("Hold my clocks", until="2001-01-01")
    assert error.status == 422 and error.visitor.open(error.url).has_button("Hold my clocks")


def test_signing_out_everywhere_leaves_no_seat_in_another_browser(world):
    game, library = world.start(), world.sign_in(ANN)
    library.open(game.seats[0].link).submit("button[name=move]")
    world.sign_in(ANN).open("/settings").press("Sign out everywhere")
    assert "/sign-in" in library.open("/games").url
