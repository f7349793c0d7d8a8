import pytest

from tests.support.clubs import Club, play_out, seated
from tests.support.world import ANN, BO, CY, HOUR, claim_link, kinds, on_both, on_sqlite


def link_on(tools):
    return tools.soup.textarea.text.split()[-1]


@on_both
@pytest.mark.slow
def test_one_link_to_join_is_confirmed_by_mail_and_members_see_no_address(world):
    form = world.sign_in(ANN).open("/").follow("Start a club")
    tools, again = (form.press("Start the club", name="Ann", title="<b>Ours</b>") for _ in range(2))
    assert tools.url == again.url and not tools.soup.select("main b b, h1 b")
    bo = world.visitor()
    bo.open(link_on(tools)).press("Join the club", name="Bo", address=BO)
    assert tools.press("Deal round 1").status == 409
    page = bo.open(world.work()[0].link("confirm")).press("Join the club")
    assert "Ann" in page.text and bo.open(link_on(tools)).url == page.url
    assert bo.open("/games").follow("<b>Ours</b>").url == page.url
    after = tools.press("Deal round 1")
    assert "@" not in after.text + page.text + bo.open(f"{page.url}/rounds").text
    assert [bo.open(tools.url).status, world.sign_in(CY).open(page.url).status] == [403, 403]
    assert bo.force(f"{tools.url}/new-link").status == 403


@on_sqlite
@pytest.mark.slow
def test_the_two_hundred_and_first_is_refused(world):
    link = link_on(Club(world, 200).tools())
    assert (
        "is full"
        in world.sign_in("late@example.org").open(link).press("Join the club", name="Z").text
    )


@pytest.mark.slow
def test_a_removed_member_is_told_and_their_link_is_dead(world):
    club = Club(world, 3)
    tools = club.tools()
    tools.press("Remove Bo")
    assert kinds(world.work()) == [("club", BO)]
    bo = world.sign_in(BO)
    assert [bo.open(url).status for url in (club.path, link_on(tools))] == [403, 404]
    assert seated(club.deal()) == [ANN, CY]
    assert "The organiser removed Bo" in world.sign_in(CY).open(club.path).text


@pytest.mark.parametrize("typed", ["sit out", "Leave the club, thanks", "退出"])
@pytest.mark.parametrize("kind", ["turn", "round"])
@pytest.mark.slow
def test_a_member_sits_out_or_leaves_by_reply_and_can_come_back(world, typed, kind):
    club = Club(world, 3)
    (match,) = club.deal()
    if kind == "round":
        world.sign_in(ANN).open(f"/games/{match.id}/host").press("Call it off")
    world.pass_time(HOUR)
    (answer,) = world.reply(world.smtp.last(BO, kind), typed)
    assert answer.kind == "answer" and "“back”" in answer.text
    assert seated(club.deal()) == [ANN, CY]
    world.reply(answer, "back")
    assert seated(club.deal()) == [ANN, BO, CY]


@on_sqlite
def test_leave_means_nothing_outside_a_club_or_beside_other_words(world):
    world.start()
    assert "not part of a club" in world.reply(world.work()[0], "leave")[0].text
    club = Club(world, 2)
    club.deal()
    world.pass_time(HOUR)
    world.reply(world.smtp.last(BO, "turn"), "Not that one\nleave")
    assert seated(club.deal()) == [ANN, BO]


@pytest.mark.slow
def test_the_club_and_its_tables_are_handed_over_before_the_organiser_can_leave(world):
    club = Club(world, 3)
    (match,), tools = club.deal(), club.tools()
    assert tools.visitor.open(club.path).press("Leave the club").status == 409
    page = tools.press("Hand the club over to Bo")
    assert "You have left" in page.press("Leave the club").text
    assert [
        one.open(f"/games/{match.id}/host").status for one in (tools.visitor, world.sign_in(BO))
    ] == [403, 200]


@on_both
@pytest.mark.slow
def test_the_download_and_deleting_an_account_cover_clubs(world, hook):
    club = Club(world, 3)
    play_out(*club.deal())
    club.deal()
    ann = club.tools().press("Save the webhook", url=hook.url).visitor
    (own,) = ann.open("/settings/data.json").response.json["clubs"]
    assert (own["club"], [one["deals"] for one in own["rounds"]]) == ("Chen family", [3, 0])
    ann.open("/settings/delete").press("Delete my account")
    assert sorted(one["name"] for one in club.standings()) == ["Bo", "Cy", "Former player"]
    tools = world.sign_in(BO).open(f"{club.path}/organise")
    assert tools.status == 200 and "Ann" not in tools.html and hook.url not in tools.html
    assert seated(club.deal()) == [BO, CY]


@on_sqlite
def test_a_private_site_lets_only_its_hosts_organise(make_world):
    world = make_world(who_may_host=ANN)
    assert (
        world.sign_in(BO).open("/clubs").press("Start the club", name="Bo", title="Ours").status
        == 403
    )
    assert Club(world, 2).tools().press("Hand the club over").status == 403


@on_sqlite
def test_starting_clubs_is_rate_limited(world):
    form = world.sign_in(ANN).open("/clubs")
    assert [form.press("Start the club", name="Ann", title=n).status for n in range(6)] == [
        200
    ] * 5 + [429]


@on_sqlite
def test_the_organiser_s_choice_of_language_holds_until_the_member_chooses(world):
    club = Club(world, 2)
    tools = club.tools()
    for language in ("ug", "zh_Hans"):
        tools.submit("form[action$=locale] button", language=language, time_zone="Taipei")
    club.deal()
    world.pass_time(HOUR)
    assert (
        world.smtp.last(BO)["Content-Language"] == "zh-Hans" and "台北" in world.smtp.last(BO).text
    )
    world.change_settings(BO, language="en")
    assert tools.submit("form[action$=locale] button", language="ug").status == 409


@on_sqlite
def test_a_seat_that_was_handed_over_counts_for_nobody(world):
    club = Club(world, 3)
    (match,) = club.deal()
    world.smtp.refused[CY] = "550 5.1.1 No such user"
    world.pass_time(HOUR)
    ann = world.sign_in(ANN)
    tools = ann.open(f"{club.path}/rounds").follow("Host’s tools").press("Offer this seat")
    assert ann.force(claim_link(tools), name="Ann").status == 403
    ann.open("/settings").press("Sign out")
    assert ann.open(claim_link(tools)).press("Take my seat").status == 403
    world.claim(tools)
    assert all(deal.row.deadline for deal in match.deals)
    play_out(match)
    assert {one["name"]: one["deals"] for one in club.standings()} == {"Ann": 3, "Bo": 3, "Cy": 0}


@on_sqlite
def test_a_new_link_keeps_out_a_member_who_has_left(world):
    club, bo = Club(world, 2), world.sign_in(BO)
    page = bo.open(club.path).press("Leave the club")
    club.tools().press("Withdraw this link")
    assert page.press("Deal me in").status == 403


@on_sqlite
def test_back_after_away_does_not_undo_leaving(world):
    club = Club(world, 3)
    club.deal()
    world.pass_time(HOUR)
    for typed in ("leave", "away 5", "back"):
        world.reply(world.smtp.last(BO), typed)
    assert seated(club.deal()) == [ANN, CY]


@on_sqlite
def test_a_hand_over_does_not_show_a_table_s_webhook_to_the_new_organiser(world, hook):
    club = Club(world, 2)
    (match,), tools = club.deal(), club.tools()
    tools.visitor.open(f"/games/{match.id}/host").press("Save the webhook", url=hook.url)
    tools.press("Hand the club over")
    assert hook.url not in world.sign_in(BO).open(f"/games/{match.id}/host").html


@on_sqlite
def test_the_organiser_s_choice_outranks_a_browser_s_language_and_a_reply_s_clock(world):
    club = Club(world, 2)
    world.sign_in(BO, language="en-US")
    club.tools().submit("form[action$=locale] button", language="zh_Hant", time_zone="Taipei")
    club.deal()
    world.pass_time(HOUR)
    to = world.smtp.last(BO, "turn")["Reply-To"]
    raw = f"From: {BO}\nTo: {to}\nDate: Mon, 1 Mar 2027 05:00:00 -0800\n\nstatus\n"
    (answer,) = world.receive(raw.encode())
    assert answer["Content-Language"] == "zh-Hant" and "台北" in answer.text


@on_sqlite
@pytest.mark.slow
def test_good_night_is_no_command_and_the_button_s_label_is_one(world):
    club = Club(world, 3)
    play_out(*club.deal())
    world.pass_time(HOUR)
    mail = world.smtp.last(BO, "round")
    for typed, is_in in (
        ("我要休息了，晚安", True),
        ("leave\nThanks, Bo", False),
        ("Deal me in!", True),
    ):
        world.reply(mail, typed)
        assert (BO in seated(club.deal())) == is_in


@on_sqlite
def test_two_members_of_one_name_can_be_told_apart(world):
    club = Club(world, 2)
    world.sign_in(CY).open(link_on(club.tools())).press("Join the club", name="bo")
    assert sorted(one["name"] for one in club.standings()) == ["Ann", "Bo", "bo 2"]
