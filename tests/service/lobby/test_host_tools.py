import pytest

from chinese_ten_service.store.columns import now
from tests.support.world import ANN, BO, CY, DAY, kinds, on_both, on_sqlite


def tools(world, game):
    return world.sign_in(ANN).open(f"/games/{game.id}/host")


@on_both
def test_a_host_organises_without_a_seat_and_sees_no_hidden_card(world):
    page = world.host(f"{BO}, {CY}", only_organises="on")
    assert "Ann would like" in world.smtp.last(BO).text
    world.accept(BO)
    game = world.game_at(world.accept(CY).url)
    assert [seat.address for seat in game.seats] == [BO, CY]
    page = page.visitor.open("/games").follow("You organise")
    shown = page.html + page.follow("Watch the game").html
    for seat in game.seats:
        assert seat.token not in shown
        assert not [
            card for card in seat.view["hand"] if f"#{card}" in shown or f'"{card}"' in shown
        ]
    game.seats[0].page("/resign").press("Resign")
    world.work()
    assert "Cy won" in world.smtp.last(ANN, "news").text


@on_sqlite
@pytest.mark.parametrize("seats", [{"friends": BO}, {"friends": "", "easy_bots": 2}])
def test_without_the_host_a_game_needs_two_players_and_a_person(world, seats):
    assert world.host(only_organises="on", **seats).status == 422


def test_a_pause_keeps_the_time_that_was_left_and_is_shown(world):
    game = world.start()
    world.pass_time(DAY)
    page = tools(world, game).press("Pause the clocks", until="2027-03-20")
    assert kinds(world.work()) == [("news", BO)]
    assert game.row.deadline.isoformat() == "2027-03-22T08:00:00+00:00"
    assert "paused until Mar 20" in game.seats[1].page().text
    assert world.pass_time(10 * DAY) == []
    page.press("End the pause")
    assert game.row.deadline == now() + 2 * DAY
    history = game.seats[1].page("/history").text
    assert "has paused the clocks" in history and "has ended the pause" in history


def test_a_move_or_an_absence_during_a_pause_takes_no_time_away(world):
    game = world.start()
    tools(world, game).press("Pause the clocks", until="2027-03-20")
    game.play(turns=1)
    deadline = game.row.deadline
    assert deadline.isoformat() == "2027-03-23T08:00:00+00:00"
    world.sign_in(BO).open("/settings").press("Hold my clocks", until="2027-03-05").press(
        "I am back"
    )
    assert game.row.deadline == deadline
    assert [mail.kind for mail in world.pass_time(22 * DAY) if mail.to == BO] == [
        "reminder",
        "warning",
        "result",
    ]


@on_sqlite
@pytest.mark.parametrize("until", ["2027-03-01", "2027-06-01", "9999-12-31", "soon"])
def test_a_pause_of_the_wrong_length_is_refused(world, until):
    assert tools(world, world.start()).press("Pause the clocks", until=until).status == 422


@on_both
def test_a_game_that_is_called_off_has_no_winner_and_says_why(world):
    match = world.start(deals=2, together=True)
    page = tools(world, match)
    assert [page.press("Call it off").status for _ in range(2)] == [200, 409]
    mails = world.work()
    assert kinds(mails) == [("result", ANN), ("result", BO)]
    assert "The host called the game off" in mails[0].text
    view = match.seats[1].view
    assert (view["status"], view["winners"]) == ("expired", [])
    assert match.seats[1].get("/record").json["ended"] == {"reason": "expired", "seat": None}


@on_sqlite
def test_a_host_sets_a_player_s_language_in_sight_of_the_table(world):
    game = world.start()
    tools(world, game).submit("form[action$=locale] button", language="zh_Hant")
    world.work()
    assert world.smtp.last(BO)["Content-Language"] == "zh-Hant"
    assert "set the language or time zone of Bo" in game.seats[0].page("/history").text
    assert world.sign_in(BO).force(f"/games/{game.id}/host/call-off").status == 403


@on_sqlite
def test_an_open_turn_gets_a_new_reminder_when_the_pause_runs_out(world):
    game = world.start()
    world.pass_time(2 * DAY)
    tools(world, game).press("Pause the clocks", until="2027-04-20")
    (reminder,) = world.pass_time(48 * DAY)
    assert (reminder.kind, f"{reminder.at:%F %H}") == ("reminder", "2027-04-20 08")


@on_sqlite
def test_a_host_with_no_seat_cannot_start_with_only_computers(world):
    assert world.host(only_organises="on", easy_bots=2).press("Start with those").status == 422
