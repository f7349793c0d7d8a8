"""Outages, restores, and a system clock that is set wrongly."""

import threading
from datetime import timedelta

import pytest

from chinese_ten_service.jobs.outages import heartbeat
from chinese_ten_service.store.columns import now
from chinese_ten_service.tasks import timer
from tests.support.commands import run
from tests.support.world import ANN, BO, DAY, HOUR, Game, kinds, on_both, on_sqlite


def beat(world):
    with world.site.database.write() as db:
        heartbeat(db, "web", world.settings)


@on_both
def test_a_clock_that_steps_forward_and_back_leaves_each_turn_its_time(world):
    before = world.start()
    world.pass_time(DAY)
    world.clock.shift(60 * DAY)
    world.work()
    during = world.start()
    assert before.mover.deadline == now() + 2 * DAY
    world.clock.shift(-60 * DAY)
    assert kinds(world.work()) == [("dealt", BO), ("turn", ANN)]
    assert (before.mover.deadline, during.mover.deadline) == (now() + 2 * DAY, now() + 3 * DAY)
    assert world.pass_time(HOUR) == []
    world.clock.shift(5 * HOUR)
    world.work()
    assert before.mover.deadline == now() + 47 * HOUR


def test_an_outage_after_the_clock_was_set_back_is_seen(world):
    world.work()
    world.clock.shift(-10 * HOUR)
    world.work()
    ann, _ = world.start(turn=HOUR).seats
    world.work()
    world.clock.shift(2 * HOUR)
    world.work()
    assert ann.deadline == now() + HOUR


def test_a_rate_limit_does_not_outlast_its_period_when_the_clock_is_set_back(world):
    form = world.visitor().open("/sign-in")
    assert [form.submit("main button", address=ANN).status for _ in range(6)][-1] == 429
    world.clock.shift(-60 * DAY)
    assert world.visitor().open("/sign-in").submit("main button", address=ANN).status == 200


def test_the_timer_goes_on_after_a_failure_and_when_the_clock_is_set_back(clock, monkeypatch):
    runs = []
    monkeypatch.setattr(timer, "stopping", threading.Event())

    def task():
        runs.append(now())
        clock.shift(-60 * DAY)
        if len(runs) < 3:
            raise RuntimeError("a fault")
        timer.stopping.set()

    timer.repeat(task, 0.01)
    assert len(runs) == 3


@on_both
def test_an_invitation_gets_back_the_days_that_the_site_was_down(world):
    lobby = world.host()
    world.pass_time(10 * DAY)
    world.clock.shift(20 * DAY)
    world.pass_time(4 * DAY - timedelta(minutes=1))
    assert world.game_at(lobby.url).row.status == "waiting"
    assert world.visitor().open(world.smtp.last(BO).link("invitation")).has_button("Accept")
    assert kinds(world.pass_time(HOUR)) == [("result", ANN)]


@pytest.mark.slow
def test_no_warning_goes_out_while_the_site_is_still_down(world):
    world.start(turn=HOUR)
    world.pass_time(HOUR * 0.85)
    beat(world)
    for _ in range(20):
        world.clock.shift(HOUR / 10)
        assert world.work() == []
    beat(world)
    assert kinds(world.pass_time(HOUR / 10)) == [("warning", ANN)]


@on_sqlite
def test_starting_from_a_backup_announces_the_open_turns_once(world, make_world, tmp_path):
    games, copy = [world.start() for _ in range(3)], tmp_path / "copy.sqlite"
    games[0].mover.page("/resign").press("Resign")
    world.work()
    run(world, "backup", copy)
    assert world.work() == make_world().work() == []  # Nor does a restart announce anything.
    world.clock.shift(HOUR)
    restored = make_world(database_url=f"sqlite:///{copy}")
    mails = restored.work()
    assert kinds(mails) == [("turn", ANN)] * 2 and "restored from a backup" in mails[0].text
    assert "Mar 4, 1:00" in mails[0].text
    assert make_world(database_url=f"sqlite:///{copy}").work() == []


def test_one_command_announces_the_open_turns_after_any_other_restore(world):
    world.start()
    world.work()
    assert run(world, "games", "announce").exit_code == 0
    assert kinds(world.work()) == [("turn", ANN)] and world.work() == []


@on_sqlite
def test_a_reply_to_mail_from_the_lost_hours_plays_only_on_its_own_position(
    world, make_world, tmp_path
):
    game = world.start()
    first, *_, other = game.mover.view["legal"]
    for name in ("same", "differs"):
        run(world, "backup", tmp_path / name)
    game.mover.move(first)
    world.work()
    lost_mail, card = world.smtp.last(BO, "turn"), game.mover.view["hand"][0]
    for name, move, seq in (("same", first, 4), ("differs", other, 2)):
        restored = make_world(database_url=f"sqlite:///{tmp_path / name}")
        again = Game(restored, game.id)
        again.mover.move(move)
        restored.reply(lost_mail, card)
        assert again.table.game.seq == seq
    assert "moved on" in world.smtp.last(BO, "answer").text


def test_mail_that_was_queued_while_the_clock_was_ahead_goes_out_once_it_is_set_back(world):
    game = world.start()
    world.work()
    world.clock.shift(60 * DAY)
    world.work()
    game.play(turns=1)
    world.clock.shift(-60 * DAY)
    assert kinds(world.work()) == [("turn", BO)]
    assert all(row.ready_at <= now() for row in world.outbox("turn"))
