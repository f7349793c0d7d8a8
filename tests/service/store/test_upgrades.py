"""What each release stored opens whole in this one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from sqlalchemy import MetaData, create_engine, insert, select, text

from chinese_ten_service.store.models import Counter
from chinese_ten_service.store.schema import alembic_config, migrate
from tests.support.commands import run
from tests.support.world import CY, DI, HOUR, Seat, kinds, on_sqlite

RELEASES = Path(__file__).parents[1] / "releases"
UNSENT = """UPDATE outbox SET state = 'pending', due_at = created_at, attempts = 0, reason = NULL,
    offered_at = NULL, finished_at = NULL WHERE kind IN ('turn', 'invitation')"""


def on_postgres_as_it_was(old_url, url):
    """The same rows under the same old schema, so that Postgres runs the migrations itself."""
    old, new = (
        create_engine(old_url),
        create_engine(url.replace("postgres:", "postgresql+psycopg:")),
    )
    with old.begin() as source, new.begin() as target:
        command.upgrade(
            alembic_config(target), source.scalar(text("SELECT * FROM alembic_version"))
        )
        target.execute(text("SET LOCAL TIME ZONE 'UTC'"))
        (stored := MetaData()).reflect(source)
        (wanted := MetaData()).reflect(target)
        for table in (one for one in wanted.sorted_tables if one.name != "alembic_version"):
            for row in source.execute(select(stored.tables[table.name])).mappings():
                target.execute(
                    insert(table).values({k: v for k, v in row.items() if v is not None})
                )
    old.dispose()
    new.dispose()
    return url


@pytest.mark.parametrize("release", sorted(RELEASES.glob("*.sql")), ids=lambda path: path.stem)
@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
@on_sqlite
@pytest.mark.slow
def test_a_database_of_each_release_upgrades_and_plays_on(
    make_world, request, tmp_path, engine, release
):
    stored, old = json.loads(release.with_suffix(".json").read_text()), tmp_path / "old.sqlite"
    with closing(sqlite3.connect(old)) as connection:
        connection.executescript(release.read_text(encoding="utf-8") + UNSENT)
    url = f"sqlite:///{old}"
    if engine == "postgres":
        url = on_postgres_as_it_was(url, request.getfixturevalue("postgres").new_database())
    world = make_world(database_url=url, secret_key=stored["secret_key"])
    assert run(world, "migrate").exit_code == 0

    for token, view in stored["views"].items():
        assert Seat(world, None, token).view.items() >= view.items()
    for link, words in stored["pages"].items():
        assert words in world.visitor().open(link).text
    for club, standings in stored.get("standings", {}).items():
        shown = json.loads(run(world, "club", "standings", club, "--json").stdout)
        assert all(new.items() >= was.items() for new, was in zip(shown, standings, strict=True))
    assert run(world, "games", "check").exit_code == 0

    world.skip(1.5 * HOUR)
    unsent = world.work()
    assert stored["running"] in [mail.link() for mail in unsent if mail.kind == "turn"]
    assert ("invitation", DI) in kinds(unsent)
    assert ("answer", stored["replier"]) in kinds(world.receive(stored["reply"].encode()))
    running = world.game_at(stored["running"])
    assert running.table.game.seq == stored["seq"] + 2
    for deal in running.deals:
        deal.play()
    assert ("result", CY) in kinds(world.work())


@on_sqlite
def test_the_upgrade_from_1_0_0_remembers_received_mail_for_good(make_world, tmp_path):
    with closing(sqlite3.connect(old := tmp_path / "old.sqlite")) as connection, connection:
        connection.executescript((RELEASES / "1.0.0.sql").read_text(encoding="utf-8"))
        rows = [("mail", "2027-05-01 00:00:00.000000"), ("limit", "2027-03-02 00:00:00.000000")]
        connection.executemany(
            "INSERT INTO tallies (key, count, expires_at) VALUES (?, 1, ?)", rows
        )
    world = make_world(database_url=f"sqlite:///{old}")
    migrate(world.site.database)
    with world.site.database.read() as db:
        assert [db.get(Counter, key).expires_at.year for key, _ in rows] == [2126, 2027]
