"""Migrations, backups, and the move to Postgres."""

import pytest
from alembic.autogenerate import compare_metadata
from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext
from sqlalchemy import func, select, text

from chinese_ten_service.settings import SetupError
from chinese_ten_service.store.columns import Base
from chinese_ten_service.store.schema import migrate, migrating
from tests.support.commands import run
from tests.support.world import ANN, BO, Seat, kinds, on_both, on_sqlite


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
