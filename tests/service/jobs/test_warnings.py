"""No turn times out without a warning of its very deadline, and a fair time after it."""

from datetime import timedelta

import pytest
from sqlalchemy import update

from chinese_ten_service.store.columns import now
from chinese_ten_service.store.models import OutboxMessage
from tests.support.world import ANN, BO, DAY, HOUR, kinds, on_both

MINUTE = timedelta(minutes=1)
QUIET = {"time_zone": "UTC", "quiet": "on", "quiet_from": 22, "quiet_until": 7}


def warnings(world):
    return world.smtp.to(ANN, "warning")


@pytest.mark.parametrize("change", ["gift", "away", "outage"])
def test_a_deadline_that_moves_after_the_warning_gets_a_new_one(world, change):
    ann, bo = world.start().seats
    world.pass_time(70 * HOUR)
    if change == "gift":
        bo.page().press("Give 3 days more")
    elif change == "away":
        world.sign_in(ANN).force("/settings/away", until="2027-03-09")
    else:
        world.clock.shift(DAY)
    world.work()
    deadline = ann.deadline
    world.pass_time(10 * DAY)
    assert ann.view["status"] == "expired" and len(warnings(world)) == 2
    assert warnings(world)[1].at == deadline - 6 * HOUR - MINUTE


def test_a_warning_comes_the_evening_before_rather_than_just_before_the_deadline(world):
    world.change_settings(ANN, **QUIET)
    world.clock.shift(19 * HOUR + 2 * MINUTE)
    ann, _ = world.start().seats
    assert f"{ann.deadline:%d %H:%M}" == "05 07:02"
    world.pass_time(3 * DAY)
    assert [f"{mail.at:%d %H:%M}" for mail in warnings(world)] == ["04 16:01"]
    assert ann.view["status"] == "expired"


@on_both
@pytest.mark.slow
def test_a_warning_that_our_server_held_states_a_later_deadline_and_that_one_holds(world):
    ann, _ = world.start().seats
    world.pass_time(60 * HOUR)
    world.smtp.data_answer = "451 4.3.0 Try again later"
    world.pass_time(2 * DAY)
    assert ann.view["status"] == "playing" and ann.deadline > now()
    world.smtp.data_answer = None
    world.skip(HOUR)
    (warning,) = world.work()
    assert "Mar 6, 7:01\u202fAM" in warning.text
    assert world.pass_time(6 * HOUR) == [] and f"{ann.deadline:%d %H:%M}" == "06 07:01"
    assert kinds(world.pass_time(MINUTE)) == [("result", ANN), ("result", BO)]


def test_a_backlog_that_reaches_the_deadline_warns_before_it_times_out(world):
    ann, _ = world.start().seats
    world.work()
    world.skip(4 * DAY)
    assert kinds(world.work()) == [("warning", ANN)]
    assert ann.deadline == now() + 6 * HOUR + MINUTE


def test_the_last_digest_before_a_deadline_is_its_warning(world):
    world.change_settings(ANN, mail="digest", time_zone="UTC")
    ann, _ = world.start(turn=2 * DAY + 6 * HOUR).seats
    mails = [mail for mail in world.pass_time(2 * DAY + 6 * HOUR) if mail.to == ANN]
    assert [mail.kind for mail in mails] == ["digest", "digest", "result"]
    assert ["last digest before then" in mail.text for mail in mails[:2]] == [False, True]
    assert ann.view["status"] == "expired"


@pytest.mark.slow
def test_a_digest_that_leaves_too_little_time_is_no_warning(world):
    world.change_settings(ANN, mail="digest", time_zone="UTC")
    world.start(turn=3 * DAY)  # It ends four hours after a digest.
    world.pass_time(3 * DAY)
    assert len(warnings(world)) == 1


@pytest.mark.slow
def test_a_player_who_turned_mail_off_counts_as_told(world):
    world.change_settings(ANN, mail="none")
    ann, _ = world.start(turn=HOUR).seats
    assert kinds(world.pass_time(HOUR)) == [("result", BO)] and ann.view["status"] == "expired"


def test_a_warning_from_version_1_0_0_names_no_deadline_and_so_is_given_again(world):
    ann, _ = world.start().seats
    world.pass_time(70 * HOUR)
    with world.site.database.write() as db:
        old = update(OutboxMessage).filter_by(kind="warning")
        db.execute(old.values(details={"turn": 1, "queued_at_seq": 0}, key="warning/1"))
    assert kinds(world.pass_time(2 * HOUR)) == [("warning", ANN)]
    assert ann.deadline == now() + 6 * HOUR + MINUTE
