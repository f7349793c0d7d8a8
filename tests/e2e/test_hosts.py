"""What cheap hosts put around the service: a pooler, a metered Redis, a mail server's pipe."""

import json
import re
import smtplib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
import redis
import trustme
from sqlalchemy import text

from chinese_ten_service.settings import Settings
from chinese_ten_service.store import checkpoints
from tests.conftest import migrated
from tests.support import deployment
from tests.support.commands import run
from tests.support.postfix import Postfix
from tests.support.servers import PgBouncer, Redis, wait_for
from tests.support.world import ANN, on_sqlite, reply_to

CHECKOUT = Path(__file__).parents[2]


@on_sqlite
def test_games_are_played_at_once_behind_pgbouncer(make_world, postgres):
    direct = postgres.new_database()
    with closing(PgBouncer(postgres)) as pooler:
        world = make_world(
            database_url=migrated(direct.replace(f":{postgres.port}/", f":{pooler.port}/"))
        )
        games = [world.start() for _ in range(4)]
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda game: [game.mover.move() for _ in range(24)], games))
        assert [mail.kind for mail in world.work()].count("result") == 8
        limit, database = text("SHOW idle_in_transaction_session_timeout"), world.site.database
        with database.write() as db:
            assert db.scalar(limit) == "10s"
        with database.read() as db:
            assert db.scalar(limit) == "0"  # Nothing is left for the pooler's other clients.


def test_sweeps_with_nothing_due_send_redis_nothing(tmp_path):
    with deployment.procfile(tmp_path, sweep_seconds=0.1) as site:
        client, sweeps = redis.Redis.from_url(site.redis.url), set()

        def has_swept(times):
            with site.database.read() as db:
                sweeps.add(checkpoints.time_of(db, "sweep"))
            return len(sweeps) > times

        wait_for(lambda: has_swept(10), "the start to be over")
        before = client.info()["total_commands_processed"]
        wait_for(lambda: has_swept(50), "forty sweeps")
        assert client.info()["total_commands_processed"] - before <= 4


@on_sqlite
def test_the_doctor_connects_to_redis_as_the_worker_does(world, tmp_path):
    authority, pem = trustme.CA(), tmp_path / "redis.pem"
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    with closing(Redis(pem)) as server:

        def verdict(query):
            return re.search(
                r".*Redis: .*", run(world, "doctor", REDIS_URL=server.url + query).stdout
            )[0]

        assert re.match("ok .*not verified", verdict(""))
        assert re.match("FAIL .*CERTIFICATE", verdict("?ssl_cert_reqs=required"))
        assert verdict(f"?ssl_cert_reqs=required&ssl_ca_certs={tmp_path}/ca.pem").endswith(
            "answers."
        )


@on_sqlite
def test_the_postfix_recipe_plays_a_reply(make_world):
    # Postfix pipes as nobody, who may be unable to run this Python. So the pipe ends in a file.
    with closing(Postfix("/usr/bin/tee -a piped/mail")) as postfix:
        (postfix.folder / "piped").mkdir()
        (postfix.folder / "piped").chmod(0o777)
        world, piped = (
            make_world(reply_address="play@cards.example.org"),
            postfix.folder / "piped/mail",
        )
        game = world.start()
        world.work()
        turn = world.smtp.last(ANN, "turn")
        with smtplib.SMTP("127.0.0.1", postfix.port) as smtp:
            with pytest.raises(smtplib.SMTPRecipientsRefused):
                smtp.sendmail(ANN, "other@cards.example.org", b"Subject: x\r\n\r\n")
            smtp.sendmail(ANN, turn["Reply-To"], reply_to(turn, game.mover.view["legal"][0]))
        wait_for(lambda: "status=sent" in (postfix.folder / "log").read_text(), "the delivery")
        assert run(world, "receive", stdin=piped.read_bytes()).exit_code == 0
        assert game.table.game.seq == 2


def test_app_json_names_only_settings_and_processes_that_exist():
    app = json.loads((CHECKOUT / "app.json").read_text())
    assert {name.lower() for name in app["env"]} <= Settings.model_fields.keys()
    assert app["formation"].keys() <= deployment.COMMANDS.keys()
