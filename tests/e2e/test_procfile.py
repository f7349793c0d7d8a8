"""The Procfile's own command lines, and `serve`, from start-up to SIGTERM."""

import os
import re
import signal
import socket
import threading
import time
from contextlib import ExitStack, closing, suppress
from datetime import timedelta

import pytest
from pebble import ProcessExpired
from sqlalchemy import exists, select

from chinese_ten_service.common.rate_limits import LINKS_PER_RECIPIENT_HOURLY
from chinese_ten_service.store import checkpoints
from chinese_ten_service.store.models import OutboxMessage
from chinese_ten_service.tasks import bot_pool
from chinese_ten_service.tasks.base import Interrupted
from tests.support import audit, deployment, faults
from tests.support.deployment import COMMANDS, Deployment
from tests.support.remote import RemoteGame, RemoteVisitor, addresses, seq_of
from tests.support.servers import is_listening, wait_for
from tests.support.world import ANN, BO, reply_to


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder, parts = tmp_path_factory.mktemp("procfile"), ("web", "web.2", "worker", "beat")
    with deployment.procfile(folder, parts, sweep_seconds=0.2) as running:
        yield running


@pytest.fixture(autouse=True)
def _no_token_in_any_log(request):
    site = request.getfixturevalue("site") if "site" in request.fixturenames else None
    yield
    assert site is None or audit.tokens_in(site.log()) == []


def new_game(site, options=""):
    players = addresses(2)
    game_id = site.run("new", f"chinese-ten new {' '.join(players)} {options}")
    return RemoteGame(site, game_id, players)


def test_a_whole_game_is_played_from_mailed_links_with_one_mail_a_turn(site):
    game = new_game(site)
    while not game.is_over:
        game.move()
    audit.settle(game)
    assert audit.breaches(game) == []
    assert sorted(map(seq_of, game.mails("turn"))) == list(range(0, 48, 2))
    results = game.mails("result")
    assert len(results) == 2
    assert sum(game.ask(results[0].token).json()["scores"]) == 210
    assert RemoteVisitor(site.url).open(results[1].link()).status == 200
    assert f"of game {game.id}: sent" in site.log("worker")
    assert list(site.folder.glob("celerybeat*")) == []


def test_a_slow_player_is_reminded_and_then_the_game_expires(site):
    game = new_game(site, "--turn-time 5s")
    wait_for(lambda: len(game.mails("result")) == 2, "the expiry")
    late = game.mails("turn")[0]
    assert [mail.to for mail in game.mails("reminder")] == [late.to]
    assert game.ask(late.token).json()["status"] == "expired"


def test_the_worker_moves_for_the_computer(site):
    page = RemoteVisitor(site.url).open("/").press("Deal the cards")
    game, token = RemoteGame(site, None, []), page.url.rpartition("/")[2]
    moves = wait_for(lambda: game.legal(token), "my turn")
    game.seq = first = game.ask(token).json()["seq"]
    assert game.send(token, moves[:1]) == [200]
    wait_for(lambda: game.ask(token).json()["seq"] == first + 4, "the computer's move")


def test_a_rate_limit_holds_across_web_processes(site):
    (address,), limit = addresses(1), LINKS_PER_RECIPIENT_HOURLY.limit
    visitors = [RemoteVisitor(site.url_of(name)) for name in ("web", "web.2")]
    forms = [visitors[n % 2].open("/sign-in") for n in range(limit + 2)]
    statuses = [form.submit("main button", address=address).status for form in forms]
    assert statuses == [200] * limit + [429, 429]


def test_a_request_that_the_server_cannot_read_leaves_no_token_in_its_log(site):
    token = RemoteGame.start(site).await_turn()
    with socket.create_connection(("127.0.0.1", site.ports["web"])) as connection:
        connection.sendall(f"GET /play/{token} x HTTP/1.1\r\n\r\n".encode())
        assert b" 400 " in connection.recv(100)
    assert token not in site.log("web")


def test_requests_that_stall_half_way_hold_up_no_other(site):
    post = b"POST /sign-in HTTP/1.1\r\nContent-Type: application/x-www-form-urlencoded\r\n"
    with ExitStack() as stack:
        stalled = []
        for start in [post + b"Content-Length: 500\r\n\r\naddress=", post] * 32:
            stalled.append(
                stack.enter_context(socket.create_connection(("127.0.0.1", site.ports["web"])))
            )
            stalled[-1].sendall(start)
        assert RemoteVisitor(site.url).open("/healthz").status == 200
        assert not any(map(has_news, stalled)), "they were still waiting"


def test_the_web_command_of_version_1_0_0_still_serves(site):
    site.launch("old", re.sub(r"--worker-class \S+ ", "", COMMANDS["web"]))
    wait_for(lambda: is_listening(site.ports["old"]), "gunicorn")
    token = RemoteGame.start(site).await_turn()
    assert RemoteVisitor(site.url_of("old")).open(f"/play/{token}").status == 200
    with socket.create_connection(("127.0.0.1", site.ports["old"])) as connection:
        connection.sendall(f"GET /play/{token}\r\n\r\n".encode())
        assert b" 400 " in connection.recv(100)
    assert "/play/[token]" in site.log("old")
    site.kill("old")


def has_news(connection):
    connection.setblocking(False)
    with suppress(BlockingIOError):
        connection.recv(1)
        return True
    return False


def has_mail_to_send(site):
    with site.database.read() as db:
        return db.scalar(select(exists().where(OutboxMessage.due_at.is_not(None))))


def stop_in_the_middle_of_a_mail(site, sender):
    wait_for(lambda: not has_mail_to_send(site), "the mail of earlier tests")
    with faults.smtp_hanging(site):
        game = RemoteGame.start(site)
        wait_for(lambda: site.smtp.held, "a mail on its way")
        before = site.log(sender).count("stopping")
        site.processes[sender].send(signal.SIGTERM)
        wait_for(lambda: site.log(sender).count("stopping") > before, "the signal to be heard")
    assert site.processes[sender].wait() == 0
    # While the server hangs, a second sender may take up the other player's mail.
    states = [row.state for row in game.outbox() if row.attempts]
    assert set(states) == {"sent"} and len(game.mails()) == len(states)


def test_on_sigterm_the_procfile_processes_finish_their_work_and_exit_cleanly(site):
    """It ends the shared processes, so it comes after the tests that need them."""
    stop_in_the_middle_of_a_mail(site, "worker")
    assert site.terminate("web", "beat") == {"web": 0, "beat": 0}
    assert "Traceback" not in site.log()


def test_on_sigterm_serve_finishes_its_work_and_exits_cleanly(tmp_path):
    with deployment.serve(tmp_path, sweep_seconds=0.2) as serving:
        stop_in_the_middle_of_a_mail(serving, "serve")
        assert "Traceback" not in serving.log()


def test_a_long_thought_does_not_hold_up_a_worker_that_is_stopping(monkeypatch):
    monkeypatch.setattr(bot_pool, "stopping", threading.Event())
    bot_pool.stopping.set()
    with pytest.raises(Interrupted):
        bot_pool.BotPool(niceness=5)(time.sleep, 600)


def test_bots_think_in_one_warm_process_that_is_replaced_if_it_dies():
    pool = bot_pool.BotPool(niceness=5)
    first = pool(os.getpid)
    assert pool(os.getpid) == first != os.getpid()
    with pytest.raises(ProcessExpired):
        pool(os._exit, 1)
    assert pool(os.getpid) != first


def has_swept(site):
    with site.database.read() as db:
        return checkpoints.time_of(db, "sweep")


def test_celery_s_own_command_runs_the_tasks_that_commands_publish(tmp_path):
    """The next sweep is ten minutes off, so it cannot have found the work."""
    with deployment.procfile(tmp_path, parts=(), sweep_seconds=600) as site:
        site.launch("celery", "celery -A chinese_ten_service.worker worker --without-mingle")
        wait_for(lambda: has_swept(site), "the first sweep")
        game = new_game(site)
        mail = wait_for(game.announcement, "the first turn")
        (tmp_path / "reply").write_bytes(reply_to(mail, "status"))
        site.run("receive", "chinese-ten receive < reply")
        wait_for(lambda: game.mails("answer"), "the answer")
        site.redis.stop()
        assert "the sweep will start it" in site.run("new", f"chinese-ten new {ANN} {BO}")
        site.redis.start()


NO_SMTP = {"smtp_url": "", "base_url": ""}
REFUSALS = [
    ("chinese-ten serve --host 0.0.0.0", NO_SMTP, "SMTP_URL is required"),
    (COMMANDS["serve"], NO_SMTP | {"base_url": "https://ten.example"}, "SMTP_URL is required"),
    (COMMANDS["web"], NO_SMTP, "SMTP_URL is required"),
    (COMMANDS["web"], {}, "The database schema is out of date"),
    (COMMANDS["worker"], {"redis_url": "redis://127.0.0.1:port"}, "REDIS_URL must"),
    (COMMANDS["beat"], {"sweep_seconds": "often"}, "SWEEP_SECONDS should"),
]


def test_each_wrong_set_up_is_refused_in_one_sentence(tmp_path, smtp):
    # The port is taken and is no Redis, so nothing could run even if a refusal were missing.
    taken = {"port": smtp.port, "redis_url": f"redis://127.0.0.1:{smtp.port}"}
    with closing(Deployment(tmp_path, smtp)) as site:
        for name, (command, settings, _) in enumerate(REFUSALS):
            site.launch(str(name), command, **taken | settings)
        for name, (_, _, reason) in enumerate(REFUSALS):
            assert site.processes[str(name)].wait() != 0
            lines = site.log(name).splitlines()
            (line,) = [line for line in lines if "Starting gunicorn" not in line]
            assert line.startswith(f"Error: {reason}")


def test_a_step_of_the_system_clock_ends_no_thought_but_the_time_limit_does(clock, monkeypatch):
    pool = bot_pool.BotPool(niceness=5)
    pool(os.getpid)
    threading.Timer(0.3, clock.shift, [timedelta(days=1)]).start()
    assert pool(time.sleep, 1) is None
    monkeypatch.setattr(bot_pool, "TIME_LIMIT_SECONDS", 0)
    with pytest.raises(TimeoutError):
        pool(time.sleep, 600)
    monkeypatch.undo()
    assert pool(abs, -1) == 1
