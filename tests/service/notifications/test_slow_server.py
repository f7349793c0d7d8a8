"""A mail server that takes its time."""

from concurrent.futures import ThreadPoolExecutor

from chinese_ten_service.mail.transports import smtp
from chinese_ten_service.notifications import delivery, outbox
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Job
from tests.support.servers import wait_for
from tests.support.world import ANN, BO, CY, kinds, on_both


def test_a_server_has_longer_to_accept_a_mail_than_to_answer_a_command(world, monkeypatch):
    monkeypatch.setattr(smtp, "COMMAND_SECONDS", 1)
    world.smtp.answer_seconds = 1.2
    world.sign_in(ANN)
    assert [message.state for message in world.outbox()] == ["sent"]


@on_both
def test_a_mail_keeps_its_lease_for_as_long_as_the_server_takes(world, monkeypatch):
    monkeypatch.setattr(delivery, "RENEW_SECONDS", 0)
    world.visitor().open("/sign-in").submit("main button", address=ANN)
    world.smtp.withholds_answer = True
    with ThreadPoolExecutor() as pool:
        sending = pool.submit(world.run, Job.REQUESTED_MAIL)
        wait_for(lambda: world.smtp.held, "the mail")
        world.skip(5 * outbox.LEASE)
        wait_for(lambda: world.outbox()[0].due_at > now(), "a new lease", seconds=10)
        world.run(Job.REQUESTED_MAIL)
        world.smtp.withholds_answer = False
        sending.result()
    assert kinds(world.smtp.mails) == [("sign-in", ANN)]


@on_both
def test_several_connections_share_a_backlog_and_a_sign_in_passes_it(world, monkeypatch):
    monkeypatch.setattr(delivery, "SLOW_SECONDS", 0)
    monkeypatch.setattr(delivery, "LOOK_SECONDS", 0.02)
    for _ in range(10):
        world.start()
    world.smtp.hangs = True
    with ThreadPoolExecutor() as pool:
        tasks = [pool.submit(world.run, Job.URGENT_MAIL)]
        try:
            wait_for(lambda: world.smtp.held == 6, "six connections", seconds=10)
            world.visitor().open("/sign-in").submit("main button", address=CY)
            tasks.append(pool.submit(world.run, Job.REQUESTED_MAIL))
            wait_for(lambda: world.smtp.held == 7, "the sign-in's own connection", seconds=10)
        finally:
            world.smtp.hangs = False
    assert [task.result() for task in tasks] == [None, None]
    assert (
        kinds(world.smtp.mails) == [("dealt", BO)] * 10 + [("sign-in", CY)] + [("turn", ANN)] * 10
    )
