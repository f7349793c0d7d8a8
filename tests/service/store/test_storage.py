"""Migrations, backups, the move to Postgres, and what earlier releases stored."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext
from sqlalchemy import func, select, text

from chinese_ten_service.settings import SetupError
from chinese_ten_service.store.columns import Base
from chinese_ten_service.store.models import Counter
from chinese_ten_service.store.schema import migrate, migrating
from tests.support.commands import run
from tests.support.world import ANN, BO, CY, Seat, kinds, on_both, on_sqlite

RELEASES = Path(__file__).parents[1] / "releases"


def row_counts(world):
    with world.site.database.read() as db:
        count = select(func.count())
        return {t.name: db.scalar(count.select_from(t)) for t in Base.metadata.sorted_tables}


@on_both
def test_the_models_and_the_migrations_agree(world):
    with world.site.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


@on_sqlite
def test_a_migration_that_rebuilds_a_table_keeps_the_rows_that_refer_to_it(world):
    world.start()
    before = row_counts(world)
    with migrating(world.site.database) as connection:
        operations = Operations(MigrationContext.configure(connection))
        with operations.batch_alter_table("games", recreate="always") as games:
            games.alter_column("title", nullable=True)
    assert row_counts(world) == before


def test_a_database_from_a_newer_version_is_left_alone(world):
    with world.site.database.write() as db:
        db.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(SetupError, match="newer version"):
        migrate(world.site.database)


@on_sqlite
def test_a_backup_taken_during_a_write_restores_with_its_links(world, make_world, tmp_path):
    game, copy = world.start(), tmp_path / "copy.sqlite"
    game.play(turns=3)
    seat = game.mover
    with world.site.database.write() as db:
        db.execute(text("DELETE FROM events"))
        assert run(world, "backup", copy).exit_code == 0
        db.rollback()
    assert copy.stat().st_mode & 0o077 == 0
    restored = Seat(make_world(database_url=f"sqlite:///{copy}"), seat.address, seat.token)
    assert restored.view == seat.view and restored.move()["seq"] == 8


@on_sqlite
def test_a_whole_installation_moves_to_postgres(world, make_world, postgres):
    game, url = world.start(), postgres.new_database()
    game.play(turns=3)
    game.mover.page().press("Send", text="Before")
    assert run(world, "move-to-postgres", url).exit_code == 0
    assert "not empty" in run(world, "move-to-postgres", url).stderr
    moved = make_world(database_url=url)
    assert row_counts(moved) == row_counts(world)
    seat = Seat(moved, BO, game.mover.token)
    assert seat.view == game.mover.view
    assert "After" in seat.page().press("Send", text="After").text
    seat.move()
    assert ("turn", ANN) in kinds(moved.work())


@pytest.mark.parametrize("release", sorted(RELEASES.glob("*.sql")), ids=lambda path: path.stem)
@on_both
def test_a_database_of_each_release_upgrades_and_plays_on(
    make_world, database_url, tmp_path, release
):
    stored, old = json.loads(release.with_suffix(".json").read_text()), tmp_path / "old.sqlite"
    with closing(sqlite3.connect(old)) as connection:
        connection.executescript(release.read_text(encoding="utf-8"))
    world = make_world(database_url=f"sqlite:///{old}", secret_key=stored["secret_key"])
    assert run(world, "migrate").exit_code == 0
    if database_url.startswith("postgres"):
        assert run(world, "move-to-postgres", database_url).exit_code == 0
        world = make_world(secret_key=stored["secret_key"])

    for token, view in stored["views"].items():
        assert Seat(world, None, token).view.items() >= view.items()
    for link, words in stored["pages"].items():
        assert words in world.visitor().open(link).text
    assert run(world, "games", "check").exit_code == 0
    assert ("answer", stored["replier"]) in kinds(world.receive(stored["reply"].encode()))
    running = world.game_at(stored["running"])
    assert running.table.game.seq == stored["seq"] + 2
    running.play()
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
