"""Games are swept, and reminders sent, many at a time. Each must fare as it would alone."""

import itertools
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select, text, update

from chinese_ten_service.accounts import preferences
from chinese_ten_service.game import repository
from chinese_ten_service.game.repository import By
from chinese_ten_service.jobs import sweep
from chinese_ten_service.mail.transports import smtp
from chinese_ten_service.notifications import delivery, outbox
from chinese_ten_service.notifications.channel import ServerDown
from chinese_ten_service.notifications.loading import Loader
from chinese_ten_service.players.identity import LocaleHint, lock_players
from chinese_ten_service.store import engines
from chinese_ten_service.store.database import UNAVAILABLE, Database, Job
from chinese_ten_service.store.models import OutboxMessage, OutboxState, PlayerRow
from tests.support.world import ANN, BO, DAY, HOUR, on_both, on_postgres

GAMES = 7  # Sent in batches of one, two and four.


@pytest.fixture
def games(world):
    """Games in which Ann is due a reminder."""
    games = [world.start() for _ in range(GAMES)]
    world.work()
    world.skip(2 * DAY)
    return games


def reminders(world):
    return world.smtp.to(ANN, "reminder")


def on_nth_send(monkeypatch, number, act):
    send, count = smtp.Smtp.send, itertools.count(1)

    def interrupted(*args):
        if next(count) == number:
            act()
        send(*args)

    monkeypatch.setattr(smtp.Smtp, "send", interrupted)


@on_both
def test_each_reminder_of_a_batch_is_about_its_own_game(world, games):
    world.run(Job.SWEEP)
    games[3].mover.move()
    world.run(Job.BULK_MAIL)
    waiting = {game.mover.token for game in games if game is not games[3]}
    assert sorted(mail.link("play")[-36:] for mail in reminders(world)) == sorted(waiting)
    assert all("5 other games wait for you." in mail.text for mail in reminders(world))


def statements_to_remind(world, count):
    """How many statements sweep and send reminders for this many games, in one batch."""
    games = [world.start() for _ in range(count)]
    world.work()
    world.skip(2 * DAY)
    with world.statements() as statements:
        world.run(Job.SWEEP)
        with world.site.database.write() as db:
            batch = outbox.lease(db, Job.BULK_MAIL, count)
        loader = Loader(world.site.database.read(), batch)
        assert {loader.load(one).about.seat.game_id for one in batch} == {g.id for g in games}
        with world.site.database.write() as db:
            for message in batch:
                outbox.finish(message, OutboxState.SENT)
            outbox.save(db, batch)
    for game in games:
        game.mover.page("/resign").press("Resign")
    return len(statements)


def test_statements_do_not_grow_with_the_batch(world):
    assert statements_to_remind(world, 2) == statements_to_remind(world, 9)


@on_both
def test_what_a_slow_server_leaves_no_time_for_is_given_back_and_sent_once(
    world, games, monkeypatch
):
    monkeypatch.setattr(delivery, "monotonic", itertools.count().__next__)
    world.work()
    assert len({mail["Message-ID"] for mail in reminders(world)}) == len(reminders(world)) == GAMES
    assert {message.attempts for message in world.outbox("reminder")} == {1}


def test_a_server_that_goes_down_in_a_batch_costs_one_message_an_attempt(world, games, monkeypatch):
    def fail():
        raise ServerDown("gone")

    on_nth_send(monkeypatch, 5, fail)
    world.work()
    fates = Counter((message.state, message.attempts) for message in world.outbox("reminder"))
    assert fates == {("sent", 1): 4, ("pending", 1): 1, ("pending", 0): 2}
    world.pass_time(HOUR)
    assert len(reminders(world)) == GAMES


def test_a_crash_repeats_only_what_its_batch_had_sent(world, games, monkeypatch):
    def crash():
        raise SystemExit

    on_nth_send(monkeypatch, 6, crash)
    with pytest.raises(SystemExit):
        world.work()
    world.pass_time(outbox.LEASE)
    copies = Counter(mail["Message-ID"] for mail in reminders(world))
    assert sorted(copies.values()) == [1] * 5 + [2] * 2


def test_a_message_that_another_sender_has_finished_is_not_given_back(world, games):
    world.run(Job.SWEEP)
    with world.site.database.write() as db:
        [message] = outbox.lease(db, Job.BULK_MAIL, 1)
    world.pass_time(outbox.LEASE)
    with world.site.database.write() as db:
        outbox.release(db, message)
    assert world.work() == [] and len(reminders(world)) == GAMES


def test_held_mail_earns_time_only_for_its_own_turn(world):
    prompt = world.start()
    world.work()
    world.smtp.stop()
    held = world.start()
    deadline = held.mover.deadline
    world.work()
    world.skip(2 * DAY)
    world.work()
    assert (prompt.mover.deadline, held.mover.deadline) == (deadline, deadline + 2 * DAY)


@on_postgres
def test_a_game_that_a_stalled_process_has_locked_holds_up_no_other(world, games):
    with world.site.database.write() as db:
        repository.lock(db, By.ID, games[0].id)
        assert len(world.work()) == GAMES - 1
    assert len(world.work()) == 1


def test_one_sweep_takes_as_many_batches_as_are_due(world, games, monkeypatch):
    monkeypatch.setattr(sweep, "BATCH", 3)
    monkeypatch.setattr(sweep, "_DUE", sweep._DUE.limit(3))
    assert len(world.work()) == GAMES


@on_postgres
def test_a_stalled_process_loses_its_lock_and_learns_of_it_as_an_outage(world, monkeypatch):
    game = world.start()
    monkeypatch.setattr(engines, "STALL_SECONDS", 0.5)
    stalling = Database(world.settings.database_url)
    with pytest.raises(UNAVAILABLE), stalling.write() as db:
        repository.lock(db, By.ID, game.id).update(title="Never saved")
        game.mover.move()  # It waits for the lock.
    row = game.row
    assert (row.title, row.seq) == ("Jade Kite", 2)


@on_postgres
def test_a_batch_and_the_deletion_of_an_account_do_not_deadlock(world, games):
    """Deleting an account locks the player and then their messages, so a batch must too."""
    world.run(Job.SWEEP)
    with ThreadPoolExecutor() as pool, world.site.database.write() as db:
        lock_players(db, [games[0].table.seats[0].player_id])
        sending = pool.submit(world.run, Job.BULK_MAIL)
        world.wait_until_blocked()
        db.execute(select(OutboxMessage.id).with_for_update(nowait=True))
        db.commit()
        sending.result()
    assert len(reminders(world)) == GAMES


@on_both
def test_a_game_that_cannot_be_unpacked_fails_alone(world, games):
    world.run(Job.SWEEP)
    with world.site.database.write() as db:
        damage = text("UPDATE events SET at = 'infinity' WHERE game_id = :id AND position = 0")
        db.execute(damage, {"id": world.outbox("reminder")[4].game_id})
    world.run(Job.BULK_MAIL)
    assert len(reminders(world)) == GAMES - 1
    assert world.change_settings(ANN, time_zone="Asia/Taipei").status == 200


def test_saving_settings_does_not_wake_a_message_that_is_being_sent(world, monkeypatch):
    game = world.start()
    player_id = game.table.seats[1].player_id
    with world.site.database.write() as db:
        db.execute(update(PlayerRow).filter_by(id=player_id).values(quiet_from=11, quiet_until=14))
    game.mover.move()
    world.work()
    world.clock.shift(3 * HOUR)

    def save_while_another_worker_looks():
        with world.site.database.write() as db:
            preferences.set_locale(db, player_id, LocaleHint("en", None))
        world.run(Job.URGENT_MAIL)

    on_nth_send(monkeypatch, 1, save_while_another_worker_looks)
    world.run(Job.URGENT_MAIL)
    assert sorted(mail.kind for mail in world.smtp.to(BO)) == ["dealt", "turn"]
