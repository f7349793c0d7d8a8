"""Reminders, deadlines, and the ways in which a deadline moves."""

from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import update

from chinese_ten_service.jobs.outages import heartbeat
from chinese_ten_service.notifications.retries import LONGEST_PAUSE_FOR_SERVER
from chinese_ten_service.players.local_time import deadline_outside_quiet_hours, end_of_quiet
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Job
from chinese_ten_service.store.models import Checkpoint, LogRow, PlayerRow
from tests.support.world import ANN, BO, DAY, HOUR, kinds, on_both

SECOND = timedelta(seconds=1)
QUIET = {"quiet": "on", "quiet_from": 22, "quiet_until": 7}


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def away(world, **fields):
    return world.sign_in(ANN).force("/settings/away", **fields)


@on_both
@pytest.mark.slow
def test_one_reminder_one_warning_and_then_the_game_expires(world):
    ann, _ = world.start().seats
    assert world.pass_time(36 * HOUR - SECOND) == []
    assert kinds(world.pass_time(SECOND)) == [("reminder", ANN)]
    assert world.pass_time(29 * HOUR) == []
    assert kinds(world.pass_time(HOUR)) == [("warning", ANN)]
    assert world.pass_time(6 * HOUR - SECOND) == []
    assert kinds(world.pass_time(SECOND)) == [("result", ANN), ("result", BO)]
    assert (ann.view["status"], ann.view["winners"]) == ("expired", [1])
    assert "Ann ran out of time" in ann.page("/history").text


def test_after_a_backlog_only_the_latest_reminder_goes_out(world):
    world.start()
    world.work()
    world.skip(70 * HOUR)
    assert kinds(world.work()) == [("warning", ANN)]


def test_a_reminder_for_a_turn_that_is_over_is_dropped(world):
    game = world.start()
    world.work()
    world.smtp.data_answer = "451 Try again"
    world.pass_time(40 * HOUR)
    game.play(turns=1)
    world.smtp.data_answer = None
    assert kinds(world.work() + world.pass_time(HOUR)) == [("turn", BO)]


def test_a_late_move_that_gets_in_before_the_sweep_stands(world):
    game = world.start()
    world.clock.shift(4 * DAY)
    game.play(turns=1)
    assert kinds(world.work()) == [("dealt", BO), ("turn", BO)]


def test_a_waiting_player_gives_time_once_for_each_click_and_nudges_once_a_turn(world):
    ann, bo = world.start().seats
    world.work()
    page, deadline = bo.page(), ann.deadline
    assert [page.press("Give 3 days more").status for _ in range(2)] == [200, 409]
    assert [page.press("Nudge").status for _ in range(2)] == [200, 409]
    assert ann.deadline == deadline + 3 * DAY
    assert kinds(world.work()) == [("more-time", ANN), ("nudge", ANN)]
    own_gift = {"deadline": int(ann.deadline.timestamp())}
    assert world.visitor().force(f"{ann.link}/more-time", **own_gift).status == 409


@on_both
@pytest.mark.slow
def test_being_away_holds_every_clock_and_keeps_the_time_that_remained(world):
    first, second = world.start(), world.start()
    second.play(turns=1)
    world.pass_time(DAY)
    away(world, until="2027-03-12")
    assert first.mover.deadline == utc("2027-03-14 08:00")
    second.play(turns=1)
    assert second.mover.deadline == utc("2027-03-15 08:00")
    assert "Ann is away until Mar 12" in first.seats[1].page().text
    assert world.pass_time(5 * DAY) == []
    second.play(turns=1)
    away(world, back="")
    assert first.mover.deadline == now() + 2 * DAY


@pytest.mark.slow
def test_absences_are_capped_at_30_days_a_year(world):
    assert "Days left: 30" in away(world, until="2027-04-01").text
    assert away(world, until="2027-03-21").status == 200
    world.pass_time(60 * DAY)
    assert away(world, until="2027-05-12").status == 422
    assert away(world, until="2027-04-30").status == 422
    world.pass_time(365 * DAY)
    assert away(world, until="2028-05-25").status == 200


@on_both
def test_time_lost_to_an_outage_is_given_back_once(world):
    ann, _ = world.start().seats
    world.work()
    deadline = ann.deadline
    world.clock.shift(5 * DAY)
    assert world.work() == world.work() == []
    assert ann.deadline == deadline + 5 * DAY
    world.pass_time(40 * HOUR)
    assert ann.deadline == deadline + 5 * DAY


@on_both
def test_nobody_times_out_while_the_site_is_down_and_the_sweep_is_not(world):
    ann, _ = world.start(turn=HOUR).seats
    world.work()
    with world.site.database.write() as db:
        heartbeat(db, "web", world.settings)
    world.clock.shift(5 * HOUR)
    with world.site.database.write() as db:
        db.execute(update(Checkpoint).where(Checkpoint.name == "sweep").values(at=now()))
    world.work()
    world.clock.shift(HOUR / 4)
    with world.site.database.write() as db:
        heartbeat(db, "web", world.settings)
    world.work()
    assert ann.deadline == now() + HOUR


@pytest.mark.slow
def test_time_that_our_mail_server_held_the_turn_is_given_back(world):
    world.smtp.refuses_login = True
    ann, _ = world.start(turn=HOUR).seats
    for _ in range(3):
        assert world.pass_time(HOUR) == []
    world.smtp.refuses_login = False
    world.skip(LONGEST_PAUSE_FOR_SERVER)
    assert ("turn", ANN) in kinds(world.work())
    world.work()
    assert ann.deadline == now() + HOUR


@pytest.mark.parametrize("answer", ["550 5.1.1 No such user", "452 4.2.2 Mailbox full"])
def test_an_address_that_refuses_mail_earns_no_time(world, answer):
    world.smtp.refused[ANN] = answer
    ann, _ = world.start(turn=HOUR).seats
    world.pass_time(HOUR)
    assert ann.view["status"] == "expired"


@on_both
@pytest.mark.slow
def test_quiet_hours_hold_mail_until_morning_and_push_the_deadline(world):
    game = world.start(turn=4 * HOUR)
    world.change_settings(BO, time_zone="Asia/Taipei", **QUIET)
    world.pass_time(3 * HOUR)  # It is 23:00 in Taipei.
    game.play(turns=1)
    assert game.mover.deadline == utc("2027-03-02 02:00")
    assert world.pass_time(8 * HOUR - SECOND) == []
    (mail,) = world.pass_time(SECOND)
    assert mail.kind == "turn" and "10:00\u202fAM (Taipei)" in mail.text
    assert [mail.kind for mail in world.pass_time(3 * HOUR)] == ["warning", "result", "result"]


def test_an_outage_in_the_morning_grace_is_not_swallowed_by_quiet_hours(world):
    ann, _ = world.start(turn=12 * HOUR).seats
    world.change_settings(ANN, time_zone="UTC", **QUIET)
    world.pass_time(19 * HOUR)
    world.clock.shift(4 * HOUR)
    world.work()
    assert ann.deadline == now() + 3 * HOUR


@pytest.mark.parametrize(
    ("moment", "until", "morning"),
    [
        ("2027-03-27 22:00", 7, "2027-03-28 05:00"),  # The night is an hour short.
        ("2027-10-30 22:00", 7, "2027-10-31 06:00"),  # An hour long.
        ("2027-03-27 22:00", 2, "2027-03-28 01:00"),  # Two o'clock never comes.
        ("2027-06-01 19:59", 7, None),
        ("2027-06-01 20:00", 7, "2027-06-02 05:00"),
        ("2027-06-02 05:00", 7, None),
    ],
)
def test_quiet_hours_span_midnight_and_follow_daylight_saving(moment, until, morning):
    player = PlayerRow(time_zone="Europe/Berlin", quiet_from=22, quiet_until=until)
    assert end_of_quiet(player, utc(moment)) == (morning and utc(morning))
    pushed = utc(morning) + 3 * HOUR if morning else utc(moment)
    assert deadline_outside_quiet_hours(player, utc("2027-01-01 12:00"), utc(moment)) == pushed


def test_a_turn_that_opens_just_before_morning_keeps_its_full_hour():
    player = PlayerRow(quiet_from=22, quiet_until=7)
    opened = utc("2027-06-01 06:30")
    assert deadline_outside_quiet_hours(player, opened, opened + HOUR) == utc("2027-06-01 08:00")


@pytest.mark.slow
def test_one_broken_game_holds_up_no_other(world):
    broken, sound = world.start(turn=HOUR), world.start(turn=2 * HOUR)
    with world.site.database.write() as db:
        db.execute(update(LogRow).where(LogRow.game_id == broken.id).values(detail="{"))
    world.pass_time(2 * HOUR)
    world.run(Job.SWEEP, Job.URGENT_MAIL)
    assert sound.seats[0].view["status"] == "expired"


@pytest.mark.slow
def test_a_mail_fault_that_runs_into_quiet_hours_is_still_paid_back(world):
    world.change_settings(ANN, time_zone="UTC", **QUIET)
    world.smtp.refuses_login = True
    ann, _ = world.start(turn=DAY).seats
    world.pass_time(10.5 * HOUR)
    world.smtp.refuses_login = False
    assert ("turn", ANN) in kinds(world.pass_time(8.5 * HOUR))
    world.work()
    assert ann.deadline >= now() + DAY


@pytest.mark.slow
def test_shifting_quiet_hours_and_going_away_cannot_stall_a_turn_for_ever(world):
    ann, _ = world.start(turn=HOUR).seats
    settings = world.sign_in(ANN).open("/settings")
    for _ in range(4):
        hours = {"quiet_from": now().hour, "quiet_until": (now().hour + 14) % 24}
        settings.press("Save", time_zone="UTC", quiet="on", **hours)
        settings.visitor.force("/settings/away", until="2027-03-20")
        settings.visitor.force("/settings/away", back="")
        world.pass_time(15 * HOUR)
    assert ann.view["status"] == "expired"


@pytest.mark.slow
def test_each_turn_has_its_own_reminder_and_warning(world):
    game = world.start()
    world.pass_time(70 * HOUR)
    game.play(turns=1)
    assert kinds(world.pass_time(70 * HOUR)) == [("reminder", BO), ("warning", BO)]


def test_gifts_stop_at_30_days_in_hand(world):
    ann, bo = world.start(turn=14 * DAY).seats
    assert [bo.page().press("Give 14 days more").status for _ in range(2)] == [200, 409]
    assert ann.deadline == now() + 28 * DAY


@pytest.mark.slow
def test_going_away_twice_in_the_morning_grace_holds_the_clock(world):
    ann, _ = world.start(turn=12 * HOUR).seats
    world.change_settings(ANN, time_zone="UTC", **QUIET)
    away(world, until="2027-03-05")
    away(world, back="")
    world.pass_time(20 * HOUR)  # It is 08:00, and time ran out at midnight.
    assert ann.deadline == now() + 2 * HOUR
    away(world, until="2027-03-09")
    world.pass_time(3 * DAY + 4 * HOUR)
    assert ann.view["status"] == "playing"
    away(world, back="")
    assert ann.deadline == now() + 2 * HOUR


def test_coming_back_early_shows_no_less_time_than_was_left(world):
    ann, _ = world.start(turn=12 * HOUR).seats
    world.change_settings(ANN, time_zone="UTC", **QUIET)
    left = ann.deadline - now()
    away(world, until="2027-03-09")
    world.pass_time(2 * DAY - 3 * HOUR)
    away(world, back="")
    assert ann.deadline - now() == left == 22 * HOUR


@pytest.mark.slow
def test_going_away_for_a_moment_again_and_again_uses_up_the_allowance(world):
    visitor = world.sign_in(ANN)
    for _ in range(8):
        visitor.force("/settings/away", until="2027-03-03")
        page = visitor.force("/settings/away", back="")
    assert "Days left: 28" in page.text


@pytest.mark.slow
def test_a_third_day_gained_by_changing_hours_is_refused_with_its_cause(world):
    world.start(turn=HOUR)
    settings = world.sign_in(ANN).open("/settings")
    for _ in range(3):
        hours = {"quiet_from": now().hour, "quiet_until": (now().hour + 14) % 24}
        page = settings.press("Save", time_zone="UTC", quiet="on", **hours)
        world.pass_time(15 * HOUR)
    assert page.status == 409 and "play your turn in “Jade Kite” first" in page.text


def test_an_hour_of_quiet_that_daylight_saving_skips_does_not_silence_the_day():
    player = PlayerRow(time_zone="Europe/Berlin", quiet_from=2, quiet_until=3)
    assert end_of_quiet(player, utc("2027-03-27 12:00")) is None
