import json
import random

import pytest
from sqlalchemy import update

from chinese_ten_service.settings import load_settings
from chinese_ten_service.store.models import GameRow, LogRow
from tests.engine.test_records import RECORDS
from tests.support.commands import run
from tests.support.servers import free_port
from tests.support.world import ANN, BO, CY, Game, Seat, kinds, on_sqlite, reply_to


def test_new_starts_a_game_at_once_and_export_prints_it_when_it_is_over(world, tmp_path):
    made = run(world, "new", ANN, f"Lin Bo <{BO}>", "--turn-time", "5s", "--deals", 2)
    game = Game(world, made.stdout.strip())
    view = Seat(world, ANN, world.work()[0].token).view
    assert (view["players"], view["par"]) == (["Player 1", "Lin Bo"], 210)
    assert view["deadline"] == "2027-03-01T12:00:05Z"
    assert "once a game is over" in run(world, "export", game.id).stderr
    game.mover.page("/resign").press("Resign")
    (tmp_path / "game.json").write_text(run(world, "export", game.id).stdout)
    assert view["commitment"] in run(None, "replay", "game.json").stdout


@on_sqlite
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["new", ANN], "two to four"),
        (["new", ANN, ANN.upper()], "twice"),
        (["new", ANN, "bo"], "“bo” is not an email address"),
        (["new", ANN, BO, "--turn-time", "4s"], "5s to 14d"),
        (["new", ANN, BO, "--deals", "13"], "1 to 12"),
        (["export", "nothing"], "no game with the id"),
        (["mail", "retry", "nothing"], "no failed mail"),
        (["backup", "missing/copy"], "could not be written"),
        (["backup", "test.sqlite"], "live database"),
    ],
)
def test_a_wrong_command_names_the_cause(world, arguments, cause):
    result = run(world, *arguments)
    assert result.exit_code != 0 and cause in result.stderr and result.stdout == ""


@pytest.mark.parametrize(
    ("env", "named"),
    [
        ({"SWEEP_SECONDS": "soon"}, "SWEEP_SECONDS"),
        ({"DATABASE_URL": "mysql://localhost/ten"}, "DATABASE_URL"),
        ({"DATABASE_URL": "postgres://localhost/ten"}, "SECRET_KEY is required"),
        ({"SMTP_URL": "smtp://localhost"}, "MAIL_FROM is required"),
        ({"SMTP_URL": "smtp://me:hunter2/x@localhost"}, "SMTP_URL"),
        ({"IMAP_URL": "imaps://localhost"}, "REPLY_ADDRESS is required"),
        ({"BASE_URL": "cards.example.org"}, "BASE_URL"),
        ({"DATA_DIR": "/dev/null/ten"}, "DATA_DIR"),
    ],
)
def test_a_wrong_setting_is_named_and_no_password_is(env, named):
    result = run(None, "migrate", **env)
    assert result.exit_code == 1 and named in result.stderr and "hunter2" not in result.stderr


def test_the_secret_is_made_once_and_kept_private(tmp_path):
    assert load_settings().secret_key == load_settings().secret_key
    assert (tmp_path / "data" / "secret-key").stat().st_mode & 0o777 == 0o600


def test_settings_are_read_from_a_dotenv_file(tmp_path):
    (tmp_path / ".env").write_text("SWEEP_SECONDS=9\nWHO_MAY_HOST=a.example, b.example\n")
    settings = load_settings()
    assert (settings.sweep_seconds, settings.who_may_host) == (9, ("a.example", "b.example"))


def test_replay_needs_no_database_and_reports_each_file(tmp_path):
    files = [RECORDS / "match-3p.json", RECORDS / "bad-no-pair.json", "missing.json"]
    result = run(None, "replay", "--json", *files)
    good, bad, missing = map(json.loads, result.stdout.splitlines())
    assert good.items() >= json.loads(files[0].read_text())["expected"].items()
    assert bad["error"].startswith("Deal 1, move 1:") and "No such file" in missing["error"]
    assert result.exit_code == 1 and not (tmp_path / "data").exists()


def test_replay_reviews_in_a_terminal(tmp_path):
    record = json.loads((RECORDS / "plain-4p.json").read_text())
    del record["deals"][0]["moves"][2:]
    (tmp_path / "game.json").write_text(json.dumps(record | {"players": ["\x1b[2J", *"BCD"]}))
    text = run(None, "replay", "--review", "game.json").stdout
    assert "Expected points" in text and "luck" in text and "\x1b" not in text


@pytest.mark.slow
def test_a_whole_game_is_played_through_receive(world):
    lobby = world.host()
    assert run(world, "receive", stdin=reply_to(world.smtp.last(BO), "yes")).exit_code == 0
    game = world.game_at(lobby.url)
    while not game.table.game.is_over:
        world.work()
        reply = reply_to(world.smtp.last(kind="turn"), random.choice(game.mover.view["legal"]))
        assert run(world, "receive", stdin=reply).exit_code == 0
    assert {("result", ANN), ("result", BO)} <= set(kinds(world.work()))


@on_sqlite
def test_receive_asks_for_another_try_only_when_it_cannot_do_its_work(world):
    assert run(world, "receive", stdin=b"\x00 not mail").exit_code == 0
    down = f"postgres://ten@127.0.0.1:{free_port()}/ten"
    assert run(world, "receive", stdin=b"", DATABASE_URL=down).exit_code == 75


def test_games_are_listed_and_shown_without_their_hidden_cards(world):
    pair, trio = world.start(), world.start(players=3)
    trio.play(turns=1)
    listed = run(world, "games", "list", "--player", CY, "--status", "playing").stdout
    assert trio.id in listed and pair.id not in listed
    shown, deal = run(world, "games", "show", trio.id).stdout, trio.table.game.deals[0]
    assert str(deal.moves[0]) in shown and not any(card in shown for card in deal.stock)


def test_derived_columns_are_checked_and_rebuilt_from_the_log(world):
    game = world.start()
    world.host(CY)
    assert run(world, "games", "check").exit_code == 0
    with world.site.database.write() as db:
        db.execute(update(GameRow).where(GameRow.id == game.id).values(deadline=None, due_at=None))
    assert "wrong deadline, due time" in run(world, "games", "check").stdout
    assert game.row.deadline is None
    assert run(world, "games", "check", "--rebuild").exit_code == 0
    assert game.row.deadline == game.mover.deadline
    with world.site.database.write() as db:
        db.execute(update(LogRow).values(detail="{}"))
    assert "cannot be replayed" in run(world, "games", "check", "--rebuild").stdout


def test_failed_mail_is_listed_and_retried(world):
    world.smtp.refused[ANN] = "550 5.1.1 No such user"
    world.start()
    world.work()
    (line,) = run(world, "mail", "failed").stdout.splitlines()
    assert ANN in line and "No such user" in line
    world.smtp.refused.clear()
    run(world, "mail", "retry", line.split()[0])
    assert kinds(world.work()) == [("turn", ANN)]


@on_sqlite
@pytest.mark.slow
def test_the_doctor_says_what_to_mend(world):
    world.smtp.refuses_login = True
    sick = run(world, "doctor", REDIS_URL=f"redis://127.0.0.1:{free_port()}")
    assert sick.exit_code == 1 and "Redis, sweep, SMTP" in sick.stderr
    assert all(advice in sick.stdout for advice in ("REDIS_URL", "`worker`", "app password"))
    world.smtp.refuses_login = False
    world.work()
    assert run(world, "doctor", "--send-to", ANN).exit_code == 0
    assert kinds(world.smtp.mails) == [("test", ANN)]
