"""A player's settings and account."""

import json

import pytest
from sqlalchemy import update

from chinese_ten_service.links import Purpose
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.models import LogRow, MagicLink
from tests.support.world import ANN, BO, CY, DAY, HOUR, kinds, on_both, on_sqlite


@on_both
@pytest.mark.slow
def test_my_games_lists_my_turn_first(world):
    theirs, mine = world.start(turn=HOUR), world.start()
    theirs.play(turns=1)
    page = world.sign_in(ANN).open("/games")
    assert [a["href"] for a in page.soup.select(".entry")] == [
        g.seats[0].link for g in (mine, theirs)
    ]
    assert (
        page.visitor.open(theirs.seats[0].link).follow("Next game").url.endswith(mine.seats[0].link)
    )


def test_a_seat_link_opens_nothing_of_the_account(world):
    seat, _ = world.start().seats[0], world.start()
    world.sign_in(ANN).open(seat.link).submit("[name=note] + button", note="Bo holds hearts")
    page = seat.page()
    assert "Bo holds hearts" in world.sign_in(ANN).open(seat.link).html
    assert (
        "Bo holds hearts" not in page.html and ANN not in page.html and "Next game" not in page.text
    )
    assert {page.visitor.force(f"{seat.link}/{name}").status for name in ("note", "new-link")} == {
        403
    }
    assert "/sign-in" in page.visitor.open("/settings").url


@pytest.mark.slow
def test_a_digest_lists_games_by_deadline_and_only_an_urgent_turn_is_mailed_alone(world):
    world.change_settings(ANN, mail="digest", time_zone="UTC")
    slow, quick = world.start(turn=7 * DAY), world.start(turn=2 * DAY)
    assert [mail for mail in world.work() if mail.to == ANN] == []
    urgent = world.start(turn=4 * HOUR)
    assert ("turn", ANN) in kinds(world.work())
    urgent.mover.page("/resign").press("Resign")
    (digest,) = world.pass_time(20 * HOUR)
    assert digest.text.index(quick.mover.link) < digest.text.index(slow.mover.link)
    assert "cannot play by replying" in digest.text and digest["Reply-To"] is None
    assert digest.html.count("mailto:") == sum(len(g.mover.view["legal"]) for g in (slow, quick))
    assert world.pass_time(12 * HOUR) == []


@on_sqlite
@pytest.mark.slow
def test_a_long_digest_stays_under_40_kb(world):
    world.change_settings(ANN, mail="digest", time_zone="UTC", language="ug")
    for _ in range(45):
        world.start(turn=7 * DAY)
    world.smtp.refused[BO] = "550 5.1.1 No such user"
    (digest,) = world.pass_time(20 * HOUR)
    assert len(digest.raw) < 40_000 and "mailto:" in digest.html


def test_one_click_stops_game_mail_and_resuming_announces_the_open_turn(world):
    game = world.start()
    world.work()
    link = world.smtp.last(BO)["List-Unsubscribe"].strip("<>")
    assert "Stop all game mail" in world.visitor().open(link).text
    page = world.visitor().post(link, {"List-Unsubscribe": "One-Click"})
    assert page.status == 200 and not page.response.history
    game.play(turns=1)
    assert world.work() == []
    assert world.sign_in(BO).open("/games").url.endswith("/games")
    page.press("Undo")
    assert kinds(world.work()) == [("turn", BO)]


def test_a_new_address_is_verified_first_and_voids_the_old_links(world):
    old = world.start().mover
    world.work()
    turn_mail, elsewhere = world.smtp.last(ANN), world.sign_in(ANN)
    world.sign_in(ANN).open("/settings").press("Change", address=CY)
    (check,) = world.work()
    assert check.to == CY and old.get().status_code == 200
    world.visitor().open(check.link("confirm")).press("Use this address")
    assert kinds(world.work()) == [("address-changed", ANN), ("turn", CY)]
    assert old.get().status_code == 401
    assert world.reply(turn_mail, "status") == []
    assert "/sign-in" in elsewhere.open("/games").url


def test_an_address_with_an_account_cannot_be_taken_over(world):
    world.start()
    world.sign_in(ANN).open("/settings").press("Change", address=BO)
    world.work()
    page = world.visitor().open(world.smtp.last(BO, "sign-in").link("confirm"))
    assert "account of its own" in page.press("Use this address").text


def test_a_leaked_link_can_be_replaced(world):
    old = world.start().mover
    world.work()
    page = world.sign_in(ANN).open(old.link).press("Replace my link")
    (mail,) = world.work()
    assert (old.page().status, mail.link()) == (404, page.url)


def test_signing_out_everywhere_ends_every_session(world):
    phone, laptop = world.sign_in(ANN), world.sign_in(ANN)
    laptop.open("/settings").press("Sign out everywhere")
    assert "/sign-in" in phone.open("/games").url


def test_my_data_holds_my_words_and_no_running_deck(world):
    seat = world.start().seats[0]
    seat.page().press("Send", text="Good luck")
    text = world.sign_in(ANN).open("/settings/data.json").html
    (game,) = json.loads(text)["games"]
    assert (game["chat"][0]["text"], game["record"]) == ("Good luck", None)
    assert ANN in text and BO not in text


@on_both
def test_a_deleted_account_leaves_its_games_under_an_anonymous_name(world):
    ann, bo = world.start().seats
    ann.page().press("Send", text="Good luck")
    world.host(CY).visitor.open("/settings/delete").press("Delete my account")
    assert (bo.view["players"], bo.view["status"]) == (["Former player", "Bo"], "resigned")
    assert ann.get().status_code == 401 and "Good luck" not in bo.page().html
    assert kinds(world.work()) == [("result", BO), ("result", CY)]
    assert "no game under way" in world.sign_in(ANN).open("/games").text


def test_refused_mail_shows_to_its_owner_and_to_opponents_until_it_works_again(world):
    session = world.sign_in(ANN)
    world.smtp.refused[ANN] = "550 5.1.1 No such user"
    ann, bo = world.start().seats
    assert kinds(world.work()) == [("dealt", BO)]
    assert "refusing our mail" in ann.page().text
    assert "Ann may not be getting our mail" in bo.page().text
    world.smtp.refused.clear()
    session.open("/settings").press("It works again")
    assert kinds(world.work()) == [("turn", ANN)]
    assert "may not be getting" not in bo.page().text


def test_a_new_name_shows_in_every_game(world):
    seat = world.start().seats[1]
    world.change_settings(ANN, name="Annie")
    assert seat.view["players"] == ["Annie", "Bo"]


@pytest.mark.slow
def test_the_archive_is_paged_filtered_and_counted(world):
    for number in range(22):
        game = world.start(players=2)
        world.visitor().force(f"{game.seats[number > 0].link}/resign")
    world.start(players=3).play()
    visitor = world.sign_in(BO)
    page = visitor.open("/archive")
    assert [len(one.soup.select(".entry")) for one in (page, page.follow("Older"))] == [20, 3]
    assert sum(int(dd.text) for dd in page.soup.select(".totals dd")) == 23
    name, *figures = (cell.text for cell in page.soup.select("tr")[1].select("td"))
    assert name == "Ann" and sum(map(int, figures)) == 23 and int(figures[2]) >= 21
    cy = next(o["value"] for o in page.soup.select("[name=rival] option") if o.text == "Cy")
    assert len(visitor.open(f"/archive?rival={cy}").soup.select(".entry")) == 1
    assert len(visitor.open("/archive?result=won").soup.select(".entry")) in (1, 2)


def test_a_broken_game_holds_up_neither_a_digest_nor_a_change_of_settings(world):
    broken, sound = world.start(), world.start()
    world.work()
    with world.site.database.write() as db:
        db.execute(update(LogRow).where(LogRow.game_id == broken.id).values(detail="{"))
    assert world.change_settings(ANN, mail="digest", time_zone="UTC").status == 200
    (digest,) = world.pass_time(20 * HOUR)
    assert sound.mover.link in digest.text


def test_moving_to_an_address_that_was_invited_keeps_the_invitation(world):
    lobby = world.host(CY)
    world.sign_in(BO).open("/settings").press("Change", address=CY)
    world.work()
    world.visitor().open(world.smtp.last(CY, "sign-in").link("confirm")).press("Use this address")
    assert kinds(world.work()) == [("address-changed", BO), ("invitation", CY)]
    world.accept(CY)
    assert world.game_at(lobby.url).seats[1].view["status"] == "playing"


@on_sqlite
def test_a_hosting_link_stored_by_version_1_0_0_still_makes_its_game(world):
    friend = {"address": BO, "name": None, "language": None, "bot": None}
    plan = {"title": "Old Kite", "guests": [friend], "turn_seconds": 3600, "length": 2}
    plan |= {"on_timeout": None, "rules": {"peek": True, "spade_ace": False, "double_red_five": 0}}
    details = {"name": "Ann", "plan": plan, "once": "x", "time_zone": None, "language": "en"}
    link = MagicLink(purpose="host", address=ANN, details=details, expires_at=now() + DAY)
    with world.site.database.write() as db:
        db.add(link)
    page = world.visitor().open(world.site.links.url(Purpose.MAGIC_LINK, link.id))
    assert BO in page.text and "Old Kite" in page.press("Send the invitations").text
    assert kinds(world.work()) == [("invitation", BO)]


def test_a_digest_player_s_new_address_gets_links_and_the_old_one_is_told(world):
    world.change_settings(ANN, mail="digest", time_zone="UTC")
    world.start()
    world.sign_in(ANN).open("/settings").press("Change", address=CY)
    world.work()
    world.smtp.refused[ANN] = "452 4.2.2 Mailbox full"
    world.visitor().open(world.smtp.last(CY, "sign-in").link("confirm")).press("Use this address")
    (link,) = world.work()
    assert (link.to, world.visitor().open(link.link()).status) == (CY, 200)
    world.smtp.refused.clear()
    (notice,) = world.pass_time(HOUR)
    assert notice.to == ANN and "c…@example.org" in notice.text
    assert "http" not in notice.text and notice["List-Unsubscribe"] is None


def test_my_data_shows_a_running_game_as_my_seat_sees_it(world):
    game = world.start()
    game.play(turns=1)
    (data,) = json.loads(world.sign_in(ANN).open("/settings/data.json").html)["games"]
    view = game.seats[0].view
    assert [move["move"] for move in data["moves"]] == view["moves"]
    assert (data["position"]["hand"], data["position"]["layout"]) == (view["hand"], view["layout"])
    assert data["created_at"] == data["moves"][0]["at"] == "2027-03-01T12:00:00+00:00"


@pytest.mark.parametrize("mail", ["turn", "digest", "none"])
def test_the_page_says_that_a_nudge_was_sent_only_if_it_is(world, mail):
    world.change_settings(ANN, mail=mail)
    page = world.start().seats[1].page().press("Nudge")
    assert (
        ("Nudge sent" in page.text) == (("nudge", ANN) in kinds(world.work())) == (mail == "turn")
    )
    assert ("do not get nudges" in page.text) == (mail != "turn") and "digest" not in page.text


@pytest.mark.parametrize("setting", [{"mail": "none"}, {"blocks_invitations": "on"}])
def test_a_host_is_told_of_an_invitation_that_is_not_mailed(world, setting):
    world.change_settings(BO, **setting)
    page = world.host(CY).press("Send again", address=BO)
    assert "cannot mail an invitation" in page.text and "on its way" not in page.text
    assert world.smtp.to(BO, "invitation") == []
