"""Deals that run side by side: one match for the players, and a game of one deal for the API."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from chinese_ten import read_record
from chinese_ten_service.jobs import integrity
from chinese_ten_service.store.database import Job
from tests.support.world import ANN, BO, CY, DAY, EVERYONE, HOUR, kinds, on_both, on_sqlite


def play_out(match):
    for deal in match.deals:
        deal.play()


def statuses(match):
    return [deal.seats[0].view["status"] for deal in match.deals]


@on_both
def test_every_deal_starts_at_once_with_a_dealer_and_a_link_of_its_own(world):
    match = world.start(players=3, deals=4, together=True)
    views = [deal.seats[0].view for deal in match.deals]
    assert [(view["dealer"], view["length"], view["par"]) for view in views] == [
        (dealer, 1, 80) for dealer in (2, 0, 1, 2)
    ]
    assert len({view["commitment"] for view in views}) == 4
    assert views[1]["match"] == {
        "id": match.id,
        "deal": 2,
        "deals": 4,
        "status": "playing",
        "par": 320,
        "winners": [],
        "scores": [sum(view["scores"][seat] for view in views) for seat in range(3)],
        "waiting": [match.deals[0].seats[0].token, match.deals[3].seats[0].token],
    }
    assert world.start().seats[0].view["match"] is None


@on_both
@pytest.mark.slow
def test_a_match_has_one_result_one_record_and_one_review(world):
    match = world.start(deals=2, together=True)
    match.deals[1].play()
    ann = match.seats[0]
    assert (
        statuses(match) == ["playing", "finished"] and ann.get("/match/record").status_code == 409
    )
    assert not [mail for mail in world.work() if mail.kind == "result"]
    match.play()
    assert kinds(world.work()) == [("result", ANN), ("result", BO)]
    game, total = read_record(ann.get("/match/record").data).game, ann.view["match"]
    assert (list(game.scores), list(game.winners)) == (total["scores"], total["winners"])
    assert len(ann.get("/record").json["deals"]) == 1
    world.run(Job.REVIEWS)
    assert "luck" in ann.page("/history").text
    assert len(world.sign_in(ANN).open("/archive").soup.select(".entry")) == 1
    assert [integrity.check_game(world.site.database, d.id, False) for d in match.deals] == [
        None
    ] * 2


@on_sqlite
def test_the_replay_opens_only_the_deals_that_are_over(world):
    match = world.start(deals=2, together=True)
    match.play()
    share = match.seats[0].page("/history").soup.select_one("input[readonly]")["value"]
    for path in (f"{match.seats[0].link}/history", "/watch" + share.partition("/watch")[2]):
        assert "All cards open" in world.visitor().open(f"{path}?deal=1").text
        running = world.visitor().open(f"{path}?deal=2")
        shown = {card["data-card"] for card in running.soup.select("[data-card]")}
        assert shown and not shown & set(match.deals[1].seats[1].view["hand"])
        assert "All cards open" not in running.text
    assert not any(deal.seats[0].token in running.html for deal in match.deals)


@on_both
@pytest.mark.slow
def test_resigning_ends_every_deal_and_leaves_a_record_of_each(world):
    match = world.start(deals=3, together=True)
    match.play()
    match.deals[1].play(turns=3)
    match.seats[1].page("/resign").press("Resign")
    assert statuses(match) == ["finished", "resigned", "resigned"]
    ann = match.seats[0]
    assert (ann.view["match"]["status"], ann.view["match"]["winners"]) == ("resigned", [0])
    assert kinds(world.work()) == [("result", ANN), ("result", BO)]
    assert "a record of its own" in ann.get("/match/record").json["message"]
    link = ann.page("/history?deal=2").soup.select_one("#downloads a")["href"]
    assert link == f"{match.deals[1].seats[0].link}/record.json"
    world.run(Job.REVIEWS)
    assert "luck" in ann.page("/history").text


@on_sqlite
@pytest.mark.slow
def test_one_who_resigns_from_a_larger_match_loses_every_link_and_cannot_win(world):
    match = world.start(players=3, deals=3, together=True)
    old = [deal.seats[1] for deal in match.deals]
    old[2].page("/resign").press("Resign")
    assert [seat.get().status_code for seat in old] == [401] * 3
    world.work()
    play_out(match)
    assert 1 not in match.seats[0].view["match"]["winners"]
    assert read_record(match.seats[0].get("/match/record").data).game.left == {1}


@on_sqlite
@pytest.mark.slow
def test_chat_notes_links_and_the_rematch_belong_to_the_match(world):
    match, ann = world.start(deals=2, together=True), world.sign_in(ANN)
    first, second = (deal.seats[0] for deal in match.deals)
    version = first.page("/version").html
    ann.force(f"{second.link}/chat", text="Good luck")
    ann.force(f"{second.link}/note", note="Keep the fives")
    assert first.page("/version").html != version
    assert all(text in ann.open(first.link).text for text in ("Good luck", "Keep the fives"))
    world.work()
    ann.force(f"{second.link}/new-link")
    assert first.get().status_code == 401 and kinds(world.work()) == [("new-link", ANN)]
    play_out(match)
    again = world.game_at(ann.open(match.deals[1].seats[0].link).press("Rematch").url)
    world.sign_in(BO).open(match.seats[1].link).press("Join the rematch")
    assert statuses(again) == ["playing"] * 2


@on_sqlite
def test_a_nudge_and_more_time_reach_every_deal_of_the_late_player(world):
    match = world.start(deals=2, together=True)
    match.play(turns=1)
    world.work()
    before = [deal.seats[1].deadline for deal in match.deals]
    match.seats[0].page().press("Nudge").press("Give 3 days more")
    assert [deal.seats[1].deadline for deal in match.deals] == [at + 3 * DAY for at in before]
    assert kinds(world.work()) == [("more-time", BO), ("nudge", BO)]
    assert "Nudge" not in [b.text for b in match.deals[1].seats[0].page().soup.select("button")]


@on_both
@pytest.mark.slow
def test_a_missed_sitting_gets_one_reminder_and_one_warning_and_ends_the_match(world):
    match = world.start(deals=4, together=True)
    match.play(turns=1)
    world.pass_time(HOUR / 6)
    match.deals[2].play(turns=1)
    world.work()
    mails = world.pass_time(4 * DAY)
    assert [mail.kind for mail in mails if mail.to == BO] == ["reminder", "warning", "result"]
    assert all(deal.seats[1].token in mails[1].text for deal in match.deals)
    assert statuses(match) == ["expired"] * 4 and match.seats[0].view["match"]["winners"] == [0]


@on_sqlite
@pytest.mark.slow
def test_a_stand_in_comes_after_two_missed_sittings_and_leaves_every_deal_at_once(world):
    match = world.start(players=3, deals=3, together=True)

    def others_play():
        for deal in match.deals:
            while deal.table.game.turn != 2 and not deal.table.game.is_over:
                deal.play(turns=1)

    others_play()
    mails = world.pass_time(3 * DAY + HOUR)
    assert [mail.kind for mail in mails if mail.to == CY] == ["reminder", "warning", "timeout"]
    assert [deal.table.log.stand_ins for deal in match.deals] == [set()] * 3
    others_play()
    world.pass_time(3 * DAY + HOUR)
    assert [deal.table.log.stand_ins for deal in match.deals] == [{2}] * 3
    world.reply(world.smtp.last(CY, "timeout"), "back")
    assert [deal.table.log.stand_ins for deal in match.deals] == [set()] * 3


@on_sqlite
@pytest.mark.slow
def test_a_match_that_everyone_has_left_expires(world):
    match = world.start(players=3, deals=2, together=True, turn=HOUR)
    world.pass_time(DAY)
    assert statuses(match) == ["expired"] * 2


@on_sqlite
def test_the_page_leads_to_the_next_deal_and_then_to_the_next_game(world):
    match, other = world.start(deals=3, together=True), world.start()
    match.play(turns=1)
    onward = match.seats[0].page().soup.select_one("#status a.button")
    assert (onward.text, onward["href"]) == ("Next deal (1 waiting)", match.deals[2].seats[0].link)
    rows = world.sign_in(ANN).open("/games").soup.select(".entry")
    assert len(rows) == 2 and any("1 deal" in row.text and "1% played" in row.text for row in rows)
    match.deals[2].play(turns=1)
    assert other.seats[0].token not in match.seats[0].page().html
    assert other.seats[0].token in world.sign_in(ANN).open(match.seats[0].link).html


@on_sqlite
@pytest.mark.parametrize(("fields", "games"), [({"together": "y"}, 2), ({}, 1)])
def test_a_form_post_without_the_choice_plays_one_deal_after_another(world, fields, games):
    ann = world.sign_in(ANN)
    assert ann.open("/").soup.select_one("[name=together]").has_attr("checked")
    page = ann.force("/games", name="Ann", easy_bots="1", deals="2", **fields)
    assert len(world.game_at(page.url).deals) == games


@on_sqlite
def test_the_turn_follows_the_sun(world):
    world.change_settings(ANN, time_zone="Europe/London")
    game = world.game_at(
        world.host(", ".join(EVERYONE[1:]), zone_1="Taipei", zone_3="New York").url
    )
    for address in EVERYONE[1:]:
        world.reply(world.smtp.last(address, "invitation"), "yes")
    zones = [seat.player.time_zone for seat in game.table.seats]
    assert zones == ["Europe/London", "Europe/London", "America/New_York", "Asia/Taipei"]
    assert all(seat.player.plays_last_card for seat in game.table.seats[1:])


@on_sqlite
def test_everyone_is_told_their_place(world):
    game = world.start(players=4)
    game.play()
    world.work()
    scores = game.table.game.scores
    for seat, score in zip(game.seats, scores, strict=True):
        place = ("1st", "2nd", "3rd", "4th")[sum(other > score for other in scores)]
        margin = f", {abs(score - 70)} {'over' if score > 70 else 'under'} par" * (score != 70)
        assert f"{place} of 4{margin}." in world.smtp.last(seat.address, "result").text


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
@pytest.mark.slow
def test_deals_that_end_at_the_same_moment_end_the_match_once(world):
    match = world.start(deals=4, together=True)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda deal: deal.play(), match.deals))
    assert kinds(world.work()) == [("result", ANN), ("result", BO)]
    assert {deal.row.status for deal in match.deals} == {"finished"}


@on_sqlite
def test_nobody_wins_a_match_in_which_both_are_overdue(world):
    match = world.start(deals=2, together=True)
    world.pass_time(4 * DAY)
    assert statuses(match) == ["expired"] * 2 and match.seats[0].view["match"]["winners"] == []


@on_sqlite
@pytest.mark.slow
def test_timeouts_that_lie_apart_are_each_announced(world):
    match = world.start(players=3, deals=2, together=True, turn=HOUR)
    world.pass_time(HOUR / 2)
    match.play(turns=1)
    mails = world.pass_time(HOUR * 1.2)
    assert kinds(mails).count(("timeout", BO)) == 2
